import { pick, seededRandom } from '../../engine/internal.ts';
import {
  BLOCKS,
  BOTTOM,
  squareBox,
  STEPS_PER_SECOND,
  TOP,
  WIDTH,
  type BySide,
  type Point,
  type Side,
} from './field.ts';
import type { Level } from './level.ts';

export interface Ball extends Point {
  readonly id: number;
  /** Its direction, of length 1 and always diagonal. */
  readonly dx: number;
  readonly dy: number;
  /** How many times it has been returned. */
  readonly rally: number;
  /** Steps since it last met a paddle. */
  readonly adrift: number;
  /** Steps since it last turned, which is the length of its wake. */
  readonly straight: number;
  /** From 0 to 1, drawn afresh at each return. It decides how the computer plays this ball. */
  readonly luck: number;
}

export type GameEvent = Point &
  (
    | { readonly kind: 'serve' | 'bounce' | 'crate' | 'sunk' }
    | { readonly kind: 'return' | 'block'; readonly side: Side }
  );

export interface Game {
  readonly level: Level;
  readonly seed: number;
  readonly tick: number;
  /** The x of each paddle's centre. */
  readonly paddles: BySide<number>;
  readonly blocks: BySide<number>;
  readonly crates: ReadonlySet<number>;
  readonly balls: readonly Ball[];
  /** The ball that waits at a buoy. */
  readonly next: Ball;
  /** Steps until it joins. It stands still while the level's limit is in play. */
  readonly countdown: number;
  /** What the last step brought about. */
  readonly events: readonly GameEvent[];
  readonly winner: Side | null;
}

/** The x that each paddle heads for, or null to stay. */
export type Controls = BySide<number | null>;

/** The sideways part of a ball's direction: between about 17 and 55 degrees from straight. */
const MIN_SLANT = 0.3;
const MAX_SLANT = 0.82;

/** The longest wait with no ball in play. */
export const SERVE_STEPS = 1.5 * STEPS_PER_SECOND;
const OPENING_STEPS = 3 * STEPS_PER_SECOND;

/** A direction from a lean between -1 (far left) and 1 (far right), and the sign of its way up or down. */
export function heading(lean: number, way: number): Pick<Ball, 'dx' | 'dy'> {
  const slant = MIN_SLANT + (MAX_SLANT - MIN_SLANT) * Math.min(1, Math.abs(lean));
  return { dx: lean < 0 ? -slant : slant, dy: Math.sign(way) * Math.sqrt(1 - slant * slant) };
}

/** Balls are served to each side in turn. */
export function waitingBall(level: Level, seed: number, id: number): Ball {
  const random = seededRandom(seed, id);
  const { x, y } = squareBox(pick(level.buoys, random));
  const { dx, dy } = heading((2 * random() - 1) * 0.7, id % 2 === 0 ? 1 : -1);
  return { id, x, y, dx, dy, rally: 0, adrift: 0, straight: 0, luck: random() };
}

export function newGame(level: Level, seed: number): Game {
  return {
    level,
    seed,
    tick: 0,
    paddles: [WIDTH / 2, WIDTH / 2],
    blocks: [BLOCKS, BLOCKS],
    crates: level.crates,
    balls: [],
    next: waitingBall(level, seed, 0),
    countdown: OPENING_STEPS,
    events: [],
    winner: null,
  };
}

/** The side that a ball is heading for. */
export function threatened({ dy }: Ball): Side {
  return dy > 0 ? BOTTOM : TOP;
}

/** Null while the level's limit is in play. */
export function secondsToNextBall({ balls, level, countdown }: Game): number | null {
  return balls.length < level.balls ? Math.ceil(countdown / STEPS_PER_SECOND) : null;
}
