import { seededRandom } from '../../engine/internal.ts';
import {
  BALL_RADIUS,
  BOTTOM,
  HEIGHT,
  MAX_BALL_SPEED,
  paddleBox,
  squareAt,
  squareBox,
  STEPS_PER_SECOND,
  TOP,
  touches,
  WIDTH,
  type Point,
  type Side,
} from './field.ts';
import { heading, threatened, type Ball, type Game, type GameEvent } from './game.ts';
import type { Level } from './level.ts';

export type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A step's own copy of the game, which it changes in place. */
export interface MutableGame extends Mutable<Omit<Game, 'balls' | 'events'>> {
  balls: Mutable<Ball>[];
  events: GameEvent[];
}

const SERVE_PACE = 0.75;
const PACE_PER_RETURN = 0.04;
const MAX_PACE = 1.4;
/** After this long away from the paddles, each bounce takes a new angle, which breaks any loop. */
const RESTLESS_STEPS = 4 * STEPS_PER_SECOND;
/** Enough that two resting paddles cannot keep a ball on one path. */
const RETURN_SCATTER = 0.1;

/** A serve is gentle, and a rally gathers pace. */
export function speedOf({ rally }: Ball, { ballSpeed }: Level): number {
  const pace = rally === 0 ? SERVE_PACE : Math.min(MAX_PACE, 1 + PACE_PER_RETURN * (rally - 1));
  return Math.min(MAX_BALL_SPEED, ballSpeed * pace);
}

export function overlap(one: Point, other: Point): boolean {
  const [across, along] = [one.x - other.x, one.y - other.y];
  return across * across + along * along < 4 * BALL_RADIUS * BALL_RADIUS;
}

/** The nearer the paddle's end, the wider the return. A ball that is already leaving is not struck again. */
export function strike(draft: MutableGame, ball: Mutable<Ball>, side: Side): boolean {
  if (threatened(ball) !== side) return false;
  const random = seededRandom(draft.seed, ball.id, draft.tick);
  const offset = (ball.x - draft.paddles[side]) / (draft.level.paddleLength / 2);
  Object.assign(ball, heading(offset + (random() - 0.5) * RETURN_SCATTER, -ball.dy));
  ball.rally++;
  ball.adrift = ball.straight = 0;
  ball.luck = random();
  draft.events.push({ kind: 'return', side, x: ball.x, y: ball.y });
  return true;
}

/** The rock or crate in a ball's way. Of two, the one that it meets squarely. */
function obstacleAt({ level, crates }: MutableGame, at: Point): number | undefined {
  const [right, down] = [at.x % 1 < 0.5 ? -1 : 1, at.y % 1 < 0.5 ? -WIDTH : WIDTH];
  const here = squareAt(at);
  for (const square of [here + right, here + down, here + right + down])
    if ((level.rocks.has(square) || crates.has(square)) && touches(at, squareBox(square))) return square;
  return undefined;
}

function rebound(draft: MutableGame, ball: Mutable<Ball>, way: 'dx' | 'dy'): void {
  ball[way] = -ball[way];
  ball.straight = 0;
  if (ball.adrift > RESTLESS_STEPS) {
    const lean = seededRandom(draft.seed, ball.id, draft.tick)() + Number.EPSILON;
    Object.assign(ball, heading(Math.sign(ball.dx) * lean, ball.dy));
  }
  draft.events.push({ kind: 'bounce', x: ball.x, y: ball.y });
}

/** Moves along one axis, or stays and bounces. Since a ball only ever moves into free water, it passes through nothing. */
export function travel(draft: MutableGame, ball: Mutable<Ball>, axis: 'x' | 'y'): void {
  const way = axis === 'x' ? 'dx' : 'dy';
  const distance = (ball[way] * speedOf(ball, draft.level)) / STEPS_PER_SECOND;
  const to = axis === 'x' ? { x: ball.x + distance, y: ball.y } : { x: ball.x, y: ball.y + distance };
  if (to.x < BALL_RADIUS || to.x > WIDTH - BALL_RADIUS) return rebound(draft, ball, way);

  const side = to.y < HEIGHT / 2 ? TOP : BOTTOM;
  if (touches(to, paddleBox(side, draft.paddles[side], draft.level.paddleLength))) {
    if (!strike(draft, ball, side) && axis === 'x') ball.dx = -ball.dx;
    return;
  }
  const obstacle = obstacleAt(draft, to);
  if (obstacle !== undefined) {
    if (draft.crates.has(obstacle)) {
      draft.crates = new Set([...draft.crates].filter((crate) => crate !== obstacle));
      const { x, y } = squareBox(obstacle);
      draft.events.push({ kind: 'crate', x, y });
    }
    return rebound(draft, ball, way);
  }
  const other = draft.balls.find((each) => each !== ball && overlap(to, each));
  if (other) {
    other[way] = Math.sign(distance) * Math.abs(other[way]);
    return rebound(draft, ball, way);
  }
  ball.x = to.x;
  ball.y = to.y;
}
