import { seededRandom } from '../../src/engine/internal.ts';
import { driven, envelope, filter, glide, mix, noise, resonant, reverberant } from './signal.ts';
import { TAU, times, tone, wander, type Layer, type Signal } from './signal.ts';

/** Within a tenth of 1, so that each take has a size of its own. */
function sizeOf(seed: number): number {
  return 1 + 0.1 * noise(seed)(0);
}

/** A bubble rings at a pitch set by its size, which rises as it nears the surface. */
function bubble(hertz: number, seconds: number): Signal {
  const pitch: Signal = (time) => hertz * (1 + 0.1 * Math.min(6, time / seconds));
  return times(tone(pitch), envelope(0.002, seconds));
}

/** A drop, a spark or a fragment landing. */
function tick(seed: number, hertz: number, q: number, seconds: number): Signal {
  return filter('band', times(noise(seed), envelope(0.0007, seconds)), hertz, q);
}

const LONGEST_SCATTERED_SECONDS = 0.2;

/** Small events strewn between two times, growing sparser and fainter. `make` is given a random number. */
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
      const progress = ((index + random()) / count) ** 1.4;
      const gain = (0.25 + 0.75 * random() ** 2) * (1 - 0.8 * progress);
      return [make(random()), gain, from + (to - from) * progress, LONGEST_SCATTERED_SECONDS];
    }),
  );
}

