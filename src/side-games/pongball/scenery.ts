import { HEIGHT, squareBox, WIDTH } from './field.ts';
import type { Game } from './game.ts';
import type { Palette } from './palette.ts';

export type Pen = CanvasRenderingContext2D;

export function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function drawSea(pen: Pen, palette: Palette): void {
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  const water = pen.createRadialGradient(x, y, 2, x, y, HEIGHT * 0.65);
  water.addColorStop(0, palette.sea);
  water.addColorStop(1, palette.deep);
  pen.fillStyle = water;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeStyle = palette.line;
  pen.lineWidth = 0.04;
  disc(pen, x, y, 4.5);
  for (let line = 3; line < HEIGHT; line += 3) {
    pen.moveTo(line, 0);
    pen.lineTo(line, HEIGHT);
    pen.moveTo(0, line);
    pen.lineTo(WIDTH, line);
  }
  pen.stroke();
}

const CRATE = 'M-.44-.44h.88v.88h-.88z';
const PLANKS = 'M-.3-.3h.6v.6h-.6zl.6.6m0-.6l-.6.6';
const ROCK = 'M-.36-.5h.7l.16.18v.68l-.14.14h-.68l-.18-.16v-.7z';
const FACETS = 'M-.36-.5l.18.3l.36-.04l.32-.08M.18-.24l.04.4l.14.34M.22.16l-.42.06l-.3.12M-.2.22l.02-.42';

/** All that stands still, which is drawn again only when a crate breaks. */
export function drawScenery(pen: Pen, { level, crates }: Game, palette: Palette): void {
  drawSea(pen, palette);
  pen.lineJoin = 'round';
  pen.strokeStyle = palette.outline;
  pen.lineWidth = 0.05;
  const kinds = [
    [level.rocks, palette.rock, new Path2D(ROCK), new Path2D(FACETS)],
    [crates, palette.crate, new Path2D(CRATE), new Path2D(PLANKS)],
  ] as const;
  for (const [squares, colour, shape, detail] of kinds)
    for (const square of squares) {
      const { x, y } = squareBox(square);
      pen.save();
      pen.translate(x, y);
      pen.rotate((square * Math.PI) / 2);
      pen.fillStyle = colour;
      pen.fill(shape);
      pen.stroke(shape);
      pen.globalAlpha = 0.4;
      pen.stroke(detail);
      pen.restore();
    }
  pen.strokeStyle = palette.brass;
  for (const { x, y } of level.buoys.map(squareBox)) {
    disc(pen, x, y, 0.14);
    pen.stroke();
  }
}
