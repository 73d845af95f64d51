import { expect, test } from 'vitest';
import { isDuel, PRESETS } from '../../../src/engine/internal.ts';
import { onEachDatabase } from '../../support/databases.ts';
import { byTurns, DAY, enter, enterMany, expectVerified, fleetFor, gameOf, host } from './harness.ts';
import { inviteRequest, newId, newSecret, SECOND, table, TINY, yourMoves } from './harness.ts';

onEachDatabase((newDatabase) => {
  const start = async (environment) => host(await newDatabase(), environment);

  test('two who are never connected together finish a game, with the server restarted between moves', async () => {
    const database = await newDatabase();
    const secrets = [newSecret(), newSecret()];
    const request = inviteRequest(TINY, { fleet: [[0], [1]] });
    const { match } = request;
    async function visit(seat, name, details) {
      const server = await host(database);
      const player = await enter(server, secrets[seat]);
      const moves = await yourMoves(server, player);
      const value = await player.ask(name, details);
      await server.close();
      return { moves, value };
    }
    const shot = (seat, at, square) =>
      visit(seat, 'fire', { match, at, event: { type: 'fire', seat, squares: [square] } });

    await visit(0, 'invite', request);
    await visit(1, 'accept', { match, name: '', fleet: [[7], [8]] });
    const first = await shot(1, 2, 0);
    expect(first).toMatchObject({ moves: 1, value: { from: 2, awaited: [0], seats: [{ afloat: 1 }, {}] } });
    expect(first.value.events[1]).toEqual({
      type: 'report',
      seat: 0,
      answers: [{ outcome: 'sunk', ship: [0] }],
    });
    const missed = await visit(1, 'open', { match, from: 2 });
    expect(missed).toMatchObject({ moves: 0, value: { match: { events: first.value.events } } });
    expect(missed.value).toMatchObject({ seat: 1, secret: { fleet: [[7], [8]] }, online: [false, true] });
    await shot(0, 4, 35);
    await shot(1, 6, 1);

    const { value } = await visit(0, 'open', { match, from: 0 });
    expect(value.match).toMatchObject({ phase: 'over', result: { winner: 1, cause: 'sunk' }, clock: null });
    expectVerified(value.match);
  });

  test('every preset plays to an audited end, and the news alone gives the other player the whole log', async () => {
    const players = await enterMany(await start(), 2);
    for (const rules of Object.values(PRESETS).filter(isDuel)) {
      const game = await byTurns(players, rules);
      const view = await game.playOut(1);
      expectVerified(view);
      await players[0].hears('match', { id: game.id, phase: 'over' });
      const heard = players[0].news('match').filter(({ id }) => id === game.id);
      expect(heard.flatMap(({ events }) => events)).toEqual(view.events);
      expect(heard.map(({ version }) => version)).toEqual(heard.map((_, index) => index));
    }
  });

  test('an invite shows its terms to a friend, takes one guest, and is closed to the rest', async () => {
    const [ana, ...friends] = await enterMany(await start(), 4);
    const request = inviteRequest(PRESETS.salvo, { days: 3, name: ' <b>Ana</b>\u202e ' });
    const { match } = request;
    await ana.ask('invite', request);
    expect(await friends[0].ask('open', { match, from: 0 })).toMatchObject({
      match: { phase: 'invited', days: 3, rules: PRESETS.salvo, seats: [{ name: '<b>Ana</b>' }, null] },
      seat: null,
      secret: null,
    });
    const acceptance = { match, name: '', fleet: fleetFor(PRESETS.salvo) };
    expect(await ana.refusal('accept', acceptance)).toBe('own-invite');
    expect(await friends[0].refusal('accept', { ...acceptance, fleet: [[0]] })).toBe('illegal-fleet');
    expect(await friends[0].refusal('invite', request)).toBe('taken');

    const replies = await Promise.all(friends.map((friend) => friend.send('accept', acceptance)));
    expect(replies.flatMap(({ error }) => error ?? [])).toEqual(['taken', 'taken']);
    const [guest, late] = [true, false].map((ok) => friends[replies.findIndex((reply) => reply.ok === ok)]);
    expect((await ana.look(match)).seats[1]).toMatchObject({ id: guest.id, name: guest.callSign });
    expect(await late.refusal('open', { match, from: 0 })).toBe('taken');
    expect(await ana.refusal('withdraw', { match })).toBe('taken');
    expect(await ana.refusal('open', { match: newId(), from: 0 })).toBe('not-found');
  });

  test('an invite can be withdrawn, and expires if nobody comes', async () => {
    const server = await start();
    const [ana, bo] = await enterMany(server, 2);
    const [withdrawn, forgotten] = [inviteRequest(), inviteRequest()];
    for (const request of [withdrawn, forgotten]) await ana.ask('invite', request);
    await bo.look(withdrawn.match);
    expect(await bo.refusal('withdraw', withdrawn)).toBe('not-allowed');
    await ana.ask('withdraw', withdrawn);
    await bo.hears('match', { result: { winner: null, cause: 'withdrawn' } });
    expect(await bo.refusal('accept', withdrawn)).toBe('game-over');

    await server.skip(13 * DAY);
    expect((await bo.look(forgotten.match)).phase).toBe('invited');
    await server.skip(DAY);
    const expired = await bo.look(forgotten.match);
    expect(expired.result).toEqual({ winner: null, cause: 'expired' });
    expect(expired.events.map(({ type }) => type)).toEqual(['commit']);
  });

  test('a request that is sent twice, or from two devices at once, counts once', async () => {
    const server = await start();
    const [ana, bo] = await enterMany(server, 2);
    const phone = await enter(server, bo.secret);
    const request = inviteRequest();
    const acceptance = { ...request, fleet: fleetFor() };
    expect((await ana.ask('invite', request)).secret).toEqual((await ana.ask('invite', request)).secret);
    await Promise.all([bo, phone].map((device) => device.ask('accept', acceptance)));
    const game = table(request.match, [ana, bo]);

    const shot = await game.aim();
    const twice = await Promise.all([bo, phone].map((device) => device.ask('fire', shot)));
    expect(twice[0].events).toEqual(twice[1].events);
    await game.shoot();
    const [hit, miss] = [await game.aim(1), await game.aim()];
    const raced = await Promise.all([bo.refusal('fire', hit), phone.refusal('fire', miss)]);
    expect(raced.filter(Boolean)).toEqual(['stale']);
    expect(gameOf(await game.look()).shots).toHaveLength(3);
    expect(await ana.refusal('place', { ...request, fleet: fleetFor() })).toBe('already-placed');
  });

  test('a move against the rules is refused, and changes nothing', async () => {
    const game = await byTurns(await enterMany(await start(), 2));
    const first = await game.aim();
    await game.players[1].ask('fire', first);
    await game.shoot();
    const { clock: _, ...before } = await game.look();
    const fire = (seat, squares, at = before.length) =>
      game.players[seat].refusal('fire', { match: game.id, at, event: { type: 'fire', seat, squares } });
    expect([
      await fire(0, [99]),
      await fire(1, first.event.squares),
      await fire(1, [100]),
      await fire(1, [98, 99]),
      await fire(1, [1.5]),
      await fire(1, [99], 500),
    ]).toEqual(['out-of-turn', 'illegal-move', 'illegal-move', 'illegal-move', 'malformed', 'stale']);
    expect(await game.look()).toMatchObject(before);
    await game.players[0].ask('resign', { match: game.id });
    expect(await fire(1, [99])).toBe('game-over');
  });

  test('each move has the whole time, and a missed deadline loses', async () => {
    const server = await start();
    const game = await byTurns(await enterMany(server, 2), TINY, { days: 3 });
    await server.skip(3 * DAY - 300 * SECOND);
    expect((await game.shoot()).clock).toEqual({ msLeft: 3 * DAY, grace: false });
    await server.skip(3 * DAY - 300 * SECOND);
    expect((await game.look()).phase).toBe('battle');
    await server.skip(300 * SECOND);
    await game.players[1].hears('match', { result: { winner: 1, cause: 'timeout' } });
    const view = await game.look();
    expectVerified(view);
    expect(gameOf(view).ending.cause).toBe('absent');
  });

  test('a rematch needs both, keeps the score, and the other seat opens', async () => {
    const server = await start();
    const players = await enterMany(server, 2);
    const { id: match } = await byTurns(players, TINY);
    expect(await players[0].refusal('rematch', { match, wanted: true })).toBe('not-allowed');
    await players[0].ask('resign', { match });
    expectVerified(await players[0].look(match));
    for (const wanted of [true, false]) await players[0].ask('rematch', { match, wanted });
    expect((await players[1].ask('rematch', { match, wanted: true })).rematch).toBeNull();
    const { rematch } = await players[0].ask('rematch', { match, wanted: true });
    expect((await players[1].ask('rematch', { match, wanted: true })).rematch).toBe(rematch);

    const next = table(rematch, players);
    expect(await next.look()).toMatchObject({ phase: 'placing', opener: 0, wins: [0, 1], days: 1 });
    expect((await next.look()).seats.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
    await next.place([1]);
    expect(await next.look()).toMatchObject({ awaited: [0], events: [] });
    expect([await yourMoves(server, players[0]), await yourMoves(server, players[1])]).toEqual([1, 0]);
    await server.skip(DAY);
    expect((await next.look()).result).toEqual({ winner: 1, cause: 'timeout' });
  });

  test('a reaction waits for a friend who is away, and each hears when the other comes and goes', async () => {
    const server = await start();
    const [ana, bo] = await enterMany(server, 2);
    const { id: match } = await byTurns([ana, bo]);
    await (await enter(server, bo.secret)).leave();
    await bo.leave();
    await ana.hears('presence', { match, seat: 1, online: false });
    await ana.ask('react', { match, kind: 'luck' });
    expect(await ana.refusal('react', { match, kind: 'any words I like' })).toBe('malformed');
    const back = await enter(server, bo.secret);
    expect((await back.look(match)).seats[0].reaction).toEqual({ id: 1, kind: 'luck' });
    await ana.hears('presence', { online: true });
    expect(ana.news('presence').map(({ online }) => online)).toEqual([false, true]);
    const flood = await Promise.all(
      Array.from({ length: 40 }, () => ana.refusal('react', { match, kind: 'nice' })),
    );
    expect([flood[0], flood.includes('too-fast')]).toEqual([undefined, true]);
  });

  test('many games run at once, and the count is of those that wait for the player', async () => {
    const server = await start();
    const [ana, bo] = await enterMany(server, 2);
    const games = [await byTurns([ana, bo]), await byTurns([ana, bo]), await byTurns([bo, ana])];
    await ana.ask('invite', inviteRequest());
    expect([await yourMoves(server, ana), await yourMoves(server, bo)]).toEqual([1, 2]);
    await games[0].shoot();
    await bo.ask('resign', { match: games[2].id });
    expect([await yourMoves(server, ana), await yourMoves(server, bo)]).toEqual([1, 1]);
    const { games: listed } = await ana.ask('overview');
    expect(listed.map(({ phase }) => phase)).toEqual(['invited', 'battle', 'battle', 'over']);
    expect(await yourMoves(server, { secret: newSecret() })).toBe(0);
    expect(await server.query('select id from players')).toHaveLength(2);
  });
});
