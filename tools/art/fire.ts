import { seededRandom } from '../../src/engine/internal.ts';
import { FIRE_SPAN, FRAMES } from '../../src/ui/board/sprite-layout.ts';
import { blend, flipbook, mix, noise, ramp, shade, smooth, type Colour, type Pen } from './canvas.ts';

/** From the coolest edge of a flame to its heart. */
const HEAT: [Colour, ...Colour[]] = [
  [150, 24, 10, 1],
  [240, 84, 16, 1],
  [255, 150, 28, 1],
  [255, 208, 70, 1],
  [255, 243, 176, 1],
  [255, 254, 240, 1],
];

/** Lays `top`, at this opacity, over a colour that may be clear itself. */
function over(top: Colour, opacity: number, under: Colour): Colour {
  const alpha = opacity + under[3] * (1 - opacity);
  const [red, green, blue] = blend(under, top, opacity / (alpha || 1));
  return [red, green, blue, alpha];
}

/** How deep inside the flame a point of the square is: a drop's shape, torn by noise that climbs one period in a loop. */
function flameAt(x: number, y: number, time: number): number {
  const rise = 0.66 - y;
  const across = x - 0.5 + 0.1 * smooth(-0.1, 0.6, rise) * noise(x * 0.7, y * 0.6 + time, 3, 11);
  const body = 1 - Math.hypot(across / (0.3 - 0.13 * smooth(0, 0.6, rise)), rise / (rise > 0 ? 0.66 : 0.2));
  const tongues =
    0.32 - Math.abs(noise(across * 1.25, y * 0.42 + time, 4, 17)) + 0.2 * noise(x, y * 0.7 + time, 9, 19);
  return body + (0.1 + 1.05 * smooth(-0.1, 0.45, rise)) * tongues * smooth(-0.45, 0.1, body);
}

/** A fire that burns for ever, under smoke that leans with the wind. */
export function fire(): Pen {
  return flipbook(FRAMES, 144, (pen, time) =>
    shade(pen, (u, v) => {
      const [x, y] = [u * FIRE_SPAN, v * FIRE_SPAN - (FIRE_SPAN - 1)];
      const rise = 0.55 - y;
      const billow = noise(x - 0.5 * rise, y + time, 4, 23, 2);
      const offAxis = Math.abs(x - 0.5 - 0.55 * Math.max(0, rise) ** 1.5) / (0.24 + 0.2 * Math.max(0, rise));
      const thickness =
        smooth(1.15, 0.3, offAxis + 0.4 * billow) * smooth(-0.05, 0.25, rise) * smooth(1.05, 0.55, rise);
      const grey = 38 + 26 * billow + 26 * rise;
      const depth = flameAt(x, y, time);
      const heat = ramp(HEAT, 0.12 + 0.95 * depth * mix(0.45, 1, smooth(0.1, 0.68, y)));
      return over(heat, smooth(-0.03, 0.05, depth), [grey, grey, grey + 4, 0.72 * thickness]);
    }),
  );
}

/** A fireball that swells and cools to smoke, with sparks. */
export function blast(): Pen {
  return flipbook(FRAMES, 192, (pen, start) => {
    const time = start + 0.5 / FRAMES;
    const size = 0.31 * (1 - (1 - time) ** 5) + 0.05 * time;
    shade(pen, (x, y) => {
      const [across, down] = [(x - 0.5) / size, (y - 0.5 + 0.05 * time ** 2) / size];
      const lumps =
        Math.abs(noise(across / 4, down / 4 + 0.08 * time, 6, 31)) +
        0.4 * noise(across / 4, down / 4, 14, 37, 2);
      const depth = 0.78 - Math.hypot(across, down) + 0.3 * lumps;
      const heat = 1.15 * Math.max(0, depth) ** 0.7 + 0.22 * lumps + 0.42 - 1.75 * time;
      const grey = 40 + 45 * lumps;
      const body = blend([grey, grey, grey, 1], ramp(HEAT, heat), smooth(-0.15, 0.1, heat));
      const glow = 0.75 * smooth(0.48, 0, Math.hypot(x - 0.5, y - 0.5)) * smooth(0.4, 0, time);
      return over(body, smooth(0, 0.1 + 0.5 * time ** 2, depth) * smooth(1.02, 0.45, time), [
        255,
        190,
        90,
        glow,
      ]);
    });
    const random = seededRandom(9);
    pen.lineCap = 'round';
    for (let spark = 0; spark < 34; spark++) {
      const [heading, reach, life] = [
        2 * Math.PI * random(),
        mix(0.3, 0.48, random()),
        mix(0.5, 0.95, random()),
      ];
      if (time >= life) continue;
      const at = (moment: number): [number, number] => {
        const distance = reach * (1 - (1 - moment / life) ** 2.5);
        return [0.5 + Math.cos(heading) * distance, 0.5 + Math.sin(heading) * distance];
      };
      const [red, green, blue] = ramp(HEAT, 1 - 0.7 * (time / life));
      pen.strokeStyle = `rgb(${red} ${green} ${blue})`;
      pen.lineWidth = 0.014 * (1.1 - time / life);
      pen.beginPath();
      pen.moveTo(...at(Math.max(0, time - 0.07)));
      pen.lineTo(...at(time));
      pen.stroke();
    }
  });
}
