/** Paints the campaign's chart: green home waters in the south, reefs in the middle and ice in the north. */
import { CHART_SHAPE, ROUTE } from '../../src/ui/campaign/route.ts';
import { blend, newPen, noise, ramp, shade, smooth, type Colour, type Pen } from './canvas.ts';

const HEIGHT = 1040;
const WIDTH = HEIGHT * CHART_SHAPE;

/** In the route's units. An atoll is hollow. */
type Land = readonly [x: number, y: number, across: number, down: number, peak: number, kind?: 'atoll'];

// prettier-ignore
const LANDS: readonly Land[] = [
  [-3, 72, 13, 15, 1], [14, 67, 15, 6.5, 0.9], [30, 70, 9, 6, 0.7], [15, 102, 15, 9, 0.8], [74, 101, 13, 8, 0.8],
  [103, 99, 10, 11, 0.9], [44, 65, 4, 3.6, 0.45], [55, 72, 3.4, 3, 0.4], [75, 66.5, 7, 6, 0.4, 'atoll'], [102, 76, 6, 5, 0.5],
  [96, 43, 14, 11, 1.1], [29, 40, 11, 7.5, 0.9], [46, 39.5, 3, 2.6, 0.4], [-1, 39, 6, 6, 0.5], [58, 33, 5.5, 4.5, 0.7],
  [2, 3, 19, 16, 1.3], [28, -2, 16, 9, 1.1], [69, 2, 12, 11, 1.2], [101, 1, 12, 11, 1.3], [99, 26, 4, 4, 0.5],
];

/** From here on, both coordinates are in heights of the chart. */
const STOPS = ROUTE.map(([x, y]) => [(CHART_SHAPE * x) / 100, y / 100] as const);

function fromRoute(x: number, y: number): number {
  const fromLegs = STOPS.slice(1).map(([toX, toY], index) => {
    const [fromX, fromY] = STOPS[index] ?? [toX, toY];
    const [across, down] = [toX - fromX, toY - fromY];
    const share = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2);
    const along = Math.max(0, Math.min(1, share));
    return Math.hypot(x - fromX - along * across, y - fromY - along * down);
  });
  return Math.min(...fromLegs);
}

/** Above 0 is land. */
function heightAt(x: number, y: number): number {
  const [u, v] = [x + 0.04 * noise(x, y, 9, 11, 4), y + 0.034 * noise(x, y, 9, 21, 4)];
  const rises = LANDS.map(([left, top, across, down, peak, kind]) => {
    const radius = Math.hypot(((100 * u) / CHART_SHAPE - left) / across, (100 * v - top) / down);
    if (kind === 'atoll') return Math.max(radius < 0.75 ? -0.1 : -1, 0.07 - 0.75 * Math.abs(radius - 0.75));
    return radius < 1 ? peak * (1 - radius) : ((1 - radius) * Math.min(across, down)) / 11;
  });
  const rise = Math.max(-1, ...rises);
  const ridges = 0.55 - Math.abs(noise(x, y, 14, 31, 4));
  const rough = 0.06 * noise(x, y, 22, 41, 4) + 0.3 * smooth(0.08, 0.7, rise) * ridges;
  return rise + rough - 0.3 * smooth(0.05, 0.012, fromRoute(x, y));
}

// prettier-ignore
const GROUND = {
  south: [[128, 176, 92, 1], [84, 148, 78, 1], [52, 116, 66, 1], [74, 116, 70, 1], [138, 140, 104, 1]],
  middle: [[160, 190, 92, 1], [70, 150, 72, 1], [36, 112, 62, 1], [92, 108, 66, 1], [132, 104, 82, 1]],
  north: [[116, 138, 122, 1], [128, 138, 146, 1], [214, 226, 236, 1], [240, 246, 250, 1], [252, 253, 255, 1]],
} as const;

