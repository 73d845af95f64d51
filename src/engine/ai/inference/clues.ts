/*
 * Assignments under sonar readings. A hit and a reading are both clues: so many of these squares hold a ship.
 * A reading can be explained in thousands of ways, most of them unlikely, so the search goes breadth first
 * and keeps a fair sample that favours the likely ones. It is a particle filter.
 */
import type { Random } from '../../random.ts';
import { crosses, fitAmong, type Berth } from './grid.ts';
import type { Position } from './position.ts';
import type { Reading } from './readings.ts';

/** Takes one assignment. `left` counts, by length, the ships that it leaves untouched. */
export type AssignmentVisitor = (ships: readonly Berth[], left: readonly number[], weight: number) => void;

export interface AssignmentSearch {
  /** By berth. All berths weigh 1 where this is left out. */
  readonly weights?: ArrayLike<number>;
  /** The weight of each pair of ships that touch. */
  readonly touch: number;
  /** With more assignments than this, a fair sample is visited, and its weights stand for the rest. */
  readonly sample?: { readonly size: number; readonly random: Random };
  /** Ends the search early once it returns true. */
  readonly stop?: () => boolean;
}

/** Each round brings the number of steps kept nearer to the number wanted. Any stride gives a fair sample. */
const THINNING_ROUNDS = 3;

/** A berth that holds squares of some clues. */
interface Choice {
  readonly berth: Berth;
  readonly length: number;
  readonly weight: number;
  /** By clue, how many of its squares. */
  readonly holds: readonly number[];
}

interface Clue {
  /** Those that hold a square of an earlier clue come first. They are of no use once that clue is explained. */
  readonly choices: readonly Choice[];
  readonly firstUseful: number;
  /** At `[index][missing]`: roughly how likely the choices from that index on are to supply so many squares. */
  readonly supply: readonly (readonly number[])[];
}

/** Ships that explain some of the clues. */
interface Particle {
  readonly ships: readonly Berth[];
  readonly left: readonly number[];
  /** By clue, how many squares no ship accounts for yet. */
  readonly missing: readonly number[];
  /** The next ship on the clue in hand is a choice from this index on, so that no set of ships arises twice. */
  readonly from: number;
  readonly weight: number;
  /** The weight of the ways to add the ships that are left, if they are untouched, up to a common factor. */
  readonly rest: number;
}

/** A particle with one more ship, or as it is where `index` is -1. Most steps are dropped, so they are kept light. */
interface Step {
  readonly particle: Particle;
  readonly index: number;
  weight: number;
  /** An estimate of the weight of all the layouts that it leads to. */
  readonly promise: number;
}

function cluesOf(
  { grid, wounded, afloat }: Position,
  readings: readonly Reading[],
  weights: ArrayLike<number> | undefined,
  room: readonly number[],
): Clue[] {
  const all = wounded.map((berth): Choice => {
    const holds = readings.map(({ squares }) =>
      squares.reduce((count, square) => count + Number(crosses(grid, berth, square)), 0),
    );
    return { berth, length: grid.length[berth]!, weight: weights?.[berth] ?? 1, holds };
  });
  const possible = all.filter(({ holds }) => holds.every((count, at) => count <= readings[at]!.missing));
  return readings.map(({ missing }, at) => {
    const onClue = possible.filter(({ holds }) => holds[at]! > 0);
    const useful = onClue.filter(({ holds }) => holds.findIndex((count) => count > 0) === at);
    const choices = [...onClue.filter((choice) => !useful.includes(choice)), ...useful];
    // The berths count as independent here, each with its odds against the ship being untouched.
    const supply = [Array.from({ length: missing + 1 }, (_, count) => Number(count === 0))];
    for (const { length, weight, holds } of choices.toReversed()) {
      const [later, odds] = [supply.at(-1)!, (weight * afloat[length]!) / room[length]!];
      supply.push(
        later.map((ways, count) => (count < holds[at]! ? ways : ways + odds * later[count - holds[at]!]!)),
      );
    }
    return { choices, firstUseful: choices.length - useful.length, supply: supply.reverse() };
  });
}

