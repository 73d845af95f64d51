import { seededRandom } from '../../src/engine/internal.ts';
import { FRAMES } from '../../src/ui/board/sprite-layout.ts';
import { blend, flipbook, hash, mix, newPen, noise, ramp, shade, smooth, wrap, type Pen } from './canvas.ts';

const FOAM = [240, 251, 255] as const;

/** The bright net that ripples cast: the edges of a Voronoi pattern, bent by noise. From 0 to 1, and it tiles. */
function ripples(x: number, y: number, seed: number): number {
  const [COLUMNS, ROWS] = [4, 7];
  const u = (x + 0.06 * noise(x, y, 4, seed, 2)) * COLUMNS;
  const v = (y + 0.05 * noise(x, y, 5, seed + 9, 2)) * ROWS;
  const distances = [-1, 0, 1].flatMap((right) =>
    [-1, 0, 1].map((below) => {
      const [column, row] = [Math.floor(u) + right, Math.floor(v) + below];
      const offset = (axis: number): number => hash(wrap(column, COLUMNS), wrap(row, ROWS), seed + axis);
      return Math.hypot(column + offset(0) - u, row + offset(1) - v);
    }),
  );
  const [nearest = 0, next = 0] = distances.sort((a, b) => a - b);
  const line = 0.65 * smooth(0.075, 0, next - nearest) + 0.35 * smooth(0.3, 0, next - nearest) ** 2;
  return line * smooth(-0.35, 0.6, noise(x, y, 4, seed + 20));
}

/** An opaque tile of open water. */
export function sea(): Pen {
  const swell = (x: number, y: number): number => noise(x + 0.04 * noise(x, y, 3, 7), 2 * y, 5, 1, 3);
  return shade(newPen(512, 512), (x, y) => {
    const slope = swell(x + 0.002, y + 0.003) - swell(x - 0.002, y - 0.003);
    const depth = ramp(
      [
        [14, 98, 146, 1],
        [23, 121, 164, 1],
        [38, 146, 180, 1],
      ],
      0.5 + 0.16 * noise(x, y, 2, 4, 2) + 1.15 * slope,
    );
    return blend(depth, [150, 222, 236, 1], 0.1 * ripples(x, y, 30) + 0.16 * smooth(0.2, 0.45, slope));
  });
}

/** A clear tile of light, which drifts over the sea. */
export function glints(): Pen {
  return shade(newPen(320, 320), (x, y) => [200, 240, 250, 0.75 * ripples(x, y, 60)]);
}

/** What a miss leaves: a ring of foam round darker water. */
export function foam(): Pen {
  return shade(newPen(128, 128), (x, y) => {
    const radius = Math.hypot(x - 0.5, y - 0.5) + 0.016 * noise(x, y, 7, 3, 2);
    const froth = noise(x, y, 16, 5, 2);
    const ring = smooth(0.062, 0.03, Math.abs(radius - 0.18) + 0.018 * froth);
    const wash = smooth(0.17, 0.02, Math.abs(radius - 0.2)) * smooth(-0.3, 0.8, froth);
    const ripple = smooth(0.024, 0.006, Math.abs(radius - 0.335)) * smooth(-0.35, 0.2, noise(x, y, 6, 8));
    const white = Math.min(1, ring + 0.45 * wash + 0.6 * ripple);
    const dark = 0.42 * smooth(0.42, 0.12, radius);
    const alpha = white + dark * (1 - white);
    const [red, green, blue] = blend([4, 40, 72, 1], [...FOAM, 1], white / (alpha || 1));
    return [red, green, blue, alpha];
  });
}

/** A column of spray that rises from the middle of the frame and falls back, inside a spreading ring. */
export function plume(): Pen {
  return flipbook(FRAMES, 192, (pen, start) => {
    const time = start + 0.5 / FRAMES;
    shade(pen, (x, y) => {
      const radius = Math.hypot(x - 0.5, y - 0.5) + 0.012 * noise(x, y, 12, 2, 2);
      const ring = smooth(0.022, 0.004, Math.abs(radius - mix(0.05, 0.36, Math.sqrt(time))));
      const boil = smooth(0.07 + 0.1 * Math.sqrt(time), 0.05, radius + 0.03 * noise(x, y, 20, 6));
      return [...FOAM, Math.min(1, 0.8 * ring + 1.3 * boil) * (1 - time) ** 1.2];
    });
    const random = seededRandom(4);
    for (let drop = 0; drop < 640; drop++) {
      // The highest drops go straight up, and the lowest fly outwards.
      const [lift, heading, speed, size] = [random(), 2 * Math.PI * random(), random(), random()];
      const flown = time / mix(0.6, 1, lift);
      if (flown >= 1) continue;
      const spread = mix(0.36, 0.12, Math.sqrt(lift)) * speed * Math.sqrt(flown) + 0.015;
      const height = 0.4 * lift ** 1.3 * Math.sin(Math.PI * flown ** 0.62);
      const [across, down] = [Math.cos(heading) * spread, Math.sin(heading) * spread];
      const [red, green, blue] = blend(
        [255, 255, 255, 1],
        [150, 205, 230, 1],
        smooth(-0.3, 1.4, Math.cos(heading) * speed),
      );
      pen.fillStyle = `rgb(${red} ${green} ${blue} / ${0.9 * smooth(1, 0.6, flown)})`;
      pen.beginPath();
      const radius = mix(0.004, 0.024, size ** 2 * (1 - 0.75 * speed)) * (1 - 0.5 * flown);
      pen.ellipse(0.5 + across, 0.5 + 0.8 * down - height, radius, 1.5 * radius, 0, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}
