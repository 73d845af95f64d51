import { expect, test } from 'vitest';
import { audit, PRESETS, SEATS } from '../../../src/engine/internal.ts';
import { formatMessage } from '../../../src/match/online/messages.ts';
import { randomMove } from '../../support/arbitraries.ts';
import { SMALL, worldFor } from './world.ts';

const RULES = { ...SMALL, weapons: true, islands: [7, 8, 28], randomIslands: true };

test('a game with weapons ends in one verified log, and its rematch has the same new islands on both sides', async () => {
  const world = await worldFor({ rules: RULES }).battle();
  const { host, guest, devices } = world;
  while (!host.game.ending) {
    const { runner, game, series } = devices.find((device) => device.runner.view.armed);
    runner.move(randomMove(game, series.seat, world.random));
    await world.settle();
  }
  expect(guest.game.log).toEqual(host.game.log);
  expect(host.game.moves.some(({ weapon }) => weapon !== 'shell')).toBe(true);
  expect(SEATS.map((seat) => audit(host.game, seat).verdict)).toEqual(['verified', 'verified']);

  for (const { session } of devices) session.offerRematch();
  await world.settle();
  for (const device of devices) device.place();
  await world.settle();
  expect(guest.game.rules).toEqual(host.game.rules);
  expect(host.game.rules.islands).not.toEqual(RULES.islands);
});

test('only terms with weapons or islands go as version 2', () => {
  const versionOf = (rules) => {
    const stage = { type: 'placing', terms: { revision: 0, rules }, ready: null };
    return JSON.parse(formatMessage({ type: 'status', status: { stage } })).v;
  };
  const { standard, junior, arsenal, archipelago } = PRESETS;
  expect([standard, junior, arsenal, archipelago].map(versionOf)).toEqual([1, 1, 2, 2]);
});

test('the host is told of a friend who cannot read the new terms, until the rules are plain again', async () => {
  let lastRead = Infinity;
  const world = worldFor().doctorGuest((frame) => (frame.seen = Math.min(frame.seen, lastRead)));
  const { host } = await world.meet();
  await world.pass(4);
  lastRead = 0;
  host.session.changeRules(RULES);
  await world.pass(10);
  expect(host.view).toMatchObject({ mismatch: 'older', path: null });

  lastRead = Infinity;
  host.session.changeRules(SMALL);
  await world.pass(4);
  expect(host.view).toMatchObject({ mismatch: null, path: 'relayed' });
});

test('a friend who can read them is never taken for an older one', async () => {
  const world = await worldFor().meet();
  world.host.session.changeRules(RULES);
  for (let second = 0; second < 12; second++) {
    if (second === 5) world.guest.reload();
    await world.pass(1);
    expect(world.host.view.mismatch).toBeNull();
  }
});
