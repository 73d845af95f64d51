import type { Random } from '../../random.ts';
import type { FleetRules } from '../../rules.ts';
import type { Square } from '../../squares.ts';
import { MAX_CHARGE, WEAPON_COST, type Armament } from '../../weapons.ts';
import type { Mixture } from '../inference/model.ts';
import type { Position } from '../inference/position.ts';
import { posteriorOf, type Posterior } from '../inference/posterior.ts';
import { Workspace } from '../inference/workspace.ts';
import { vertexCoverOf } from './features.ts';
import { Encounters, prospectsOf, type Prospect } from './prospects.ts';
import { squareChancesOf, type SquareChances } from './square-chances.ts';

/** The hunt for the untouched ships of one length. */
export interface Search {
  /** How many there are, on average. */
  readonly unfound: number;
  /** Roughly the shells that it would take to find one, in tens. */
  readonly cost: number;
}

/** What the Admiral makes of a position in which it could use a weapon. */
export interface Survey {
  readonly position: Position;
  readonly posterior: Posterior;
  readonly bySquare: SquareChances;
  /** For each length afloat, shortest first. */
  readonly searches: readonly Search[];
  /** Their first group is the wounded ships. A group for each search follows. */
  readonly prospects: readonly Prospect[];
}

export function searchesOf({ lengths, fresh }: Position, chances: readonly number[]): Search[] {
  return lengths.map((length) => {
    let [unfound, squared] = [0, 0];
    for (const berth of fresh[length]!) {
      unfound += chances[berth]!;
      squared += chances[berth]! ** 2;
    }
    return { unfound, cost: squared > 0 ? unfound ** 2 / squared / (40 * length) : 0 };
  });
}

export function surveyOf(rules: FleetRules, position: Position, mixture: Mixture, random: Random): Survey {
  const wounded = new Encounters(rules, position);
  const posterior = posteriorOf(position, mixture, random, new Workspace(position.grid), (ships, weight) =>
    wounded.add(ships, weight),
  );
  const { chances, evidence } = posterior;
  const searches = searchesOf(position, chances);
  const untouched = position.lengths.map((length, at) => {
    const encounters = new Encounters(rules, position);
    for (const berth of position.fresh[length]!) encounters.add([berth], chances[berth]!);
    return { table: encounters.chances, ships: searches[at]!.unfound };
  });
  const table = wounded.chances.map((weight) => weight / (evidence || 1));
  const prospects = prospectsOf(rules, position, [{ table, ships: 1 }, ...untouched]);
  return { position, posterior, bySquare: squareChancesOf(position, chances), searches, prospects };
}

function surprise(chance: number): number {
  return chance > 0 && chance < 1 ? -chance * Math.log2(chance) : 0;
}

function bitsOfShell(chance: number): number {
  return surprise(chance) + surprise(1 - chance);
}

export function expectedHits({ move, squares, nothing }: Prospect, { hit }: SquareChances): number {
  if (move.weapon === 'torpedo') return 1 - nothing;
  return squares.reduce((sum, square) => sum + hit[square]!, 0);
}

/** How much the answer tells: its entropy. */
export function bitsOf(prospect: Prospect, bySquare: SquareChances): number {
  const { move, squares, results, nothing } = prospect;
  const bits = results.reduce((sum, chance) => sum + surprise(chance), 0);
  if (move.weapon !== 'strike') return move.weapon === 'torpedo' ? bits + surprise(nothing) : bits;
  // A strike also tells which squares it hit. Both sums overstate that, in different positions.
  const hits = expectedHits(prospect, bySquare);
  let [where, apart] = [0, 0];
  for (const square of squares) {
    where += hits * surprise(bySquare.hit[square]! / hits);
    apart += bitsOfShell(bySquare.hit[square]!);
  }
  return Math.min(bits + where, apart);
}

/** The features of a weapon's aim, in the order of `weaponFeaturesOf`. "Hardest" is the costliest search. */
export const WEAPON_FEATURES = [
  // What the aim brings.
  'bits',
  'bitsByHardest',
  'contact',
  'expectedHits',
  'wound',
  'findHardest',
  'saveHardest',
  'saveHardestSquared',
  'findOthers',
  'saveOthers',
  'squares',
  'likeliest',
  'inCover',
  'onRim',
  'bitsAtEnd',
  'contactAtEnd',
  // The moment, which is the same for every aim.
  'always',
  'spareCharge',
  'nearlyFull',
  'full',
  'shellHit',
  'shellBits',
  'unfound',
  'hardest',
  'otherSearches',
  'ending',
] as const;

/** Gives the features of a prospect, where the choice is between it and a shell at this square. */
export function weaponFeaturesOf(
  { position, posterior, searches, bySquare }: Survey,
  { charge }: Armament,
  shell: Square,
): (prospect: Prospect) => number[] {
  const costs = searches.map(({ unfound, cost }) => Math.min(1, unfound) * cost);
  const hardest = Math.max(...costs);
  const hardestAt = costs.indexOf(hardest);
  const allSearches = searches.reduce((sum, { unfound, cost }) => sum + unfound * cost, 0);
  // Near 1 once there is nothing left to search for.
  const ending = Math.exp(-4 * allSearches);
  const cover = vertexCoverOf(position, posterior.chances);
  const moment = [
    1,
    Number(charge > WEAPON_COST),
    Number(charge >= MAX_CHARGE - 1),
    Number(charge === MAX_CHARGE),
    bySquare.hit[shell]!,
    bitsOfShell(bySquare.hit[shell]!),
    Math.sqrt(searches.reduce((sum, { unfound }) => sum + unfound, 0)),
    Math.sqrt(hardest),
    Math.sqrt(Math.max(0, allSearches - hardest)),
    ending,
  ];
  return (prospect) => {
    const { found, squares, nothing } = prospect;
    const bits = bitsOf(prospect, bySquare);
    const findHardest = found[1 + hardestAt]!;
    const saveHardest = findHardest * Math.sqrt(searches[hardestAt]!.cost);
    let [findOthers, saveOthers, likeliest, inCover, onRim] = [0, 0, 0, 0, 0];
    searches.forEach(({ cost }, at) => {
      if (at === hardestAt) return;
      findOthers += found[1 + at]!;
      saveOthers += found[1 + at]! * Math.sqrt(cost);
    });
    for (const square of squares) {
      likeliest = Math.max(likeliest, bySquare.hit[square]!);
      inCover += cover?.standing[square] ?? 0;
      onRim += Number(position.grid.ring[square] === 0);
    }
    return [
      bits,
      bits * Math.sqrt(hardest),
      1 - nothing,
      expectedHits(prospect, bySquare),
      found[0]!,
      3 * findHardest,
      3 * saveHardest,
      3 * saveHardest * findHardest,
      findOthers,
      saveOthers,
      squares.length / 5,
      likeliest,
      (inCover / 5) * Math.sqrt(hardest),
      onRim / 5,
      bits * ending,
      (1 - nothing) * ending,
      ...moment,
    ];
  };
}
