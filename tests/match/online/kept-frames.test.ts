import { describe, expect, test } from 'vitest';
import { privateRoom, sign } from '../../../src/match/online/keys.ts';
import { loadRecords } from '../../../src/store/records/reading.ts';
import { SHARED, worldFor } from './world.ts';

const ROOM = privateRoom(SHARED);
const battle = () => worldFor({ paired: true }).battle();

/** The winners that a device has on record. */
async function recorded({ series }) {
  const { games } = await loadRecords();
  return games.filter(({ sides }) => sides[series.seat] === 'human').map(({ winner }) => winner);
}

/** The host goes; the guest claims, and closes the tab without waiting for an answer. */
async function claimed(world) {
  world.host.close();
  await world.idle(130);
  world.guest.session.claim();
  await Promise.resolve();
  world.guest.close();
  return world;
}

async function visit(world, device, seconds = 0) {
  device.open();
  await world.idle(seconds);
  device.close();
}

describe('a leaver who returns after the winner has gone', () => {
  test.each([false, true])('has lost, on screen and on record (firing first: %s)', async (fires) => {
    const world = await claimed(await battle());
    const { host, guest } = world;
    host.open();
    if (fires) host.fire();
    await world.settle();
    host.close();
    await visit(world, guest);
    expect([host.game.ending, host.game.due]).toEqual([{ winner: 1, cause: 'absent' }, null]);
    expect(guest.game.log).toEqual(host.game.log);
    expect([await recorded(host), await recorded(guest)]).toEqual([[1], [1]]);
  });

  test.each([
    ['keeps nothing', (network) => (network.kept = null)],
    ['has lost the claim', (network) => network.kept.clear()],
  ])('cannot claim where the relay %s', async (_name, forget) => {
    const world = await claimed(await battle());
    const { host, guest, network } = world;
    forget(network);
    host.open();
    host.fire();
    await world.idle(130);
    host.session.claim();
    expect(host.view).toMatchObject({ mayClaim: false, mayHaveLost: true, refusal: null });
    expect([host.game.ending, await recorded(host)]).toEqual([null, []]);
    guest.open();
    await world.settle();
    expect([await recorded(host), await recorded(guest)]).toEqual([[1], [1]]);
  });

  test('cannot claim where the claim never reached the relay', async () => {
    const world = await battle();
    world.host.close();
    await world.idle(130);
    world.network.weather.drop = 1;
    world.guest.session.claim();
    await world.settle();
    world.guest.close();
    world.network.weather.drop = 0;
    await visit(world, world.host, 130);
    expect(world.host.view).toMatchObject({ mayClaim: false, mayHaveLost: true });
  });
});

test('one who looked away while waiting may still claim against a friend who never came back', async () => {
  const world = await battle();
  const { host, guest } = world;
  guest.close();
  await world.idle(20);
  host.close();
  await world.idle(600);
  await visit(world, host, 130);
  expect(host.view.mayClaim).toBe(true);
});

test('a claim is kept again after the relay restarts', async () => {
  const world = await claimed(await battle());
  world.guest.open();
  await world.settle();
  for (const up of [false, true]) world.network.setRelay(up);
  world.guest.close();
  await visit(world, world.host);
  expect(world.host.game.ending.winner).toBe(1);
});

test('the report that sinks the last ship reaches a winner who has gone', async () => {
  const world = await battle();
  const { host, guest } = world;
  const [last, ...others] = guest.series.fleet.secret.fleet.flat();
  const water = [...Array(36).keys()].filter((each) => !host.series.fleet.secret.fleet.flat().includes(each));
  for (const square of others) {
    host.fire([square]);
    await world.settle();
    guest.fire(water);
    await world.settle();
  }
  host.fire([last]);
  await Promise.resolve();
  host.close();
  await world.settle();
  guest.close();
  await visit(world, host);
  expect([host.game.ending, host.game.due]).toEqual([{ winner: 0, cause: 'sunk' }, null]);
});

test.each([
  ['in battle', battle, { winner: 0, cause: 'resigned' }],
  ['while placing', () => worldFor({ paired: true }).meet(), undefined],
])('a goodbye %s reaches a friend who is away', async (_name, start, ending) => {
  const world = await start();
  const { host, guest } = world;
  host.close();
  await world.settle();
  guest.session.leave();
  guest.close();
  await visit(world, host);
  expect([host.series.friend.left, host.game?.ending]).toEqual([true, ending]);
});

test('a goodbye that crosses the start leaves no battle to win', async () => {
  const world = await worldFor({ paired: true }).meet();
  const { host, guest } = world;
  guest.place();
  await world.settle();
  host.place();
  guest.session.leave();
  await world.pass(2);
  expect([host.series.friend.left, host.game, guest.game]).toEqual([true, undefined, undefined]);
});

describe('a kept frame', () => {
  /** Keeps a claim by the guest, as a doctored browser would. */
  function plantClaim({ network, guest }, at = guest.game.log.length) {
    const quit = { at, seat: 0, absent: true };
    const account = { moves: [], quit, concedes: false, finished: false, secret: null };
    const stage = { type: 'playing', account, rematch: false };
    const status = { name: '', round: 0, stage, reaction: null, leaving: false };
    const frame = { v: 1, type: 'kept', round: 0, waited: true, status };
    network.kept.set(`${ROOM}.1`, sign(SHARED, 1, JSON.stringify(frame)));
  }

  test('cannot claim against a player who stayed, or only reloaded', async () => {
    const world = await battle();
    world.guest.close();
    plantClaim(world);
    await world.idle(60);
    world.host.reload();
    await world.idle(130);
    expect([world.host.game.ending, world.host.view.mayClaim]).toEqual([null, true]);
  });

  test('cannot claim at a point that its author has played past', async () => {
    const world = await battle();
    await world.shots(2);
    for (const device of world.devices) device.close();
    plantClaim(world, 2);
    await world.idle(130);
    await visit(world, world.host);
    expect(world.host.game.ending).toBeNull();
  });

  test('of an earlier game changes nothing, and vouches for nothing', async () => {
    const world = await battle();
    const { host, guest, network } = world;
    const atTheStart = new Map(network.kept);
    guest.resign();
    await world.settle();
    const atTheEnd = new Map(network.kept);
    for (const { session } of world.devices) session.offerRematch();
    await world.settle();
    for (const device of world.devices) device.place();
    await world.settle();
    for (const device of world.devices) device.close();
    for (const stale of [atTheStart, atTheEnd]) {
      network.kept = stale;
      await world.idle(130);
      await visit(world, host, 130);
      expect([host.game.ending, host.view.path, host.view.mayClaim]).toEqual([null, null, false]);
    }
  });

  test('never starts a rematch', async () => {
    const world = await battle();
    const { host, guest } = world;
    guest.resign();
    await world.settle();
    host.close();
    guest.session.offerRematch();
    await world.settle();
    guest.close();
    host.open();
    host.session.offerRematch();
    await world.settle();
    expect(host.series.round).toBe(0);
  });

  test('counts only from the friend, and unchanged', async () => {
    const world = await claimed(await battle());
    const { kept } = world.network;
    const claim = kept.get(`${ROOM}.1`);
    for (const forged of [sign(SHARED, 0, claim.slice(32)), claim.replace('"name":""', '"name":"x"')]) {
      kept.set(`${ROOM}.1`, forged);
      await visit(world, world.host);
      expect(world.host.game.ending).toBeNull();
    }
  });
});