/**
 * Keeps about `size` steps, whose weights then stand for the rest. The most promising are kept outright and the others
 * by evenly spaced draws, so none is kept twice (Fearnhead and Clifford's resampling).
 */
function thin(steps: Step[], size: number, random: Random): Step[] {
  if (steps.length <= size) return steps;
  let stride = steps.reduce((sum, step) => sum + step.promise, 0) / size;
  for (let round = 0; round < THINNING_ROUNDS; round++) {
    let [sure, doubtful] = [0, 0];
    for (const { promise } of steps) {
      if (promise >= stride) sure++;
      else doubtful += promise;
    }
    stride = doubtful / Math.max(1, size - sure);
  }
  let ahead = random() * stride;
  return steps.filter((step) => {
    if (step.promise >= stride) return true;
    if ((ahead -= step.promise) >= 0) return false;
    ahead += stride;
    step.weight *= stride / step.promise;
    return true;
  });
}

/** `walkAssignments` for a position with readings. */
export function walkClues(position: Position, search: AssignmentSearch, visit: AssignmentVisitor): void {
  const { grid, hits, fresh, afloat } = position;
  const { weights, touch, sample, stop } = search;
  const readings = [...hits.map((hit) => ({ squares: [hit], missing: 1 })), ...position.readings];
  if (readings.some(({ missing }) => missing < 0)) return;
  // By length, the weight of the fresh berths. It only steers the sample, and must not be 0.
  const room = fresh.map((berths) => berths.reduce((sum, berth) => sum + (weights?.[berth] ?? 1), 0) || 0.1);
  const clues = cluesOf(position, readings, weights, room);

  function addSteps(particle: Particle, at: number, steps: Step[]): void {
    const { ships, left, missing, from, rest } = particle;
    const { choices, firstUseful, supply } = clues[at]!;
    if (missing[at] === 0) {
      let promise = particle.weight * rest;
      for (let later = at + 1; later < clues.length; later++)
        promise *= clues[later]!.supply[0]![missing[later]!]!;
      steps.push({ particle, index: -1, weight: particle.weight, promise });
      return;
    }
    for (let index = Math.max(from, firstUseful); index < choices.length; index++) {
      const { berth, length, weight: own, holds } = choices[index]!;
      if (left[length] === 0 || holds[at]! > missing[at]!) continue;
      let outlook = supply[index + 1]![missing[at]! - holds[at]!]!;
      for (let later = at + 1; later < clues.length && outlook > 0; later++) {
        const count = missing[later]! - holds[later]!;
        outlook *= count < 0 ? 0 : clues[later]!.supply[0]![count]!;
      }
      const weight = outlook > 0 ? particle.weight * own * fitAmong(grid, berth, ships, touch) : 0;
      if (weight === 0) continue;
      if (stop?.()) return;
      steps.push({
        particle,
        index,
        weight,
        promise: (weight * outlook * rest * left[length]!) / room[length]!,
      });
    }
  }

  function take({ particle, index, weight }: Step, at: number): Particle {
    const { ships, left, missing, rest } = particle;
    if (index < 0) return { ships, left, missing, from: 0, weight, rest };
    const { berth, length, holds } = clues[at]!.choices[index]!;
    return {
      ships: [...ships, berth],
      left: left.map((count, other) => (other === length ? count - 1 : count)),
      missing: missing.map((count, clue) => count - holds[clue]!),
      from: holds[at] === missing[at] ? 0 : index + 1,
      weight,
      rest: (rest * left[length]!) / room[length]!,
    };
  }

  const missing = readings.map((reading) => reading.missing);
  let particles: Particle[] = [{ ships: [], left: afloat, missing, from: 0, weight: 1, rest: 1 }];
  for (let at = 0; at < clues.length; at++) {
    while (particles.some((particle) => particle.missing[at]! > 0)) {
      const steps: Step[] = [];
      for (const particle of particles) {
        if (stop?.()) return;
        addSteps(particle, at, steps);
      }
      particles = (sample ? thin(steps, sample.size, sample.random) : steps).map((step) => take(step, at));
    }
  }
  for (const { ships, left, weight } of particles) visit(ships, left, weight);
}
