import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/internal.ts';
import { onEachDatabase } from '../../support/databases.ts';
import { enter, enterMany, expectVerified, host, inviteRequest, SECOND, tableOf } from './harness.ts';
import { TINY, unfinished } from './harness.ts';

/** The usual clocks, a hundred times as long, so that only `skip` makes time run out. */
const TICK = 100 * SECOND;
const CLOCKS = {
  HOSTED_PLACE_SECONDS: '6000',
  HOSTED_SHOT_SECONDS: '2000',
  HOSTED_GRACE_SECONDS: '6000',
  HOSTED_BREAK_SECONDS: '1000',
};

/** The host does not play. Players are named P0, P1 and so on. */
async function gather(server, count, format = 'knockout', rules = TINY) {
  const [teacher, ...players] = await enterMany(server, count + 1);
  const { code } = await teacher.ask('host', { rules, format });
  for (const [index, player] of players.entries()) await player.ask('join', { code, name: `P${index}` });
  const room = {
    code,
    teacher,
    players,
    look: () => room.teacher.ask('room', { code }),
    start: () => room.teacher.ask('start', { code }),
    async tables() {
      const live = (await room.look()).fixtures.filter(({ match, done }) => match && !done);
      return Promise.all(
        live.map(async ({ match }) => tableOf(await room.teacher.look(match, code), players)),
      );
    },
    /** The earlier to join wins, unless `winnerOf` picks from the two players' numbers. */
    async playRound(winnerOf = Math.min) {
      for (const game of await room.tables()) {
        const numbers = game.players.map((player) => players.indexOf(player));
        expectVerified(await (await game.place()).playOut(numbers.indexOf(winnerOf(...numbers))));
      }
    },
  };
  return room;
}

const standings = ({ entrants }, key) => entrants.map((entrant) => `${entrant.name} ${entrant[key]}`);

