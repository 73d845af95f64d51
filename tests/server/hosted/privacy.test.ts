import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/internal.ts';
import { REQUESTS } from '../../../src/match/hosted/protocol.ts';
import { onEachDatabase } from '../../support/databases.ts';
import { connect, eventually, newRoom, next } from '../harness.ts';
import { byTurns, DAY, enter, enterMany, fleetFor, gameOf, host, inviteRequest, newId } from './harness.ts';
import { newSecret, quickMatch, tableOf, TINY, unfinished } from './harness.ts';

const TABLES =
  'players devices transfers matches events fleets deadlines rooms entrants fixtures connections queue';
const dump = async ({ query }) =>
  JSON.stringify(await Promise.all(TABLES.split(' ').map((table) => query(`select * from ${table}`))));

/** A tournament of three that has started, with its one game. */
async function tournament(teacher, players, rules = PRESETS.standard) {
  const { code } = await teacher.ask('host', { rules, format: 'knockout' });
  for (const player of players) await player.ask('join', { code, name: `Pupil ${player.id.slice(0, 6)}` });
  const { fixtures } = await teacher.ask('start', { code });
  return {
    code,
    game: tableOf(await teacher.look(fixtures.find(({ match }) => match).match, code), players),
  };
}

onEachDatabase((newDatabase) => {
  const start = async () => host(await newDatabase());

  test.each(['turns', 'quick', 'tournament'])(
    'in a %s game, all that an opponent or spectator can get holds no ship that is afloat',
    async (kind) => {
      const server = await start();
      const [spectator, ...players] = await enterMany(server, 4);
      const pair = players.slice(0, 2);
      const { game, code } =
        kind === 'tournament'
          ? await tournament(spectator, players)
          : { game: await (kind === 'turns' ? byTurns(pair) : quickMatch(pair)) };
      if (kind !== 'turns') await game.place();
      const secrets = [];
      for (const player of game.players)
        secrets.push((await player.ask('open', { match: game.id, from: 0 })).secret);
      const afloat = async (seat) => {
        const wrecks = gameOf(await game.look()).charts[seat].sunk.map(String);
        return secrets[seat].fleet.filter((ship) => !wrecks.includes(String(ship)));
      };
      while ((await afloat(0)).length > 2) await game.shoot(1);
      expect((await game.shoot(1)).phase).toBe('battle');

      const details = { match: game.id, from: 0, room: code, code, round: 1, kind: 'nice', wanted: true };
      for (const pryer of [spectator, ...game.players]) {
        const fleet = fleetFor();
        for (const name of [
          'overview',
          'open',
          'room',
          'round',
          'leaderboard',
          'react',
          'rematch',
          'withdraw',
        ]) {
          await pryer.send(name, details);
        }
        for (const name of ['invite', 'accept', 'place'])
          await pryer.send(name, inviteRequest(undefined, { match: game.id, fleet }));
      }
      for (const seat of [0, 1]) {
        const hidden = [secrets[seat].salt, ...(await afloat(seat)).map((ship) => JSON.stringify(ship))];
        // Both may have a ship on the same squares.
        const own = JSON.stringify(secrets[1 - seat]);
        const seenBy = (player) =>
          hidden.filter((text) => player.traffic.join().replaceAll(own, '').includes(text));
        const shared = secrets[1 - seat].fleet.map((ship) => JSON.stringify(ship));
        expect(seenBy(game.players[seat])).toEqual(hidden);
        for (const other of [spectator, game.players[1 - seat]]) {
          expect(seenBy(other).filter((text) => !shared.includes(text))).toEqual([]);
        }
      }

      await game.playOut(1);
      const log = server.logged.join();
      expect(log).toContain(game.id);
      const unlogged = [
        ...secrets.flatMap(({ salt, fleet }) => [salt, JSON.stringify(fleet[0])]),
        'Ana',
        'Pupil',
      ];
      for (const text of [...unlogged, ...players.map(({ secret }) => secret)])
        expect(log).not.toContain(text);
      for (const player of game.players) expect(player.traffic.join()).not.toContain('127.0.0.1');
    },
  );

  test('two fleets with one public log give the opponent the same traffic', async () => {
    const server = await start();
    async function trafficWith(fleet) {
      const [ana, bo] = await enterMany(server, 2);
      const request = inviteRequest(TINY, { fleet });
      await ana.ask('invite', request);
      const before = bo.traffic.length;
      await bo.ask('accept', { ...request, fleet: [[7], [8]] });
      await bo.ask('fire', { ...request, at: 2, event: { type: 'fire', seat: 1, squares: [0] } });
      await bo.look(request.match);
      return bo.traffic.slice(before).map((frame) => frame.replace(/[\da-f]{24,}|\d{7,}/g, '*'));
    }
    const first = await trafficWith([[0], [1]]);
    expect(first.join()).toContain('sunk');
    expect(await trafficWith([[0], [35]])).toEqual(first);
  });

  test('nobody can move, answer or resign for another', async () => {
    const server = await start();
    const [teacher, ...players] = await enterMany(server, 4);
    const { game, code } = await tournament(teacher, players);
    const shot = await (await game.place()).aim();
    const { seat } = shot.event;
    const before = await server.query('select state from matches');
    const bystander = players.find((player) => !game.players.includes(player));
    for (const other of [teacher, bystander]) {
      await other.look(game.id, code);
      for (const name of ['fire', 'place', 'accept', 'resign', 'react', 'withdraw', 'rematch']) {
        const request = { ...shot, name: '', fleet: fleetFor(), kind: 'nice', wanted: true };
        expect([name, await other.refusal(name, request)]).toEqual([name, 'not-allowed']);
      }
    }
    expect(await game.players[1 - seat].refusal('fire', shot)).toBe('not-allowed');
    for (const event of [
      { type: 'resign', seat: 1 - seat },
      { type: 'resign', seat, absent: true },
      { type: 'report', seat, answers: [] },
    ]) {
      expect(await game.players[seat].refusal('fire', { ...shot, event })).toBe('not-allowed');
    }
    const { code: own } = await bystander.ask('host', { rules: TINY, format: 'knockout' });
    await bystander.ask('remove', { code: own, player: game.players[0].id });
    const stranger = await enter(server);
    expect(await stranger.refusal('open', { match: game.id, from: 0, room: own })).toBe('not-allowed');
    expect(await server.query('select state from matches')).toEqual(before);
  });

  test('the relay and hosted games answer only their own connections', async () => {
    const server = await start();
    const [relayed, hosted] = [await connect(server), await enter(server)];
    for (const name of Object.keys(REQUESTS))
      expect((await relayed.emitWithAck(name, {})).error).toBe('malformed');
    expect((await hosted.socket.emitWithAck('send', { room: newRoom(), payload: '' })).error).toBe(
      'malformed',
    );
    for (const auth of [
      { hosted: 2, secret: hosted.secret },
      { hosted: 1, secret: hosted.id },
      { hosted: 1 },
    ]) {
      await expect(connect(server, { auth })).rejects.toThrow('protocol-mismatch');
    }
  });

  test('tabs that bring one new secret at once are one player', async () => {
    const [server, secret] = [await start(), newSecret()];
    const tabs = await Promise.all(Array.from({ length: 8 }, () => enter(server, secret)));
    expect(await server.query('select id from players')).toEqual([{ id: tabs[0].id }]);
  });

  test('a transfer brings the player and the fleet to a second device, once, and no secret is stored', async () => {
    const server = await start();
    const [ana, bo, phone, late] = await enterMany(server, 4);
    const game = await byTurns([ana, bo]);
    const { token: replaced } = await ana.ask('transfer');
    const { token } = await ana.ask('transfer');
    for (const text of [ana.secret, token, '127.0.0.1']) expect(await dump(server)).not.toContain(text);
    for (const wrong of [replaced, newId()]) {
      expect(await phone.refusal('claim', { token: wrong, replace: false })).toBe('not-found');
    }
    await ana.ask('claim', { token, replace: false });
    expect(await bo.refusal('claim', { token, replace: false })).toBe('has-games');

    const dropped = next(phone.socket, 'disconnect');
    expect((await phone.ask('claim', { token, replace: false })).id).toBe(ana.id);
    expect(await dropped).toBe('transport close');
    expect(await late.refusal('claim', { token, replace: false })).toBe('not-found');
    const again = await enter(server, phone.secret);
    const open = { match: game.id, from: 0 };
    expect((await again.ask('open', open)).secret).toEqual((await ana.ask('open', open)).secret);
    expect(await dump(server)).not.toContain(phone.id);

    const expiring = await ana.ask('transfer');
    const [{ expires_at }] = await server.query('select expires_at from transfers');
    expect(expires_at).toBeLessThanOrEqual(Date.now() + 600_000);
    await server.query('update transfers set expires_at = expires_at - 600000');
    expect(await late.refusal('claim', { ...expiring, replace: true })).toBe('not-found');
  });

  test('erasing resigns every game, and leaves no name, rating or device', async () => {
    const server = await start();
    const [teacher, ...players] = await enterMany(server, 4);
    const { game, code } = await tournament(teacher, players);
    const [ana, bo] = game.players;
    const phone = await enter(server, ana.secret);
    const [turns, quick] = [await byTurns([ana, bo]), await (await quickMatch([ana, bo])).place()];
    for (const _ of quick.players) await quick.shoot();
    await ana.ask('invite', inviteRequest());
    const lobby = await ana.ask('host', { rules: TINY, format: 'knockout' });

    await ana.ask('erase');
    await phone.hears('erased', {});
    expect(await unfinished(bo)).toEqual([]);
    expect(await bo.look(turns.id)).toMatchObject({
      result: { winner: 1 },
      seats: [{ name: '' }, { name: 'Bo' }],
    });
    expect((await bo.ask('leaderboard')).top).toMatchObject([{ id: bo.id, rating: { value: 1662 } }]);
    expect((await teacher.ask('room', { code })).entrants.at(-1)).toMatchObject({ name: '', status: 'left' });
    expect((await teacher.ask('room', lobby)).phase).toBe('cancelled');
    const stored = await dump(server);
    for (const text of ['Ana', ana.callSign, `Pupil ${ana.id.slice(0, 6)}`])
      expect(stored).not.toContain(text);
    expect(await phone.refusal('queue', { preset: 'standard' })).toBe('not-allowed');
    const reborn = await enter(server, ana.secret);
    expect(reborn.id).not.toBe(ana.id);
    expect((await reborn.ask('overview')).games).toEqual([]);
  });

  test('old games, rooms, onlookers and absent players are forgotten, and nothing else', async () => {
    const database = await newDatabase();
    const server = await host(database);
    const [teacher, onlooker, absent, ...players] = await enterMany(server, 6);
    const { code } = await tournament(teacher, players);
    await teacher.ask('cancel', { code });
    const [old, recent, live] = [
      await byTurns([absent, players[0]]),
      await byTurns(players),
      await byTurns(players),
    ];
    for (const { id } of [old, recent]) await players[0].ask('resign', { match: id });
    await server.close();
    await database.query(`
      update matches set ended_at = ended_at - ${89 * DAY};
      update matches set ended_at = ended_at - ${3 * DAY} where id <> '${recent.id}';
      update rooms set ended_at = ended_at - ${92 * DAY};
      update players set seen_at = seen_at - ${2 * DAY};
      update players set seen_at = seen_at - ${360 * DAY} where id = '${absent.id}'`);

    await host(database);
    const column = async (name, table) =>
      new Set((await database.query(`select ${name} as value from ${table}`)).map(({ value }) => value));
    await eventually(async () => expect(await column('id', 'players')).not.toContain(onlooker.id));
    expect(await column('player', 'devices')).toEqual(new Set([players[0].id, players[1].id]));
    const kept = new Set([recent.id, live.id]);
    expect([
      await column('id', 'matches'),
      await column('match', 'events'),
      await column('match', 'fleets'),
    ]).toEqual([kept, kept, kept]);
    expect(await dump(database)).not.toContain(code);
  });
});
