/** Draws the boards' art on a canvas, for the picture of a game. The style sheets in `ui/board` draw the same on the page. */
import { columnOf, endsOf, isUpright, rowOf, sameShip } from '../../engine/internal.ts';
import type { Chart, Fleet, Outcome, Square } from '../../engine/internal.ts';
import { coastsOf } from '../board/coasts.ts';
import { FIRE_SPAN, FRAMES, SHIP_MARGIN, SHIP_ROWS } from '../board/sprite-layout.ts';
import { loadSprite } from '../board/sprites.ts';

export type Pen = CanvasRenderingContext2D;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Art = Readonly<Record<'sea' | 'glints' | 'ships' | 'wrecks' | 'foam' | 'fire', HTMLImageElement>>;

export async function loadArt(): Promise<Art> {
  const [sea, glints, ships, wrecks, foam, fire] = await Promise.all([
    loadSprite('sea'),
    loadSprite('glints'),
    loadSprite('ships'),
    loadSprite('wrecks'),
    loadSprite('foam'),
    loadSprite('fire'),
  ]);
  return { sea, glints, ships, wrecks, foam, fire };
}

/** Runs `draw` with the origin at x, y and `unit` pixels to a unit, and then undoes all that it set. */
export function within(pen: Pen, x: number, y: number, unit: number, draw: () => void): void {
  pen.save();
  pen.transform(unit, 0, 0, unit, x, y);
  draw();
  pen.restore();
}

const GLINT_TILE = 320;

/** Fills the box with water, and keeps what `draw` adds inside it. */
function onWater(pen: Pen, art: Art, { x, y, width, height }: Box, draw: () => void): void {
  const shore = new Path2D();
  shore.roundRect(0, 0, width, height, 12);
  within(pen, x, y, 1, () => {
    Object.assign(pen, { shadowColor: '#06121f59', shadowBlur: 18, shadowOffsetY: 7 });
    pen.fill(shore);
    pen.shadowColor = 'transparent';
    pen.clip(shore);
    pen.drawImage(art.sea, 0, 0, width, height);
    const light = pen.createRadialGradient(
      0.42 * width,
      0.32 * height,
      0,
      width / 2,
      height / 2,
      0.8 * width,
    );
    light.addColorStop(0, '#48d0c830');
    light.addColorStop(0.45, '#17749f00');
    light.addColorStop(1, '#03275066');
    pen.fillStyle = light;
    pen.fill(shore);
    pen.globalAlpha = 0.26;
    for (let left = 0; left < width; left += GLINT_TILE)
      for (let top = 0; top < height; top += GLINT_TILE)
        pen.drawImage(art.glints, left, top, GLINT_TILE, GLINT_TILE);
    pen.globalAlpha = 1;
    draw();
  });
}

/** Like the marks below, it is drawn in squares, from the top left corner of its first. */
function drawShip(pen: Pen, sheet: HTMLImageElement, length: number): void {
  const [long, wide] = [length + 2 * SHIP_MARGIN, 1 + 2 * SHIP_MARGIN];
  const row = sheet.naturalHeight / SHIP_ROWS;
  pen.drawImage(
    sheet,
    0,
    (length - 1) * row,
    (long / wide) * row,
    row,
    -SHIP_MARGIN,
    -SHIP_MARGIN,
    long,
    wide,
  );
}

/** `variant` turns the foam and picks the frame of fire, so that a row of marks does not look stamped. */
function drawMiss(pen: Pen, art: Art, variant: number): void {
  pen.translate(0.5, 0.5);
  pen.rotate(2.4 * variant);
  pen.drawImage(art.foam, -0.5, -0.5, 1, 1);
}

function drawHit(pen: Pen, art: Art, variant: number): void {
  const glow = pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
  glow.addColorStop(0.2, '#ff6a1f');
  glow.addColorStop(0.55, '#d92d16');
  glow.addColorStop(0.84, '#a31710');
  glow.addColorStop(1, '#a3171000');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, 1, 1);
  const frame = art.fire.naturalHeight;
  const left = ((5 * variant) % FRAMES) * frame;
  pen.drawImage(art.fire, left, 0, frame, frame, 0, 1 - FIRE_SPAN, FIRE_SPAN, FIRE_SPAN);
}

