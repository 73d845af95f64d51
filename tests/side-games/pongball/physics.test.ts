import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/internal.ts';
import { Clock } from '../../../src/side-games/pongball/clock.ts';
import { computerTarget } from '../../../src/side-games/pongball/computer.ts';
import {
  BOTTOM,
  MAX_BALL_SPEED,
  paddleBox,
  squareAt,
  squareBox,
  TOP,
} from '../../../src/side-games/pongball/field.ts';
import { newGame, secondsToNextBall } from '../../../src/side-games/pongball/game.ts';
import { MAPS } from '../../../src/side-games/pongball/maps.ts';
import { SINKING_STEPS, step } from '../../../src/side-games/pongball/step.ts';

const OPEN = { ...MAPS[0], crates: new Set(), balls: 1, paddleLength: 4 };
const STILL = [null, null];

/** The paddles span 5.5 to 9.5, and the bottom one's face is at 19.3. */
function withBall(ball, level = {}) {
  const game = newGame({ ...OPEN, ...level }, 1);
  return { ...game, balls: [{ ...game.next, id: -1, rally: 1, dx: 0.6, dy: 0.8, ...ball }] };
}

function run(game, steps, controls = () => STILL) {
  const seen = [];
  for (let count = 0; count < steps && game.winner === null; count++) {
    game = step(game, controls(game));
    seen.push(...game.events.map(({ kind }) => kind));
  }
  return { game, seen };
}

test('the fastest ball bounces off a paddle within a 100 ms frame', () => {
  const clock = new Clock(withBall({ x: 7, y: 18 }, { ballSpeed: MAX_BALL_SPEED }), false, 0);
  const { game } = clock.advance(100, () => {});
  expect(game.balls[0].dy).toBeLessThan(0);
  expect(game.blocks).toEqual([6, 6]);
});

test('a near miss misses, and breaks one block', () => {
  // It passes the paddle's corner with a twentieth of a square to spare.
  const { game, seen } = run(withBall({ x: 9.5 + 0.35 / 0.8 - 0.6, y: 18.5 }), 60);
  expect(seen).toEqual(['block']);
  expect(game.blocks).toEqual([5, 6]);
});

test.each([
  ['at rest', null],
  ['sweeping into it', 0],
])('a ball bounces once off the corner of a paddle %s', (_, target) => {
  const { game, seen } = run(withBall({ x: 5.1, y: 18.9 }), 30, () => [target, null]);
  expect(seen).toEqual(['return']);
  expect(game.balls[0].dy).toBeLessThan(0);
});

test('the nearer the paddle’s end, the wider the return', () => {
  const [left, middle, right] = [5.6, 7.7, 9.2].map(
    (x) => run(withBall({ x, y: 18.95 }), 5).game.balls[0].dx,
  );
  expect(left).toBeLessThan(-0.7);
  expect(Math.abs(middle)).toBeLessThan(0.45);
  expect(right).toBeGreaterThan(0.7);
});

test.each(['rocks', 'crates'])(
  'a ball reverses sideways off the side of %s, and only a crate breaks',
  (kind) => {
    const { game, seen } = run(
      withBall({ x: 6.6, y: 10.3 }, { [kind]: new Set([squareAt({ x: 7, y: 10 })]) }),
      10,
    );
    expect(game.balls[0]).toMatchObject({ dx: -0.6, dy: 0.8 });
    expect(seen).toEqual(kind === 'rocks' ? ['bounce'] : ['crate', 'bounce']);
    expect(game.crates.size).toBe(0);
  },
);

test('the seam between two rocks is flat', () => {
  const rocks = new Set([6, 7, 8].map((x) => squareAt({ x, y: 10 })));
  for (let x = 6.5; x < 7.2; x += 0.02)
    expect(run(withBall({ x, y: 9.5 }, { rocks }), 10).game.balls[0]).toMatchObject({ dx: 0.6, dy: -0.8 });
});

test('a side that loses its last block loses, and the game stops', () => {
  const { game } = run({ ...withBall({ x: 2, y: 2, dy: -0.8 }), blocks: [1, 1] }, 60);
  expect(game).toMatchObject({ winner: BOTTOM, blocks: [1, 0] });
  expect(step(game, [0, 0])).toBe(game);
});

test('balls join on the countdown, up to the limit', () => {
  const start = newGame({ ...OPEN, balls: 3, interval: 2, paddleLength: 15 }, 1);
  const after = (seconds) => run(start, seconds * 120).game;
  expect([2.9, 3, 4.9, 5, 7, 20].map((seconds) => after(seconds).balls.length)).toEqual([0, 1, 1, 2, 3, 3]);
  expect([0, 3, 4.5, 7].map((seconds) => secondsToNextBall(after(seconds)))).toEqual([3, 2, 1, null]);
});

test('the computer moves the wrong way with the level’s chance', () => {
  const wrong = (wrongWay) =>
    Array.from({ length: 100 }, (_, index) =>
      withBall({ x: 11, y: 4, dy: -0.8, luck: (index + 0.5) / 100 }, { wrongWay }),
    ).filter((game) => computerTarget(game) < game.paddles[TOP]).length;
  expect([0, 30, 100].map(wrong)).toEqual([0, 30, 100]);
});

