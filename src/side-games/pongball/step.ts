import { overlap, strike, travel, type MutableGame } from './ball.ts';
import {
  BOTTOM,
  bySide,
  clamp,
  GOAL_LINE,
  HEIGHT,
  paddleBox,
  SIDES,
  STEPS_PER_SECOND,
  TOP,
  touches,
  WIDTH,
  type Side,
} from './field.ts';
import { SERVE_STEPS, waitingBall, type Ball, type Controls, type Game } from './game.ts';

/** A ball that has met no paddle for this long sinks, at no cost to either side, so no map can keep one. */
export const SINKING_STEPS = 20 * STEPS_PER_SECOND;

/** A paddle that runs into a ball returns it, and waits for it to get clear. */
function movePaddle(draft: MutableGame, side: Side, target: number | null): void {
  if (target === null) return;
  const { level, paddles } = draft;
  const reach = level.paddleSpeed / STEPS_PER_SECOND;
  const wanted = clamp(target, level.paddleLength / 2, WIDTH - level.paddleLength / 2);
  const x = clamp(wanted, paddles[side] - reach, paddles[side] + reach);
  const box = paddleBox(side, x, level.paddleLength);
  const inTheWay = draft.balls.find((ball) => touches(ball, box));
  if (inTheWay) strike(draft, inTheWay, side);
  else draft.paddles = side === BOTTOM ? [x, paddles[TOP]] : [paddles[BOTTOM], x];
}

/** Takes a block for a ball that got past. Returns whether the ball stays in play. */
function settle(draft: MutableGame, { x, y, adrift }: Ball): boolean {
  const side = y < GOAL_LINE ? TOP : y > HEIGHT - GOAL_LINE ? BOTTOM : null;
  if (side === null) {
    if (adrift >= SINKING_STEPS) draft.events.push({ kind: 'sunk', x, y });
    return adrift < SINKING_STEPS;
  }
  if (draft.winner !== null) return false;
  const { blocks } = draft;
  draft.blocks = bySide((each) => blocks[each] - Number(each === side));
  draft.events.push({ kind: 'block', side, x, y });
  if (draft.blocks[side] === 0) draft.winner = side === TOP ? BOTTOM : TOP;
  return false;
}

function serve(draft: MutableGame): void {
  const { balls, level, next } = draft;
  if (balls.length >= level.balls) return;
  draft.countdown = Math.max(0, draft.countdown - 1);
  if (draft.countdown > 0 || balls.some((ball) => overlap(ball, next))) return;
  balls.push(next);
  draft.events.push({ kind: 'serve', x: next.x, y: next.y });
  draft.next = waitingBall(level, draft.seed, next.id + 1);
  draft.countdown = Math.round(level.interval * STEPS_PER_SECOND);
}

/** The game one fixed step later. */
export function step(game: Game, controls: Controls): Game {
  if (game.winner !== null) return game;
  const balls = game.balls.map((ball) => ({ ...ball }));
  const draft: MutableGame = { ...game, tick: game.tick + 1, balls, events: [] };
  for (const side of SIDES) movePaddle(draft, side, controls[side]);
  for (const ball of balls) {
    ball.adrift++;
    ball.straight++;
    travel(draft, ball, 'x');
    travel(draft, ball, 'y');
  }
  draft.balls = balls.filter((ball) => settle(draft, ball));
  if (balls.length > 0 && draft.balls.length === 0) draft.countdown = Math.min(draft.countdown, SERVE_STEPS);
  if (draft.winner === null) serve(draft);
  return draft;
}
