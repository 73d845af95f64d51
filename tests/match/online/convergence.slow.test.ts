import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { audit, pick, PRESETS, shuffled } from '../../../src/engine/internal.ts';
import { loadMatch, loadRecords } from '../../../src/store/records/reading.ts';
import { recordKeyOf } from '../../../src/store/records/summary.ts';
import { anySeed } from '../../support/arbitraries.ts';
import { SMALL, World } from './world.ts';

// Sounds and records would slow a thousand matches down, so only the test that looks at them has them.
const subscribers = vi.hoisted(() => ({ on: false }));
vi.mock('../../../src/store/subscribers.ts', async (original) => {
  const { SUBSCRIBERS } = await original();
  return { SUBSCRIBERS: SUBSCRIBERS.map((subscriber) => (update) => subscribers.on && subscriber(update)) };
});

const RULE_SETS = ['again', 'alternate', 'salvo'].flatMap((turns) => [
  { ...SMALL, turns, lengths: [2, 2] },
  { ...SMALL, turns, lengths: [2, 1], touching: false },
]);

const isFinished = ({ game }) => game?.due === null;

/** What a player might do next. Most shots are peeked, which keeps a match short. */
function act(world, device, other, { resigns }) {
  const { random } = world;
  const { series, runner, session, view } = device;
  if (view.mayClaim) return session.claim();
  if (!series.playing && random() < 0.05) return session.changeRules(pick(RULE_SETS, random));
  if (series.terms && !series.fleet) return device.place();
  if (!runner.view || runner.view.game.ending) return;
  if (random() < resigns) {
    device.resign();
    if (random() < 0.5) other.resign();
  } else if (runner.view.armed) device.fire(random() < 0.9 ? other.series.fleet.secret.fleet.flat() : []);
}

async function mishap(world, tally) {
  const { random, network, devices } = world;
  const roll = random();
  if (roll < 0.04) {
    for (const device of roll < 0.01 ? devices : [pick(devices, random)]) device.reload();
    tally.reloads++;
  } else if (roll < 0.05) {
    network.setRelay(false);
    network.setRelay(true);
  } else if (roll < 0.06 && network.directUp !== null) network.directUp = !network.directUp;
  else if (roll < 0.062) {
    const away = pick(devices, random);
    away.close();
    await world.pass(0);
    for (let tick = 0; tick < 13; tick++) {
      vi.setSystemTime(Date.now() + 10_000);
      devices.find((device) => device !== away).session.tick();
    }
    away.open();
  }
}

async function playThrough(world, habits, tally, isDone) {
  const { host, guest, random, network } = world;
  for (let steps = 0; !isDone(); steps++) {
    if (steps > 20_000) throw new Error('The match is stuck');
    await mishap(world, tally);
    if (random() < 0.9) act(world, host, guest, habits);
    if (random() < 0.9) act(world, guest, host, habits);
    if (!network.busy || random() < 0.02) vi.advanceTimersByTime(1000);
    await world.step();
    if (host.view.faulty || guest.view.faulty) throw new Error('An honest player was taken for a cheat');
  }
}

function expectEqualLogs({ host, guest }) {
  expect(JSON.stringify(guest.game.log)).toBe(JSON.stringify(host.game.log));
  expect([guest.game.rules, guest.game.opener]).toEqual([host.game.rules, host.game.opener]);
  expect(guest.series.wins).toEqual(host.series.wins);
  for (const seat of [0, 1].filter((each) => host.game.commitments[each]))
    expect(audit(host.game, seat).verdict).toBe('verified');
}

/** Two finished logs may still differ while crossing resignations are on the wire. */
async function calm(world) {
  world.network.weather = { drop: 0, double: 0, delay: 0 };
  await world.pass(3);
}

test('1,000 matches under drops, duplicates, reordering and reloads end with equal logs', async () => {
  const tally = { reloads: 0, rematches: 0, sunk: 0, resigned: 0, absent: 0 };
  const chance = (most) => fc.nat(most).map((percent) => percent / 100);
  await fc.assert(
    fc.asyncProperty(
      fc.noBias(anySeed),
      fc.constantFrom(...RULE_SETS),
      fc.record({ drop: chance(30), double: chance(30), delay: chance(50) }),
      fc.constantFrom(null, true),
      fc.constantFrom(0, 0, 0.04),
      async (seed, rules, weather, direct, resigns) => {
        const world = new World({ seed, rules, direct, paired: seed % 20 > 0 });
        const { devices, network } = world;
        try {
          network.weather = weather;
          for (const device of devices) device.open();
          await playThrough(world, { resigns }, tally, () => devices.every(isFinished));
          if (seed % 20 === 1) {
            for (const device of devices) device.session.offerRematch();
            const again = (device) => device.series.round === 1 && isFinished(device);
            await playThrough(world, { resigns }, tally, () => devices.every(again));
            tally.rematches++;
          }
          await calm(world);
          expectEqualLogs(world);
          tally[world.host.game.ending.cause]++;
        } finally {
          world.end();
        }
      },
    ),
    { numRuns: 1000, endOnFailure: true },
  );
  // The weather and the habits must really bring each of these about.
  expect(Object.entries(tally).filter(([, times]) => times < 20)).toEqual([]);
}, 600_000);