function landColour(x: number, y: number, height: number, slope: number, cold: number): Colour {
  const warm = blend(ramp(GROUND.middle, height), ramp(GROUND.south, height), smooth(0.55, 0.7, y));
  const woods =
    smooth(0, 0.35, noise(x, y, 20, 51, 2)) * smooth(0.07, 0.14, height) * smooth(0.8, 0.5, height);
  const wooded = blend(warm, [26, 84, 52, 1], woods * (0.42 + 0.4 * noise(x, y, 150, 52)));
  const beach = blend([244, 228, 176, 1], [196, 202, 200, 1], cold);
  const ground = blend(
    beach,
    blend(wooded, ramp(GROUND.north, 1.25 * height), cold),
    smooth(0.04, 0.065, height),
  );
  const light = Math.max(-1, Math.min(1, 15 * slope)) * smooth(0.02, 0.12, height);
  return light > 0
    ? blend(ground, [255, 248, 214, 1], 0.32 * light)
    : blend(ground, [16, 38, 70, 1], -0.42 * light);
}

function seaColour(x: number, y: number, depth: number, cold: number): Colour {
  const open = ramp(
    [
      [17, 62, 106, 1],
      [17, 92, 142, 1],
      [20, 124, 164, 1],
      [23, 116, 162, 1],
    ],
    y,
  );
  const shallows = blend([92, 214, 200, 1], [104, 172, 196, 1], cold);
  const water = blend(
    blend(open, [8, 52, 100, 1], 0.3 * smooth(0.3, 0.9, depth)),
    shallows,
    0.85 * smooth(0.36, -0.05, depth) ** 1.5,
  );
  const soundings = Math.max(...[0.16, 0.3].map((level) => smooth(0.008, 0.002, Math.abs(depth - level))));
  const surf = smooth(0.03, 0.012, depth + 0.014 * noise(x, y, 70, 61));
  const floes = smooth(0.6, 0.64, noise(x, y, 38, 71, 2) * smooth(0.6, 0.15, depth)) * cold ** 3;
  const white = 0.16 * soundings + 0.85 * surf + 0.85 * floes;
  return blend(water, [240, 251, 255, 1], Math.min(1, white));
}

/** A compass rose, with its bearings ruled across the whole sea. */
function drawBearings(pen: Pen, x: number, y: number, radius: number): void {
  pen.translate(x * HEIGHT, y * HEIGHT);
  for (let point = 0; point < 16; point++) {
    const reach = radius * HEIGHT * (point % 4 === 0 ? 1 : point % 2 === 0 ? 0.66 : 0.42);
    pen.strokeStyle = '#ffffff17';
    pen.stroke(new Path2D(`M0 0V${-2 * WIDTH}`));
    for (const side of [-1, 1]) {
      pen.fillStyle = side < 0 ? '#fbf3dcd0' : '#e3a433d0';
      pen.fill(new Path2D(`M0 0L${side * 0.15 * reach} ${-0.2 * reach}L0 ${-reach}z`));
    }
    pen.rotate(Math.PI / 8);
  }
  pen.strokeStyle = '#fbf3dc90';
  for (const share of [0.72, 0.8]) {
    pen.beginPath();
    pen.arc(0, 0, share * radius * HEIGHT, 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.resetTransform();
}

export function campaignChart(): Pen {
  const heights = Float32Array.from({ length: WIDTH * HEIGHT }, (_, pixel) =>
    heightAt((pixel % WIDTH) / HEIGHT, Math.floor(pixel / WIDTH) / HEIGHT),
  );
  const sample = (x: number, y: number, shift: number = 0): number => {
    const inside = (value: number, most: number): number =>
      Math.max(0, Math.min(most - 1, Math.floor(value * HEIGHT) + shift));
    return heights[inside(y, HEIGHT) * WIDTH + inside(x, WIDTH)] ?? 0;
  };
  const coldAt = (x: number, y: number): number => smooth(0.39, 0.27, y + 0.03 * noise(x, y, 6, 81));

  const pen = shade(newPen(WIDTH, HEIGHT), (x, y) => seaColour(x, y, -sample(x, y), coldAt(x, y)));
  pen.lineWidth = 1.4;
  drawBearings(pen, 0.94, 0.41, 0.052);
  return shade(pen, (x, y, sea) => {
    const height = sample(x, y);
    if (height < -0.005) return sea;
    const land = landColour(x, y, height, sample(x, y, 1) - sample(x, y, -1), coldAt(x, y));
    return blend(sea, land, smooth(-0.005, 0.005, height));
  });
}
