import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { audit, pick, PRESETS } from '../../../src/engine/internal.ts';
import { anySeed } from '../../support/arbitraries.ts';
import { SMALL, World } from './world.ts';

// Sounds and records play no part here, and would slow a thousand matches down.
vi.mock('../../../src/store/subscribers.ts', () => ({ SUBSCRIBERS: [] }));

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
