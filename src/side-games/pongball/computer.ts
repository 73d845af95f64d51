import { speedOf } from './ball.ts';
import {
  BALL_RADIUS,
  clamp,
  GOAL_LINE,
  inFrom,
  PADDLE_DEPTH,
  STEPS_PER_SECOND,
  TOP,
  WIDTH,
  type Side,
} from './field.ts';
import { threatened, type Ball, type Game } from './game.ts';

export interface Threat {
  readonly ball: Ball;
  /** Where and how soon it will reach the paddle. */
  readonly x: number;
  readonly seconds: number;
}

/** The ball that will reach a side first. It allows for the walls but not for obstacles, as a person would. */
export function firstThreat({ balls, level }: Game, side: Side): Threat | null {
  let first: Threat | null = null;
  for (const ball of balls) {
    if (threatened(ball) !== side) continue;
    const distance = Math.max(0, (inFrom(side, GOAL_LINE + PADDLE_DEPTH + BALL_RADIUS) - ball.y) / ball.dy);
    const seconds = distance / speedOf(ball, level);
    if (first && first.seconds <= seconds) continue;
    const span = WIDTH - 2 * BALL_RADIUS;
    const unfolded = Math.abs(ball.x - BALL_RADIUS + ball.dx * distance) % (2 * span);
    first = { ball, seconds, x: BALL_RADIUS + span - Math.abs(span - unfolded) };
  }
  return first;
}

/** It starts for a ball this many seconds ahead, and sees a mistake only this late. */
const REACTION_SECONDS = 0.9;
const CORRECTION_SECONDS = 0.1;
/** Shares of the paddle's speed. */
const IDLE_PACE = 0.2;
const MISTAKE_PACE = 0.3;

/** Where the computer sends the top paddle. Each ball has the level's chance of sending it the wrong way. */
export function computerTarget(game: Game): number {
  const { level } = game;
  const here = game.paddles[TOP];
  const pace = level.paddleSpeed / STEPS_PER_SECOND;
  const threat = firstThreat(game, TOP);
  if (!threat || threat.seconds > REACTION_SECONDS)
    return clamp(WIDTH / 2, here - IDLE_PACE * pace, here + IDLE_PACE * pace);
  const { luck } = threat.ball;
  if (luck * 100 < level.wrongWay && threat.seconds > CORRECTION_SECONDS)
    return here + (threat.x < here ? MISTAKE_PACE : -MISTAKE_PACE) * pace;
  // The lower digits of the luck choose the part of the paddle, and so the angle of the return.
  return threat.x + (((luck * 100) % 1) - 0.5) * 0.8 * level.paddleLength;
}