/** Each screen's result is the one on record, and at most one of the two is a victory. */
async function expectHonestResults({ devices }) {
  const { games } = await loadRecords();
  for (const { runner, game } of devices) {
    const filed = games.find(({ key }) => key === recordKeyOf(runner.view.match));
    expect(filed && { winner: filed.winner, cause: filed.cause }).toEqual(game.ending ?? undefined);
  }
  const claims = devices.filter(({ game, series }) => game.ending?.winner === series.seat);
  expect(claims.length).toBeLessThan(2);
}

test('results and records agree under absences, closed tabs and a relay that forgets', async () => {
  subscribers.on = true;
  onTestFinished(() => void (subscribers.on = false));
  const tally = { sunk: 0, resigned: 0, absent: 0, barred: 0, toldByRelay: 0 };
  const play = async (seed, relay) => {
    const world = await new World({ seed, rules: RULE_SETS[seed % 6], paired: true }).battle();
    const { devices, network, random } = world;
    try {
      if (relay === 'released') network.kept = null;
      for (let steps = 0; steps < 40 && !devices.every(({ game }) => game.ending); steps++) {
        const [device, other] = shuffled(devices, random);
        const roll = random();
        if (!device.seat) device.open();
        else if (roll < 0.25) device.close();
        else if (roll < 0.5) await world.idle(pick([20, 40, 130, 130], random));
        else if (roll < 0.53) device.session.leave();
        else if (roll < 0.56) device.resign();
        else if (device.runner.view.armed) device.fire(other.series.fleet.secret.fleet.flat());
        if (device.seat && device.view.mayClaim) device.session.claim();
        tally.barred += Number(device.view.mayHaveLost ?? false);
        // A tab may close with answers still on their way to it.
        await (random() < 0.5 ? world.step() : world.settle());
        if (device.game.ending && random() < 0.7) device.close();
        if (relay === 'forgetful' && random() < 0.2) network.kept.clear();
        await expectHonestResults(world);
      }
      if (!devices.some(({ game }) => game.ending)) return;

      for (const device of devices) device.close();
      if (relay === 'keeping') {
        for (const device of [...devices, ...devices]) {
          device.open();
          await world.settle();
          device.close();
        }
        expectEqualLogs(world);
        tally.toldByRelay++;
      }
      await world.meet();
      await world.pass(3);
      expectEqualLogs(world);
      await expectHonestResults(world);
      for (const { runner, game } of devices)
        expect((await loadMatch(recordKeyOf(runner.view.match))).log).toEqual(game.log);
      tally[world.host.game.ending.cause]++;
    } finally {
      world.end();
    }
  };
  const relays = fc.constantFrom('keeping', 'keeping', 'forgetful', 'released');
  await fc.assert(fc.asyncProperty(fc.noBias(anySeed), relays, play), { numRuns: 200, endOnFailure: true });
  expect(Object.entries(tally).filter(([, times]) => times < 3)).toEqual([]);
}, 600_000);

const LARGEST = { size: 15, lengths: [6, 6, 6, 6, 5, 5, 5, 5, 4, 4, 4, 4], touching: true, turns: 'salvo' };

test.each([...Object.entries(PRESETS), ['the largest board', LARGEST]])(
  '%s is played to the end in frames of under 2 kB',
  async (_name, rules) => {
    const world = await new World({ rules, paired: true }).battle();
    const { host, guest } = world;
    while (!host.game.ending) {
      const [shooter, target] = host.runner.view.armed ? [host, guest] : [guest, host];
      shooter.fire(world.random() < 0.7 ? target.series.fleet.secret.fleet.flat() : []);
      await world.settle();
    }
    expectEqualLogs(world);
    expect(Math.max(...world.network.sent.map(({ payload }) => payload.length))).toBeLessThan(2000);
    world.end();
  },
);
