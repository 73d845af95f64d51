import { HEIGHT, squareBox, WIDTH } from './field.ts';
import type { Game } from './game.ts';
import type { Palette } from './palette.ts';

export type Context = CanvasRenderingContext2D;

export function disc(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

function drawSea(context: Context, palette: Palette): void {
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  const water = context.createRadialGradient(x, y, 2, x, y, HEIGHT * 0.65);
  water.addColorStop(0, palette.sea);
  water.addColorStop(1, palette.deep);
  context.fillStyle = water;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.strokeStyle = palette.line;
  context.lineWidth = 0.04;
  disc(context, x, y, 4.5);
  for (let line = 3; line < HEIGHT; line += 3) {
    context.moveTo(line, 0);
    context.lineTo(line, HEIGHT);
    context.moveTo(0, line);
    context.lineTo(WIDTH, line);
  }
  context.stroke();
}

const CRATE = 'M-.44-.44h.88v.88h-.88z';
const PLANKS = 'M-.3-.3h.6v.6h-.6zl.6.6m0-.6l-.6.6';
const ROCK = 'M-.36-.5h.7l.16.18v.68l-.14.14h-.68l-.18-.16v-.7z';
const FACETS = 'M-.36-.5l.18.3l.36-.04l.32-.08M.18-.24l.04.4l.14.34M.22.16l-.42.06l-.3.12M-.2.22l.02-.42';

/** All that stands still, which is drawn again only when a crate breaks. */
export function drawScenery(context: Context, { level, crates }: Game, palette: Palette): void {
  drawSea(context, palette);
  context.lineJoin = 'round';
  context.strokeStyle = palette.outline;
  context.lineWidth = 0.05;
  const kinds = [
    [level.rocks, palette.rock, new Path2D(ROCK), new Path2D(FACETS)],
    [crates, palette.crate, new Path2D(CRATE), new Path2D(PLANKS)],
  ] as const;
  for (const [squares, colour, shape, detail] of kinds)
    for (const square of squares) {
      const { x, y } = squareBox(square);
      context.save();
      context.translate(x, y);
      context.rotate((square * Math.PI) / 2);
      context.fillStyle = colour;
      context.fill(shape);
      context.stroke(shape);
      context.globalAlpha = 0.4;
      context.stroke(detail);
      context.restore();
    }
  context.strokeStyle = palette.brass;
  for (const { x, y } of level.buoys.map(squareBox)) {
    disc(context, x, y, 0.14);
    context.stroke();
  }
}
