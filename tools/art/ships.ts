/**
 * Paints the plans. The light comes from the top left, so that a ship mirrored in that diagonal, as an upright one is,
 * is lit like the rest.
 */
import { SHIP_MARGIN, SHIP_ROWS } from '../../src/ui/board/sprite-layout.ts';
import { blend, hash, newPen, noise, shade, smooth, type Pen } from './canvas.ts';
import { SHIP_PLANS, type Part } from './ship-plans.ts';

/** Pixels to a square in the finished sheet. Ships are painted twice as large. */
const SQUARE = 112;
const SCALE = (2 * SQUARE) / 100;
const ROW = 1 + 2 * SHIP_MARGIN;

function rowPen(length: number): Pen {
  return newPen(2 * SQUARE * (length + 2 * SHIP_MARGIN), 2 * SQUARE * ROW);
}

function toPlanUnits(pen: Pen): void {
  pen.setTransform(SCALE, 0, 0, SCALE, 2 * SQUARE * SHIP_MARGIN, SQUARE * ROW);
}

/** Lights the edges that face the light, or darkens those that face away: the part, less a shifted copy of itself. */
function bevel(pen: Pen, shape: Path2D, shift: number, colour: string): void {
  const rim = new Path2D('M-99-99H999V99H-99z');
  rim.addPath(shape, { e: shift, f: shift });
  pen.fillStyle = colour;
  pen.fill(rim, 'evenodd');
}

function paintPart(pen: Pen, { path, colour, height = 0, line, planked }: Part): void {
  const shape = new Path2D(path);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineJoin = pen.lineCap = 'round';
  pen.lineWidth = line ?? 0;
  if (line) return pen.stroke(shape);
  pen.save();
  pen.shadowColor = height ? '#06101ca0' : 'transparent';
  pen.shadowOffsetX = pen.shadowOffsetY = 0.6 * height * SCALE;
  pen.shadowBlur = 0.6 * height * SCALE;
  pen.fill(shape);
  pen.restore();

  pen.save();
  pen.clip(shape);
  for (let plank = -12; planked && plank < 12; plank++) {
    for (let board = 0; board < 14; board++) {
      pen.fillStyle = `rgb(90 50 10 / ${0.2 * hash(plank, board, 1)})`;
      pen.fillRect(34 * (board - hash(plank, 0, 2)), 3 * plank, 33.6, 2.7);
    }
  }
  if (height) {
    bevel(pen, shape, Math.min(1.7, 0.45 * height), '#ffffff90');
    bevel(pen, shape, -Math.min(2.2, 0.5 * height), '#0a1a2c60');
  }
  pen.restore();
  if (!height) return;
  pen.strokeStyle = '#101c28c0';
  pen.lineWidth = Math.min(1.1, 0.3 * height);
  pen.stroke(shape);
}

function paintShip(parts: readonly Part[], length: number): Pen {
  const pen = rowPen(length);
  toPlanUnits(pen);
  for (const part of parts) paintPart(pen, part);
  // Weathering, and more light on the near side than on the far one.
  return shade(pen, (x, y, [red, green, blue, alpha]) => {
    const light = 1 + 0.3 * (0.5 - y) + 0.045 * noise(x / 4, y / 2, 16, length, 3);
    return [red * light, green * light, blue * light, alpha];
  });
}

/** Lays the ship on a band of foam. A wreck's is brighter, so that it shows on the night sea. */
function launch(ship: Pen, length: number, isWreck: boolean): Pen {
  const pen = rowPen(length);
  pen.filter = `blur(${3.2 * SCALE}px)`;
  pen.drawImage(
    shade(copyOf(ship, length), (_x, _y, [, , , alpha]) => [0, 0, 0, smooth(0.7, 0.95, alpha)]).canvas,
    0,
    0,
  );
  pen.filter = 'none';
  shade(pen, (x, y, [, , , nearness]) => {
    const froth = noise(x / 2, y / 2, 22, 3, 2);
    const white = smooth(0.04, 0.3, nearness * (1 + 1.1 * froth)) * (isWreck ? 0.8 : 0.62);
    // Only the gap in a wreck shows what lies this far in.
    return blend([222, 244, 252, white], [8, 44, 70, 0.8], smooth(0.42, 0.55, nearness));
  });
  pen.drawImage(ship.canvas, 0, 0);
  return pen;
}

function copyOf(ship: Pen, length: number): Pen {
  const pen = rowPen(length);
  pen.drawImage(ship.canvas, 0, 0);
  return pen;
}

/** Burns the ship black and breaks its back. */
function wreckOf(ship: Pen, length: number): Pen {
  const { width, height } = ship.canvas;
  const middle = width / height / 2;
  const pen = rowPen(length);
  for (const side of [-1, 1]) {
    const half = shade(copyOf(ship, length), (x, y, [red, green, blue, alpha]) => {
      const tear =
        middle + 0.16 * (y - 0.5) + 0.045 * Math.abs(((y * 15) % 2) - 1) + 0.03 * noise(0.3, y, 9, length);
      const inside = side * (x - tear) - 0.03;
      const soot = smooth(-0.5, 0.6, noise(x / 4, y / 4, 14, 7, 3));
      const grey = 11 + ((red + green + blue) / 765) ** 1.5 * (118 - 80 * soot);
      const ember =
        smooth(0.035, 0, inside) * smooth(-0.4, 0.3, noise(x, y, 14, 5)) +
        smooth(0.82, 1.1, noise(x / 4, y / 4, 40, 9, 2));
      const [r, g, b] = blend(
        [grey, grey * 1.04, grey * 1.12, 1],
        [232, 92, 28, 1],
        0.85 * Math.min(1, ember),
      );
      return [r, g, b, alpha * smooth(0, 0.006, inside)];
    });
    // Each half swings about the break, by less on a long ship so that it stays in its squares.
    pen.setTransform(
      new DOMMatrix()
        .translate(width / 2, height / 2 - 0.035 * height)
        .rotate((side * 13) / (length + 0.5))
        .scale(0.97, 0.94),
    );
    pen.drawImage(half.canvas, -width / 2, -height / 2);
  }
  return pen;
}

function sheet(finish: (ship: Pen, length: number) => Pen): Pen {
  const pen = newPen(SQUARE * (SHIP_ROWS + 2 * SHIP_MARGIN), SQUARE * ROW * SHIP_ROWS);
  SHIP_PLANS.forEach((parts, row) => {
    const { canvas } = finish(paintShip(parts, row + 1), row + 1);
    pen.drawImage(canvas, 0, row * ROW * SQUARE, canvas.width / 2, canvas.height / 2);
  });
  return pen;
}

export const ships = (): Pen => sheet((ship, length) => launch(ship, length, false));

export const wrecks = (): Pen => sheet((ship, length) => launch(wreckOf(ship, length), length, true));

/** The ships' outlines without foam or shadow: the mask through which a hull is painted. */
export const hulls = (): Pen =>
  sheet((ship) => shade(ship, (_x, _y, [, , , alpha]) => [0, 0, 0, smooth(0.7, 0.95, alpha)]));
