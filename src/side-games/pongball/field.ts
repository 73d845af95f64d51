// Lengths are in squares, from the top left corner; speeds are in squares a second.
export const WIDTH = 15;
export const HEIGHT = 21;
/** A map covers the middle of the field, and leaves open water in front of each paddle. */
export const MAP_ROWS = 11;
export const MAP_TOP = (HEIGHT - MAP_ROWS) / 2;

export const BALL_RADIUS = 0.3;
export const BLOCKS = 6;
export const BLOCK_DEPTH = 0.9;
export const PADDLE_DEPTH = 0.5;

export const STEPS_PER_SECOND = 120;
/** Less than a ball's radius a step, so that nothing can be jumped over. */
export const MAX_BALL_SPEED = 30;

export const BOTTOM = 0;
export const TOP = 1;
export const SIDES = [BOTTOM, TOP] as const;

export type Side = (typeof SIDES)[number];
export type BySide<Value> = readonly [bottom: Value, top: Value];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Placed by its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function bySide<Value>(valueOf: (side: Side) => Value): BySide<Value> {
  return [valueOf(BOTTOM), valueOf(TOP)];
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The y that lies this far in from a side's end of the field. */
export function inFrom(side: Side, distance: number): number {
  return side === TOP ? distance : HEIGHT - distance;
}

/** A ball meets the blocks just as its centre passes the paddle's back, so it can never get in behind. */
export const GOAL_LINE = BLOCK_DEPTH + BALL_RADIUS;

export function paddleBox(side: Side, x: number, length: number): Box {
  return { x, y: inFrom(side, GOAL_LINE + PADDLE_DEPTH / 2), width: length, height: PADDLE_DEPTH };
}

/** The index of a square, counted row by row over the whole field. */
export function squareAt({ x, y }: Point): number {
  return Math.floor(y) * WIDTH + Math.floor(x);
}

export function squareBox(square: number): Box {
  return { x: (square % WIDTH) + 0.5, y: Math.floor(square / WIDTH) + 0.5, width: 1, height: 1 };
}

export function touches(ball: Point, box: Box): boolean {
  const across = Math.max(0, Math.abs(ball.x - box.x) - box.width / 2);
  const along = Math.max(0, Math.abs(ball.y - box.y) - box.height / 2);
  return across * across + along * along < BALL_RADIUS * BALL_RADIUS;
}