const someSquares = fc.uniqueArray(fc.integer({ min: 75, max: 239 }), {
  minLength: 3,
  maxLength: 70,
  size: 'max',
});
const levels = fc.oneof(
  fc.constantFrom(...MAPS),
  fc
    .tuple(
      someSquares,
      fc.integer({ min: 3, max: 30 }),
      fc.integer({ min: 1, max: 8 }),
      fc.integer({ min: 5, max: 40 }),
    )
    .map(([[buoy, ...squares], ballSpeed, paddleLength, paddleSpeed]) => ({
      ...OPEN,
      ballSpeed,
      paddleLength,
      paddleSpeed,
      balls: 8,
      interval: 1,
      buoys: [buoy],
      rocks: new Set(squares.filter((_, index) => index % 3)),
      crates: new Set(squares.filter((_, index) => index % 3 === 0)),
    })),
);

const gapTo = (ball, { x, y, width, height }) =>
  Math.hypot(Math.max(0, Math.abs(ball.x - x) - width / 2), Math.max(0, Math.abs(ball.y - y) - height / 2));

/** With no overlap after any step, and no step as long as a radius, nothing can have been passed through. */
function faultIn(before, game) {
  const solids = [
    ...[...game.level.rocks, ...game.crates].map(squareBox),
    ...[BOTTOM, TOP].map((side) => paddleBox(side, game.paddles[side], game.level.paddleLength)),
  ];
  for (const ball of game.balls) {
    const was = before.balls.find(({ id }) => id === ball.id) ?? ball;
    if (!(ball.x >= 0.3 && ball.x <= 14.7 && ball.y >= 1.2 && ball.y <= 19.8)) return 'left the field';
    if (Math.hypot(ball.x - was.x, ball.y - was.y) >= 0.3) return 'jumped';
    if (solids.some((box) => Math.abs(box.y - ball.y) < 1 && gapTo(ball, box) < 0.2999))
      return 'entered something';
    if (game.balls.some((other) => other !== ball && Math.hypot(ball.x - other.x, ball.y - other.y) < 0.5999))
      return 'entered a ball';
    if (Math.min(Math.abs(ball.dx), Math.abs(ball.dy)) < 0.29) return 'stopped travelling diagonally';
  }
  return null;
}

test('no ball leaves the field or passes through anything, however the paddles thrash', () => {
  fc.assert(
    fc.property(levels, fc.nat(), (level, seed) => {
      const random = seededRandom(seed);
      let [game, target, fault] = [{ ...newGame(level, seed), blocks: [99, 99] }, 0, null];
      while (game.tick < 3000 && !fault) {
        if (game.tick % 25 === 0) target = random() * 25 - 5;
        const next = step(game, [target, computerTarget(game)]);
        [game, fault] = [next, faultIn(game, next)];
      }
      expect(fault).toBeNull();
    }),
    { numRuns: 25 },
  );
});

test('on any map, a ball soon meets a paddle, breaks a block or sinks', () => {
  fc.assert(
    fc.property(levels, fc.nat(), (level, seed) => {
      const { seen } = run(newGame({ ...level, balls: 1 }, seed), 360 + SINKING_STEPS);
      expect(seen.filter((kind) => ['return', 'block', 'sunk'].includes(kind))).not.toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('a walled-in ball sinks at no cost, and another takes its place', () => {
  const rocks = new Set([-16, -15, -14, -1, 1, 14, 15, 16].map((offset) => OPEN.buoys[0] + offset));
  const { game, seen } = run(newGame({ ...OPEN, rocks }, 1), 360 + SINKING_STEPS + 200);
  expect(seen.filter((kind) => kind !== 'bounce')).toEqual(['serve', 'sunk', 'serve']);
  expect(game.blocks).toEqual([6, 6]);
});

test('on the game’s own maps no ball needs to sink, and a game with idle paddles ends', () => {
  fc.assert(
    fc.property(fc.constantFrom(...MAPS), fc.nat(), (level, seed) => {
      const { game, seen } = run(newGame(level, seed), 600 * 120);
      expect(game.winner).not.toBeNull();
      expect(seen).not.toContain('sunk');
    }),
    { numRuns: 25 },
  );
});

test('the same inputs give the same game at 30, 60 and 144 Hz', () => {
  const input = fc.tuple(
    fc.noBias(fc.nat(120_000)).map((tenths) => tenths / 10),
    fc.constantFrom(BOTTOM, TOP),
    fc.constantFrom(null, 0, 4, 15),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...MAPS),
      fc.boolean(),
      fc.array(input, { minLength: 30, maxLength: 60 }),
      (level, solo, inputs) => {
        const [slow, usual, fast] = [30, 60, 144].map((hertz) => {
          const clock = new Clock(newGame(level, 7), solo, 0);
          const waiting = inputs.toSorted(([one], [other]) => one - other);
          let game;
          for (let frame = 1; frame <= 12 * hertz; frame++) {
            const now = 1 + (frame * 1000) / hertz;
            while (waiting[0]?.[0] <= now) clock.steer(...waiting.shift());
            ({ game } = clock.advance(now, () => {}));
          }
          return game;
        });
        expect(usual.tick).toBe(12 * 120);
        expect(slow).toEqual(usual);
        expect(fast).toEqual(usual);
      },
    ),
    { numRuns: 15 },
  );
});

test('a long stall does not play the game on unseen', () => {
  const { game } = new Clock(newGame(OPEN, 1), true, 0).advance(60_000, () => {});
  expect(game.tick).toBeLessThanOrEqual(30);
});
