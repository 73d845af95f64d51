import { seededRandom } from '../../src/engine/internal.ts';
import { driven, envelope, filter, glide, mix, noise, reverberant, TAU, times, tone } from './signal.ts';
import type { Layer, Signal } from './signal.ts';

/** A bubble rings at a pitch set by its size, which rises as it nears the surface. */
function bubble(hertz: number, seconds: number): Signal {
  const pitch: Signal = (time) => hertz * (1 + 0.2 * Math.min(6, time / seconds));
  return times(tone(pitch), envelope(0.003, seconds));
}

/** Small events strewn between two times, growing fainter. `make` is given a random number. */
function scatter(
  seed: number,
  count: number,
  from: number,
  to: number,
  make: (draw: number) => Signal,
): Signal {
  const random = seededRandom(seed);
  return mix(
    ...Array.from({ length: count }, (_, index): Layer => {
      const progress = (index + random()) / count;
      return [make(random()), (0.4 + 0.6 * random()) * (1 - 0.8 * progress), from + (to - from) * progress];
    }),
  );
}

/** A struck plate or plank: unrelated modes, the higher ones dying first. */
function struck(hertz: number, ratios: readonly number[], seconds: number): Signal {
  return mix(
    ...ratios.map((ratio): Layer => {
      const mode: Signal = (time) => Math.sin(TAU * hertz * ratio * time);
      return [times(mode, envelope(0.0015, seconds / ratio ** 0.7)), 1 / ratio];
    }),
  );
}

const PLATE = [1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43];

function blast(seed: number, seconds: number): Signal {
  const roar = filter('low', filter('low', noise(seed), glide(3000, 430, seconds * 0.5)), 2400);
  const thump = tone(glide(190, 52, seconds * 0.4));
  return driven(
    mix(
      [times(roar, envelope(0.004, seconds, 0.02)), 3.6],
      [times(thump, envelope(0.004, seconds * 0.9)), 0.7],
    ),
    1.7,
  );
}

/** The slap on the surface, the gulp of the cavity closing, and spray falling back. */
export function splash(): Signal {
  const spray = filter('low', filter('band', noise(2), glide(1500, 3400, 0.12), 0.8), 4500);
  return mix(
    [times(filter('band', noise(1), glide(1900, 700, 0.04), 0.9), envelope(0.006, 0.035)), 1.5],
    [bubble(310, 0.04), 0.42, 0.025],
    [bubble(520, 0.028), 0.2, 0.075],
    [times(spray, envelope(0.06, 0.1, 0.02)), 0.95, 0.035],
    [scatter(3, 22, 0.1, 0.46, (draw) => bubble(850 * 3.2 ** draw, 0.013 - 0.008 * draw)), 0.24],
  );
}

/** A crack, a fireball, the ring of the hull, and debris. */
export function explosion(): Signal {
  const debris = (draw: number): Signal =>
    times(filter('band', noise(draw * 1e6), 900 + 1700 * draw, 3), envelope(0.002, 0.012));
  const dry = mix(
    [times(filter('band', noise(4), 2200, 0.6), envelope(0.002, 0.014)), 0.7],
    [blast(5, 0.16), 1],
    [struck(283, PLATE, 0.17), 0.2, 0.004],
    [scatter(6, 16, 0.12, 0.6, debris), 0.8],
  );
  return reverberant(dry, 0.1, 0.7);
}

/** Steel under strain slips and catches: an unsteady buzz, heard through the resonances of the hull. */
function groan(seed: number, from: number, to: number, resonance: number): Signal {
  const wander = filter('low', noise(seed), 11);
  const pitch = glide(from, to, 0.8);
  const buzz = tone(
    (time) => pitch(time) * (1 + 1.3 * wander(time)),
    Array.from({ length: 22 }, (_, index) => 1 / (index + 1) ** 0.7),
  );
  let current = 0;
  const hull = mix(
    ...[1, 1.63, 2.7].map((ratio): Layer => {
      const sweep = glide(resonance * ratio, resonance * ratio * 0.62, 1);
      return [filter('band', () => current, sweep, 6), 1 / ratio ** 0.6];
    }),
  );
  return (time) => {
    current = buzz(time);
    return hull(time);
  };
}

/** Two blasts, the hull groaning as it goes down, and the sea closing over it. */
export function sinking(): Signal {
  const wash = filter('low', filter('band', noise(11), glide(1800, 450, 0.7), 0.8), 2200);
  const dry = mix(
    [blast(7, 0.12), 0.85],
    [blast(8, 0.2), 0.7, 0.17],
    [struck(174, PLATE, 0.45), 0.2, 0.17],
    [times(groan(9, 138, 62, 620), envelope(0.25, 0.3, 0.6)), 0.95, 0.3],
    [times(groan(10, 205, 104, 880), envelope(0.25, 0.22, 0.2)), 0.3, 0.7],
    [times(wash, envelope(0.5, 0.35, 0.2)), 0.5, 0.55],
    [scatter(12, 26, 1.05, 1.95, (draw) => bubble(260 * 3 ** draw, 0.035 - 0.02 * draw)), 0.34],
  );
  return reverberant(dry, 0.14, 1);
}

/** A wooden piece set down on a chart table. */
export function knock(): Signal {
  return mix(
    [struck(430, [1, 1.72, 2.61, 3.9], 0.02), 1],
    [times(tone(glide(240, 170, 0.02)), envelope(0.002, 0.02)), 0.5],
    [times(filter('band', noise(13), 1500), envelope(0.001, 0.005)), 0.7],
  );
}