export interface Waters {
  readonly size: number;
  readonly islands?: readonly Square[];
  readonly chart: Chart;
  /** Null for a fleet that was never revealed. */
  readonly fleet: Fleet | null;
}

export function drawBoard(pen: Pen, art: Art, box: Box, { size, islands, chart, fleet }: Waters): void {
  const cell = box.width / size;
  const at = (square: Square, draw: () => void): void =>
    within(pen, columnOf(square, size) * cell, rowOf(square, size) * cell, cell, draw);
  const drawShips = (ships: Fleet, sheet: HTMLImageElement): void => {
    for (const ship of ships)
      at(endsOf(ship)[0], () => {
        if (isUpright(ship)) pen.transform(0, 1, 1, 0, 0, 0);
        drawShip(pen, sheet, ship.length);
      });
  };
  onWater(pen, art, box, () => {
    pen.fillStyle = '#ffffff2b';
    for (let line = 1; line < size; line++) {
      pen.fillRect(Math.round(line * cell), 0, 1, box.height);
      pen.fillRect(0, Math.round(line * cell), box.width, 1);
    }
    at(0, () => {
      for (const { colour, path } of islands ? coastsOf(islands, size).layers : []) {
        pen.fillStyle = colour;
        pen.fill(new Path2D(path));
      }
    });
    drawShips(fleet?.filter((ship) => !chart.sunk.some((wreck) => sameShip(wreck, ship))) ?? [], art.ships);
    drawShips(chart.sunk, art.wrecks);
    for (const square of chart.misses) at(square, () => drawMiss(pen, art, square));
    for (const square of chart.hits) at(square, () => drawHit(pen, art, square));
  });
}

/** A solo hunt without its squares, since others have yet to hunt the same fleet. */
export interface Run {
  readonly outcomes: readonly Outcome[];
  readonly ships: readonly { readonly length: number; readonly sunk: boolean }[];
}

const RUN_PADDING = 32;
const LARGEST_MARK = 104;
const FLEET_HEIGHT = 68;

/** The shots in rows, to be read like words, above the fleet in a line. */
export function drawRun(pen: Pen, art: Art, box: Box, { outcomes, ships }: Run): void {
  const width = box.width - 2 * RUN_PADDING;
  const height = box.height - 3 * RUN_PADDING - FLEET_HEIGHT;
  let columns = Math.ceil(width / LARGEST_MARK);
  while ((Math.ceil(outcomes.length / columns) * width) / columns > height) columns++;
  const cell = width / columns;
  const top = RUN_PADDING + (height - Math.ceil(outcomes.length / columns) * cell) / 2;
  const gap = 0.5;
  const lineLength = ships.reduce((sum, { length }) => sum + length + gap, -gap);
  const unit = Math.min(FLEET_HEIGHT, width / lineLength);

  onWater(pen, art, box, () => {
    outcomes.forEach((outcome, index) => {
      const [x, y] = [RUN_PADDING + (index % columns) * cell, top + Math.floor(index / columns) * cell];
      within(pen, x + 0.06 * cell, y + 0.06 * cell, 0.88 * cell, () => {
        if (outcome === 'sunk') drawShip(pen, art.wrecks, 1);
        else (outcome === 'hit' ? drawHit : drawMiss)(pen, art, index);
      });
    });
    const band = FLEET_HEIGHT + 1.5 * RUN_PADDING;
    pen.fillStyle = '#bfeaff24';
    pen.fillRect(0, box.height - band, box.width, band);
    within(pen, (box.width - lineLength * unit) / 2, box.height - (band + unit) / 2, unit, () => {
      for (const { length, sunk } of ships) {
        drawShip(pen, sunk ? art.wrecks : art.ships, length);
        pen.translate(length + gap, 0);
      }
    });
  });
}