onEachDatabase((newDatabase) => {
  const start = async () => host(await newDatabase(), CLOCKS);

  test('a knockout of eight ends rightly with a no-show, a reload and a restart in it', async () => {
    const database = await newDatabase();
    let server = await host(database, CLOCKS);
    const room = await gather(server, 8);
    const { players } = room;
    await players[0].leave();
    await room.start();
    const tables = await room.tables();
    const deserted = tables.find((game) => game.players.includes(players[0]));
    const waiting = 1 - deserted.players.indexOf(players[0]);
    await deserted.place([waiting]);
    for (const game of tables.filter((other) => other !== deserted)) {
      const numbers = game.players.map((player) => players.indexOf(player));
      await (await game.place()).playOut(numbers.indexOf(Math.min(...numbers)));
    }
    expect(await room.look()).toMatchObject({ round: 1, rounds: 3, nextRoundInMs: null });
    await server.skip(60 * TICK);
    expect((await deserted.look(waiting)).result).toEqual({ winner: waiting, cause: 'absent' });
    expect((await room.look()).nextRoundInMs).toBeGreaterThan(9 * TICK);

    await players[1].leave();
    players[1] = await enter(server, players[1].secret);
    await server.skip(10 * TICK);
    await players[1].hears('match', { phase: 'placing', room: room.code });
    await server.close();
    server = await host(database, CLOCKS);
    room.teacher = await enter(server, room.teacher.secret);
    for (const [index, { secret }] of players.entries())
      if (index > 0) players[index] = await enter(server, secret);
    await room.playRound();
    await server.skip(10 * TICK);
    await room.playRound();

    const end = await room.teacher.hears('room', { phase: 'over' });
    expect(end.champion).toBe(players[1].id);
    expect(end.entrants.map(({ place }) => place)).toEqual([1, 2, 3, 3, 5, 5, 5, 5]);
    expect(end.entrants.find(({ name }) => name === 'P0')).toMatchObject({ status: 'out', online: false });
    expect(await server.query('select subject from deadlines')).toEqual([]);
    expect(await server.query('select id from players where games > 0')).toEqual([]);
  });

  test('a knockout of five gives three byes, and each game has islands of its own', async () => {
    const server = await start();
    const room = await gather(server, 5, 'knockout', PRESETS.archipelago);
    const { fixtures } = await room.start();
    expect(fixtures.filter(({ round, done, match }) => round === 1 && done && !match)).toHaveLength(3);
    const islands = [];
    for (let round = 1; round <= 3; round++) {
      for (const game of await room.tables()) {
        islands.push((await game.look()).rules.islands.join());
        await game.players[0].ask('resign', { match: game.id });
      }
      await server.skip(10 * TICK);
    }
    expect(new Set(islands).size).toBe(4);
    expect(await room.look()).toMatchObject({ phase: 'over', champion: expect.any(String) });
  });

  test('a round robin of three with a bye in each round and a three-way tie still has a champion', async () => {
    const server = await start();
    const room = await gather(server, 3, 'round-robin');
    await room.start();
    for (let round = 1; round <= 3; round++) {
      await room.playRound((one, other) => ((one + 1) % 3 === other ? one : other));
      await server.skip(10 * TICK);
    }
    const end = await room.look();
    expect(end.entrants).toMatchObject(
      ['lot', 'lot', null].map((tiebreak, index) => ({ place: index + 1, wins: 1, losses: 1, tiebreak })),
    );
    expect(end.champion).toBe(end.entrants[0].id);
    const first = await room.teacher.ask('round', { code: room.code, round: 1 });
    expect(first.map(({ winner }) => winner !== null)).toEqual([false, true]);
  });

  test('a removed player loses the game in hand, and later opponents have walkovers', async () => {
    const server = await start();
    const room = await gather(server, 4, 'round-robin');
    const { code, players } = room;
    await room.start();
    await room.teacher.ask('remove', { code, player: players[0].id });
    expect((await players[0].hears('match', { phase: 'over' })).result.cause).toBe('removed');
    for (let round = 1; round <= 3; round++) {
      await room.playRound();
      await server.skip(10 * TICK);
    }
    const end = await room.look();
    expect(standings(end, 'wins')).toEqual(['P1 3', 'P2 2', 'P3 1', 'P0 0']);
    expect(end).toMatchObject({ champion: players[1].id, entrants: [{}, {}, {}, { status: 'removed' }] });
  });

  test('if neither comes both are out, and a tournament that everyone leaves ends', async () => {
    const server = await start();
    const room = await gather(server, 4);
    await room.start();
    const [deserted, played] = await room.tables();
    for (const player of deserted.players) await player.leave();
    await (await played.place()).playOut(0);
    await server.skip(60 * TICK);
    await server.skip(10 * TICK);
    expect(await room.look()).toMatchObject({ phase: 'over', champion: played.players[0].id });

    const empty = await gather(server, 3, 'round-robin');
    await empty.start();
    for (const player of empty.players) await player.ask('leave', { code: empty.code });
    await server.skip(10 * TICK);
    expect(await empty.look()).toMatchObject({ phase: 'over', champion: null });
  });

  test('a dropped connection has its grace, once between moves, and then loses', async () => {
    const server = await start();
    const room = await gather(server, 3);
    await room.start();
    const [game] = await room.tables();
    const { awaited, length } = await (await game.place()).look();
    const [seat] = awaited;
    const other = () => game.look(1 - seat);
    const comeBack = async () => (game.players[seat] = await enter(server, game.players[seat].secret));

    await game.players[seat].leave();
    await server.skip(55 * TICK);
    expect(await other()).toMatchObject({ length, clock: { grace: true } });
    await comeBack();
    expect((await game.look(seat)).clock).toEqual({ msLeft: 20 * TICK, grace: false });
    await game.players[seat].leave();
    await server.skip(20 * TICK);
    expect((await other()).seats[seat].timeouts).toBe(1);

    await comeBack();
    do await game.shoot();
    while ((await other()).awaited[0] !== seat);
    await game.players[seat].leave();
    await server.skip(55 * TICK);
    expect((await other()).phase).toBe('battle');
    await server.skip(5 * TICK);
    expect((await other()).result).toEqual({ winner: 1 - seat, cause: 'absent' });
  });

  test('the lobby takes 3 to 64 with distinct names, and only the host commands it', async () => {
    const server = await start();
    const { code, teacher, players, look } = await gather(server, 2);
    const [pupil, rude] = players;
    expect(code).toMatch(/^[B-Z]{5}$/);
    expect(await teacher.refusal('start', { code })).toBe('too-few-players');
    expect(await teacher.refusal('join', { code, name: ' p0 ' })).toBe('name-taken');
    const terms = { code, rules: PRESETS.salvo, format: 'round-robin', player: rude.id };
    for (const name of ['start', 'remove', 'cancel', 'configure']) {
      expect(await pupil.refusal(name, terms)).toBe('not-allowed');
    }
    await teacher.ask('configure', terms);
    await teacher.ask('remove', terms);
    expect(await rude.refusal('join', { code, name: 'Another' })).toBe('removed');
    await pupil.ask('leave', { code });
    await pupil.ask('join', { code, name: 'Ana' });
    await pupil.ask('join', { code, name: 'Anna' });
    expect(standings(await look(), 'status')).toEqual(['Anna in']);

    const crowd = await enterMany(server, 64);
    const refusals = await Promise.all(
      crowd.map((one, index) => one.refusal('join', { code, name: `${index}` })),
    );
    expect(refusals.filter(Boolean)).toEqual(['room-full']);
    const started = await teacher.ask('start', { code });
    expect([started.rounds, started.fixtures.length]).toEqual([63, 32]);
    expect(await teacher.refusal('join', { code, name: 'Late' })).toBe('already-started');
    expect(await teacher.refusal('configure', terms)).toBe('already-started');
    expect((await pupil.ask('overview')).rooms).toMatchObject([
      { code, phase: 'playing', rules: PRESETS.salvo },
    ]);

    await teacher.ask('cancel', { code });
    await pupil.hears('room', { phase: 'cancelled', champion: null });
    expect(await unfinished(pupil)).toEqual([]);
    expect(await server.query('select subject from deadlines')).toEqual([]);
  });

  test('anyone with the code follows the table and any game as it is played', async () => {
    const server = await start();
    const room = await gather(server, 3);
    const { code } = room;
    const projector = await enter(server);
    await projector.ask('room', { code });
    await room.start();
    await projector.hears('room', { phase: 'playing' });
    const [game] = await room.tables();
    expect(await projector.refusal('open', { match: game.id, from: 0 })).toBe('not-allowed');
    const opened = await projector.ask('open', { match: game.id, from: 0, room: code });
    expect(opened).toMatchObject({ seat: null, secret: null });
    // As Records does for a result that it missed.
    const own = inviteRequest();
    await projector.ask('invite', own);
    await projector.look(own.match);
    const view = await (await game.place()).playOut(0);
    await projector.hears('score', { match: game.id, afloat: [2, 1] });
    await projector.hears('match', { phase: 'over' });
    const watched = projector.news('match').filter(({ id }) => id === game.id);
    expect(watched.flatMap(({ events }) => events)).toEqual(view.events);
    expect(await game.players[0].refusal('rematch', { match: game.id, wanted: true })).toBe('not-allowed');
  });
});
