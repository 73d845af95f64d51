import { speedOf } from './ball.ts';
import type { Frame } from './clock.ts';
import {
  BALL_RADIUS,
  BLOCK_DEPTH,
  inFrom,
  PADDLE_DEPTH,
  paddleBox,
  SIDES,
  STEPS_PER_SECOND,
  TOP,
  WIDTH,
  type Box,
  type Point,
  type Side,
} from './field.ts';
import { secondsToNextBall, SERVE_STEPS, type Game, type GameEvent } from './game.ts';
import type { Palette } from './palette.ts';
import { disc, type Context } from './scenery.ts';

/** An event that is still to be seen, and how far it has faded, from 0 to 1. */
export type Effect = GameEvent & { readonly age: number };

const WARNING_STEPS = 2 * SERVE_STEPS;
const SHARDS = 12;

function colourOf(side: Side, palette: Palette): string {
  return side === TOP ? palette.top : palette.bottom;
}

function roundedBox(context: Context, { x, y, width, height }: Box, radius: number): void {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, radius);
  context.fill();
}

/** The blocks that are left spread out to fill the row, so that a ball always has one to break. */
function drawBlocks(context: Context, side: Side, blocks: number, effects: readonly Effect[]): void {
  const blow = effects.findLast((effect) => effect.kind === 'block' && effect.side === side);
  const gap = blow ? (1 - blow.age) ** 3 : 0;
  const broken = blow ? Math.floor((blow.x / WIDTH) * (blocks + 1)) : 0;
  const width = (WIDTH - 0.12) / (blocks + gap);
  const [y, height] = [inFrom(side, BLOCK_DEPTH / 2 + 0.06), BLOCK_DEPTH - 0.12];
  context.globalAlpha = 0.8;
  for (let block = 0; block < blocks; block++) {
    const x = 0.06 + (block + 0.5 + (block >= broken ? gap : 0)) * width;
    roundedBox(context, { x, y, width: width - 0.12, height }, 0.14);
  }
  context.globalAlpha = 1;
}

/** The next ball shows where it will start and which way it will go. */
function drawWaitingBall(context: Context, game: Game, palette: Palette): void {
  const { next, countdown } = game;
  if (secondsToNextBall(game) === null || countdown > WARNING_STEPS || game.winner !== null) return;
  context.save();
  context.translate(next.x, next.y);
  context.strokeStyle = context.fillStyle = palette.brass;
  context.lineWidth = 0.1;
  disc(context, 0, 0, BALL_RADIUS);
  context.fill();
  context.beginPath();
  context.arc(0, 0, 0.55, -Math.PI / 2, Math.PI * ((2 * countdown) / WARNING_STEPS - 0.5));
  context.stroke();
  context.rotate(Math.atan2(next.dy, next.dx));
  context.stroke(new Path2D('M.8 0h.8m-.28-.24l.28.24l-.28.24'));
  context.restore();
}

function drawEffect(context: Context, effect: Effect, palette: Palette): void {
  const { x, y, kind, age } = effect;
  const spread = 1 - (1 - age) ** 3;
  context.strokeStyle = context.fillStyle =
    'side' in effect ? colourOf(effect.side, palette) : kind === 'crate' ? palette.crate : palette.ink;
  context.globalAlpha = (1 - age) * (kind === 'bounce' ? 0.25 : 0.9);
  context.lineWidth = 0.07;
  disc(context, x, y, BALL_RADIUS + spread * (kind === 'block' ? 2.6 : 0.7));
  context.stroke();
  if (kind === 'block' || kind === 'crate')
    for (let shard = 0; shard < SHARDS; shard++) {
      const angle = shard * 2.4 + x;
      const reach = spread * (kind === 'block' ? 1.1 : 0.5) * (1 + (shard % 3));
      const size = 0.34 * (1 - age);
      context.fillRect(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, size, size);
    }
  context.globalAlpha = 1;
}

/** All that moves. */
export function drawPlay(
  context: Context,
  { before, game, blend }: Frame,
  effects: readonly Effect[],
  palette: Palette,
): void {
  const between = (from: number, to: number): number => from + (to - from) * blend;
  context.lineCap = 'round';
  for (const effect of effects) drawEffect(context, effect, palette);
  for (const side of SIDES) {
    context.fillStyle = colourOf(side, palette);
    drawBlocks(context, side, game.blocks[side], effects);
    const paddle = paddleBox(
      side,
      between(before.paddles[side], game.paddles[side]),
      game.level.paddleLength,
    );
    roundedBox(context, paddle, PADDLE_DEPTH * 0.4);
    context.fillStyle = '#fff7';
    roundedBox(context, { ...paddle, width: paddle.width - 0.5, height: 0.1 }, 0.05);
  }
  drawWaitingBall(context, game, palette);
  context.fillStyle = palette.ink;
  for (const ball of game.balls) {
    const from: Point = before.balls.find(({ id }) => id === ball.id) ?? ball;
    const [x, y] = [between(from.x, ball.x), between(from.y, ball.y)];
    // The wake reaches back no further than the last bounce.
    const wake = (Math.min(ball.straight, 14) * speedOf(ball, game.level)) / STEPS_PER_SECOND;
    const angle = Math.atan2(ball.dy, ball.dx);
    context.globalAlpha = 0.18;
    context.beginPath();
    context.arc(x, y, BALL_RADIUS, angle - Math.PI / 2, angle + Math.PI / 2);
    context.lineTo(x - ball.dx * wake, y - ball.dy * wake);
    context.fill();
    context.globalAlpha = 1;
    disc(context, x, y, BALL_RADIUS);
    context.fill();
  }
}