/** Swells and sags at random, as fire, thunder and surf do. */
function churning(seed: number, input: Signal, hertz: number, depth: number): Signal {
  const swell = wander(seed, hertz);
  return (time) => input(time) * (1 + depth * swell(time));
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

function thump(from: number, to: number, seconds: number): Signal {
  return times(tone(glide(from, to, seconds * 0.4)), envelope(0.003, seconds));
}

/** A roar that darkens as it spreads, over a thump. */
function blast(seed: number, seconds: number): Signal {
  const roar = filter('low', filter('low', noise(seed), glide(4200, 620, seconds * 0.55)), 3600);
  return driven(
    mix(
      [times(churning(seed + 1, roar, 55, 0.5), envelope(0.003, seconds, 0.02)), 3.4],
      [thump(180 * sizeOf(seed), 50, seconds * 0.9), 0.65],
    ),
    1.7,
  );
}

/** A report rolling away over the water. */
function thunder(seed: number, hertz: number, seconds: number): Signal {
  const rumble = filter('low', filter('low', noise(seed), glide(hertz, hertz / 2.5, seconds)), hertz * 1.5);
  return times(churning(seed + 1, rumble, 17, 0.7), envelope(0.08, seconds));
}

/** The crack and bark of the muzzle, and the shell tearing away. It is brief, to leave room for the landing. */
export function gun(seed: number): Signal {
  const size = sizeOf(seed);
  const bark = filter('low', filter('band', noise(seed + 1), glide(1100 / size, 440, 0.025), 1.3), 2200);
  const muzzle = mix(
    [tick(seed + 2, 2600, 0.6, 0.005), 1.1],
    [times(bark, envelope(0.002, 0.038, 0.006)), 9],
    [thump(230 / size, 70, 0.055), 0.75],
  );
  const shell = filter('band', filter('band', noise(seed + 3), glide(3100, 900, 0.22), 5), 1800);
  const dry = mix(
    [filter('low', driven(muzzle, 1.9), 5000), 1],
    [times(shell, envelope(0.1, 0.07, 0.06)), 0.8, 0.04],
    [thunder(seed + 4, 850, 0.2), 1.3, 0.03],
  );
  return reverberant(dry, 0.1, 0.8);
}

/** The slap on the surface, the gulp of the cavity closing, the plume, and its spray falling back. */
export function splash(seed: number): Signal {
  const size = sizeOf(seed);
  const plume = filter('low', filter('band', noise(seed + 1), glide(800, 2700 / size, 0.1), 0.8), 5500);
  const fall = filter('low', filter('band', noise(seed + 2), glide(3000, 1300, 0.3), 0.7), 5000);
  const plunge = filter('band', noise(seed + 3), glide(620, 210, 0.05), 2);
  const drop = (draw: number): Signal => bubble(900 * 4 ** draw, 0.008 - 0.005 * draw);
  const dry = mix(
    [times(filter('band', noise(seed + 4), glide(2000, 700, 0.04), 0.9), envelope(0.004, 0.03)), 1.2],
    [times(plunge, envelope(0.012, 0.08)), 3],
    [bubble(190 / size, 0.05), 0.22, 0.03],
    [bubble(410 / size, 0.028), 0.14, 0.085],
    [times(churning(seed + 5, plume, 70, 0.5), envelope(0.06, 0.1, 0.03)), 1, 0.02],
    [times(churning(seed + 6, fall, 110, 0.8), envelope(0.14, 0.16)), 0.36, 0.24],
    [scatter(seed + 7, 70, 0.12, 0.85, drop), 0.16],
  );
  return reverberant(dry, 0.05, 0.5);
}

function debris(seed: number, count: number, from: number, to: number, lowest: number): Signal {
  return scatter(seed, count, from, to, (draw) => tick(draw * 1e6, lowest * 3.5 ** draw, 9, 0.007));
}

/** A crack, a fireball, the ring of the hull, debris, and the fire taking hold. */
export function explosion(seed: number): Signal {
  const size = sizeOf(seed);
  const crackle = scatter(seed + 1, 26, 0.3, 1.1, (draw) =>
    tick(draw * 1e6, 2000 + 2500 * draw, 1.2, 0.0015),
  );
  const dry = mix(
    [tick(seed + 2, 2800, 0.6, 0.012), 0.7],
    [blast(seed + 3, 0.18 * size), 1],
    [blast(seed + 5, 0.11), 0.4, 0.15 * size ** 3],
    [struck(390 / size, PLATE, 0.22), 0.22, 0.004],
    [debris(seed + 7, 26, 0.18, 0.9, 1000), 4],
    [thunder(seed + 8, 1300, 0.38), 1.9, 0.14],
    [crackle, 0.7],
  );
  return reverberant(dry, 0.1, 0.9);
}

/** A hit heard from inside: no crack and no open air, but the whole hull booming and its fittings rattling. */
export function blow(seed: number): Signal {
  const size = sizeOf(seed);
  const bulkheads = resonant(
    times(noise(seed + 1), envelope(0.002, 0.11, 0.01)),
    9,
    [415, 540, 690, 860].map((hertz) => [hertz / size, 1]),
  );
  const shudder: Signal = (time) => 1 + 0.45 * Math.sin(TAU * 13 * time);
  const impact = mix(
    [thump(150, 46, 0.15), 0.75],
    [bulkheads, 8],
    [times(struck(233 / size, PLATE, 0.3), shudder), 0.3],
    [times(filter('low', noise(seed + 2), 1200), envelope(0.002, 0.04)), 3],
  );
  const dry = mix(
    [driven(impact, 1.8), 1],
    [debris(seed + 3, 18, 0.1, 0.7, 480), 2.6],
    [thunder(seed + 4, 520, 0.36), 1.3, 0.06],
  );
  return reverberant(filter('low', filter('low', dry, 1400), 2000), 0.07, 0.4);
}

/** Steel under strain slips and catches: an unsteady buzz, heard through the resonances of the hull. */
function groan(seed: number, from: number, to: number, resonance: number): Signal {
  const [sway, jitter] = [wander(seed, 5), wander(seed + 1, 60)];
  const pitch = glide(from, to, 1.1);
  const buzz = tone(
    (time) => pitch(time) * (1 + 0.05 * sway(time) + 0.015 * jitter(time)),
    Array.from({ length: 22 }, (_, index) => 1 / (index + 1) ** 0.7),
  );
  return resonant(
    churning(seed + 2, mix([buzz, 1], [noise(seed + 3), 1.2]), 14, 0.45),
    6,
    [1, 1.63, 2.7].map((ratio) => [
      glide(resonance * ratio, resonance * ratio * 0.62, 1.4),
      1 / ratio ** 0.6,
    ]),
  );
}

/** Blasts along the ship, its back breaking, the hull groaning as it goes down, and the sea closing over it. */
export function sinking(seed: number): Signal {
  const size = sizeOf(seed);
  const wash = filter('low', filter('band', noise(seed + 1), glide(1900, 480, 0.9), 0.8), 2600);
  const air = (draw: number): Signal => bubble(240 * 3.5 ** draw, 0.03 - 0.02 * draw);
  const dry = mix(
    [tick(seed + 2, 2600, 0.6, 0.012), 0.6],
    [blast(seed + 10, 0.09), 0.8],
    [blast(seed + 12, 0.08), 0.6, 0.16 * size],
    [blast(seed + 14, 0.2), 0.8, 0.36 * size],
    [struck(174 / size, PLATE, 0.5), 0.18, 0.36 * size],
    [debris(seed + 3, 28, 0.2, 1.2, 800), 3],
    [thunder(seed + 4, 600, 0.7), 1, 0.35],
    [times(groan(seed + 20, 142 / size, 58, 660), envelope(0.3, 0.45, 0.8)), 0.48, 0.5],
    [times(groan(seed + 30, 215 / size, 104, 920), envelope(0.3, 0.3, 0.2)), 0.16, 1.05],
    [times(churning(seed + 6, wash, 24, 0.5), envelope(0.7, 0.45, 0.3)), 0.4, 0.9],
    [scatter(seed + 7, 46, 1.6, 2.8, air), 0.22],
  );
  return reverberant(dry, 0.12, 1.3);
}

/** A wooden piece set down on a chart table. */
export function knock(seed: number): Signal {
  return mix(
    [struck(430, [1, 1.72, 2.61, 3.9], 0.02), 1],
    [times(tone(glide(240, 170, 0.02)), envelope(0.002, 0.02)), 0.5],
    [times(filter('band', noise(seed), 1500), envelope(0.001, 0.005)), 0.7],
  );
}

/** A round slid home, and the breech closed on it. */
export function breech(seed: number): Signal {
  const slide = filter('band', noise(seed), glide(900, 1900, 0.06), 3);
  const dry = mix(
    [struck(760, PLATE, 0.025), 0.5],
    [times(slide, envelope(0.04, 0.02, 0.03)), 0.9, 0.01],
    [struck(520, PLATE, 0.06), 0.8, 0.1],
    [tick(seed + 1, 2400, 1, 0.004), 0.6, 0.1],
    [thump(210, 120, 0.035), 0.45, 0.1],
  );
  return reverberant(dry, 0.05, 0.25);
}

/** A transducer's note, smeared by the water, and its echo coming back a little lower. */
export function ping(seed: number): Signal {
  const note = (hertz: number, seconds: number): Signal =>
    mix(
      [times(tone(glide(hertz * 1.02, hertz, 0.03), [1, 0.08]), envelope(0.004, seconds, 0.03)), 1],
      [times(filter('band', noise(seed + hertz), hertz, 40), envelope(0.03, 2 * seconds)), 5],
    );
  const sweep = filter('band', noise(seed), glide(350, 900, 0.4), 2);
  const dry = mix(
    [note(1240, 0.13), 1],
    [times(sweep, envelope(0.3, 0.15)), 0.35],
    [note(1195, 0.09), 0.3, 0.62],
  );
  return reverberant(dry, 0.16, 1.4);
}

/** The cough of compressed air, the plunge, and screws whirring away through their own bubbles. */
export function torpedo(seed: number): Signal {
  const air = filter('band', noise(seed), glide(2600, 800, 0.1), 0.9);
  const beat = tone(glide(22, 44, 0.3));
  const screws = times(
    filter('band', noise(seed + 1), glide(520, 1250, 0.45), 3),
    (time) => 1 + 0.8 * beat(time),
  );
  const whine = tone(glide(330, 760, 0.35), [1, 0.5, 0.25]);
  const dry = mix(
    [thump(170, 70, 0.06), 0.45],
    [times(air, envelope(0.006, 0.08, 0.03)), 1.5],
    [bubble(260, 0.04), 0.25, 0.1],
    [times(screws, envelope(0.14, 0.16, 0.3)), 1.3, 0.1],
    [times(whine, envelope(0.2, 0.14, 0.2)), 0.04, 0.12],
    [scatter(seed + 2, 36, 0.12, 0.7, (draw) => bubble(500 * 3 ** draw, 0.012)), 0.16],
  );
  return reverberant(filter('low', dry, 4200), 0.06, 0.5);
}

const OVERHEAD_SECONDS = 0.52;

/** Three piston engines that swell, drop in pitch as they pass, and leave their bombs whistling. */
export function aircraft(seed: number): Signal {
  const doppler: Signal = (time) => 1 - 0.14 * Math.tanh((time - OVERHEAD_SECONDS) / 0.13);
  const nearness: Signal = (time) => 1 / (1 + ((time - OVERHEAD_SECONDS) / 0.26) ** 2);
  const exhaust = Array.from({ length: 20 }, (_, index) => Math.min(1, (index + 1) / 4) / (index + 1) ** 0.6);
  const engines = [104, 111, 121].map((hertz, index): Layer => {
    const drone = tone((time) => hertz * doppler(time), exhaust);
    return [churning(seed + index, drone, 30, 0.3), 0.2];
  });
  const wind = filter('band', noise(seed + 3), (time) => 1300 * doppler(time) ** 3, 0.8);
  const flight = filter('low', mix(...engines, [wind, 0.7]), (time) => 900 + 2400 * nearness(time));
  const whistle = times(tone(glide(2500, 1000, 0.45)), envelope(0.2, 0.02, 0.1));
  return reverberant(mix([times(flight, nearness), 1], [whistle, 0.07, 0.38]), 0.06, 0.6);
}
