/** Drawing helpers. Like the rest of this folder but main.ts, they run in a browser. */

export type Pen = CanvasRenderingContext2D;

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

export function newPen(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser has no canvas');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

/** Gives each pixel a new colour. Both coordinates are in heights of the canvas. */
export function shade(pen: Pen, colourAt: (x: number, y: number, old: Colour) => Colour): Pen {
  const { width, height } = pen.canvas;
  const image = pen.getImageData(0, 0, width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = image.data.subarray(4 * pixel, 4 * pixel + 4);
    const [x, y] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
    const next = colourAt(x / height, y / height, [red, green, blue, alpha / 255]);
    image.data.set([next[0], next[1], next[2], next[3] * 255], 4 * pixel);
  }
  pen.putImageData(image, 0, 0);
  return pen;
}

/** Frames side by side. Each is drawn for a time from 0 to 1, with a pen whose unit is the frame's side. */
export function flipbook(frames: number, side: number, draw: (pen: Pen, time: number) => void): Pen {
  const sheet = newPen(frames * side, side);
  for (let frame = 0; frame < frames; frame++) {
    const pen = newPen(side, side);
    pen.scale(side, side);
    draw(pen, frame / frames);
    sheet.drawImage(pen.canvas, frame * side, 0);
  }
  return sheet;
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from`, 1 at `to`, and an S-curve between. */
export function smooth(from: number, to: number, value: number): number {
  const share = Math.max(0, Math.min(1, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

export function blend(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2 | 3): number => mix(from[index], to[index], share);
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** The colour at `share` of the way along evenly spaced stops. */
export function ramp(stops: readonly [Colour, ...Colour[]], share: number): Colour {
  const place = Math.max(0, Math.min(1, share)) * (stops.length - 1);
  return blend(stops[Math.floor(place)] ?? stops[0], stops[Math.ceil(place)] ?? stops[0], place % 1);
}

/** A fixed number from 0 to 1 for each point of a lattice. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

/** Gradient noise from about -1 to 1. It has `cells` bumps to the unit and repeats with each unit, so it tiles and loops. */
function octave(x: number, y: number, cells: number, seed: number): number {
  const [column, row] = [Math.floor(x * cells), Math.floor(y * cells)];
  const [across, down] = [x * cells - column, y * cells - row];
  const corner = (right: number, below: number): number => {
    const angle = 2 * Math.PI * hash(wrap(column + right, cells), wrap(row + below, cells), seed);
    return Math.cos(angle) * (across - right) + Math.sin(angle) * (down - below);
  };
  const along = (below: number): number => mix(corner(0, below), corner(1, below), smooth(0, 1, across));
  return 1.5 * mix(along(0), along(1), smooth(0, 1, down));
}

export function noise(x: number, y: number, cells: number, seed: number, octaves: number = 1): number {
  let sum = 0;
  for (let level = 0; level < octaves; level++)
    sum += octave(x, y, cells * 2 ** level, seed + level) / 2 ** level;
  return sum;
}
