import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit, replay } from '../../../src/engine/internal.ts';
import { World, worldFor } from './world.ts';

const FLEET = [
  [0, 1, 2],
  [12, 13],
];
const OTHER_FLEET = [
  [15, 21, 27],
  [28, 29],
];

async function battle(world, guestFleet = FLEET) {
  await world.meet();
  world.host.place(FLEET);
  world.guest.place(guestFleet);
  await world.settle();
  return world;
}

async function exchange(world, square) {
  for (const { runner } of world.devices) {
    runner.fire([square]);
    await world.settle();
  }
}

/** A battle in which the guest's accounts are doctored from the moment that `lie` is called. */
async function againstLiar(world = worldFor({ paired: true })) {
  let doctor = () => {};
  world.doctorGuest(({ status }) => status.stage.account && doctor(status.stage.account, status));
  return Object.assign(await battle(world), { lie: (change) => (doctor = change) });
}

test('two fleets with the same results send the same frames, apart from the commitment', async () => {
  const framesWith = async (fleet) => {
    const world = await battle(new World({ paired: true }), fleet);
    for (const square of [5, 35, 30]) await exchange(world, square);
    const hash = world.guest.game.commitments[1];
    world.end();
    return world.network.sent.map(({ payload }) => payload.slice(32).replace(hash, ''));
  };
  const frames = await framesWith(FLEET);
  expect(frames.join()).toContain('"miss"');
  expect(await framesWith(OTHER_FLEET)).toEqual(frames);
});

test('a false report is named at the end', async () => {
  const world = await againstLiar();
  world.lie(({ moves }) =>
    moves.forEach(({ event }) => event.answers && (event.answers = [{ outcome: 'miss' }])),
  );
  await exchange(world, 1);
  world.host.resign();
  await world.settle();
  expect(audit(world.host.game, 1)).toMatchObject({
    verdict: 'cheated',
    shot: { square: 1, outcome: 'miss' },
    truth: { outcome: 'hit' },
  });
});

test.each([
  ['cheated', (account) => account.secret && (account.secret.fleet = OTHER_FLEET)],
  ['not-revealed', (account) => (account.secret = null)],
])('a fleet swapped or kept back reads %s', async (verdict, doctor) => {
  const world = await againstLiar();
  world.lie(doctor);
  world.guest.resign();
  await world.settle();
  expect(audit(world.host.game, 1).verdict).toBe(verdict);
});

const move = (at, event) => (account) => (account.moves = [{ at, event }]);

test.each([
  ['a shot out of turn', move(6, { type: 'fire', seat: 1, squares: [9] })],
  ['a shot for the other seat', move(6, { type: 'fire', seat: 0, squares: [9] })],
  ['a move from the future', move(9, { type: 'fire', seat: 1, squares: [9] })],
  ['a changed report', move(3, { type: 'report', seat: 1, answers: [{ outcome: 'hit' }] })],
  ['a claim passed off as a move', move(6, { type: 'resign', seat: 0, absent: true })],
  ['a claim against a player who never left', (account) => (account.quit = { at: 6, seat: 0, absent: true })],
  ['a resignation that takes back moves', (account) => (account.quit = { at: 2, seat: 1, absent: false })],
])('%s changes nothing, and lets the other player claim', async (_name, doctor) => {
  const world = await againstLiar();
  await exchange(world, 35);
  const { log } = world.host.game;
  world.lie(doctor);
  await world.pass(130);
  expect(world.host.game.log).toEqual(log);
  expect(world.host.view).toMatchObject({ faulty: true, mayClaim: true });
});

test('nobody can resign for the other seat', async () => {
  const world = await againstLiar();
  world.lie((account) => (account.quit = { at: 2, seat: 0, absent: false }));
  await world.pass(4);
  expect(world.host.game.ending).toBeNull();
});

test('an impossible report is refused', async () => {
  const world = await againstLiar();
  world.lie(move(3, { type: 'report', seat: 1, answers: [{ outcome: 'sunk', ship: [0, 1, 2] }] }));
  world.host.runner.fire([1]);
  await world.settle();
  expect([world.host.game.shots, world.host.view.faulty, world.host.runner.view.failure !== null]).toEqual([
    [],
    true,
    false,
  ]);
});

test('no account, however odd, corrupts the log or stops the match loop', async () => {
  const [seat, at, square] = [fc.constantFrom(0, 1), fc.nat(9), fc.nat(40)];
  const squares = fc.array(square, { maxLength: 3 });
  const answer = fc.record({ outcome: fc.constantFrom('miss', 'hit', 'sunk'), ship: squares });
  const secret = fc.record({ fleet: fc.array(squares, { maxLength: 3 }), salt: fc.constant('a'.repeat(32)) });
  const event = fc.record({
    type: fc.constantFrom('fire', 'report', 'report', 'resign', 'commit'),
    seat: fc.constantFrom(1, 1, 0),
    squares,
    answers: fc.array(answer, { maxLength: 2 }),
    hash: fc.constant('b'.repeat(64)),
  });
  const change = fc.record(
    {
      moves: fc.array(fc.record({ at, event }), { maxLength: 2 }),
      quit: fc.option(fc.record({ at, seat, absent: fc.boolean() })),
      secret: fc.option(secret),
      finished: fc.oneof(fc.boolean(), fc.jsonValue({ maxDepth: 1 })),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 4, maxLength: 8 }), async (changes) => {
      const world = await againstLiar(new World({ paired: true }));
      const { host, guest } = world;
      for (const each of changes) {
        world.lie((account) => Object.assign(account, each));
        await world.shots(1);
        guest.session.react('ouch');
        await world.pass(1);
      }
      const { rules, opener, log, ending } = host.game;
      const isSound =
        replay(rules, opener, log).ok && host.runner.view.failure === null && ending?.winner !== 1;
      host.reload();
      const reloaded = host.game?.log;
      world.end();
      expect([isSound, reloaded]).toEqual([true, log]);
    }),
    { numRuns: 40 },
  );
});
