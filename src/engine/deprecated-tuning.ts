// The package's `tuning` namespace: the Admiral's inner parts under their first names and signatures.
// These return typed arrays where the parts themselves use plain ones.
import * as features from './ai/admiral/features.ts';
import * as scoring from './ai/admiral/scoring.ts';
import { maxOf, squareChancesOf } from './ai/admiral/square-chances.ts';
import { DEFAULT_WEIGHTS, type WeightSet } from './ai/admiral/weight-sets.ts';
import * as grids from './ai/inference/grid.ts';
import type { PlacementModel } from './ai/inference/model.ts';
import type { Position } from './ai/inference/position.ts';
import * as positions from './ai/inference/position.ts';
import { componentOf, openingPosterior, posteriorOf, type Posterior } from './ai/inference/posterior.ts';
import { Workspace, zeros } from './ai/inference/workspace.ts';
import * as habits from './ai/learning/habits.ts';
import * as humanSquares from './ai/learning/human-squares.ts';
import type { Random } from './random.ts';
import type { FleetRules } from './rules.ts';
import type { Square } from './squares.ts';

/** @deprecated */
export type Book = WeightSet;
/** @deprecated */
export type BookName = 'random' | 'stranger' | 'people' | 'apart' | 'habit';
/** @deprecated */
export type Habit = habits.Habit;
/** @deprecated */
export interface Theory {
  readonly style: PlacementModel;
  readonly scale: number;
}

interface Outlook {
  readonly chances: Float64Array;
  readonly evidence: number;
}

interface Heat {
  readonly hit: Float64Array;
  readonly wound: Float64Array;
  readonly shortWound: Float64Array;
  readonly sink: Float64Array;
  readonly find: readonly Float64Array[];
}

interface Shortlist {
  readonly situation: string;
  readonly squares: readonly Square[];
  readonly features: Float64Array;
}

function toOutlook({ chances, evidence }: Posterior): Outlook {
  return { chances: new Float64Array(chances), evidence };
}

/** @deprecated */
export const FEATURE_COUNT = features.FEATURE_COUNT;
/** @deprecated */
export const HUMAN_SQUARES = humanSquares.HUMAN_SQUARES;
/** @deprecated */
export const PLAIN_WEIGHTS = DEFAULT_WEIGHTS;
/** @deprecated */
export const coverOf = features.vertexCoverOf;
/** @deprecated */
export const gridOf = grids.gridOf;
/** @deprecated */
export const habitStyle = habits.habitModel;
/** @deprecated */
export const peakOf = maxOf;
/** @deprecated */
export const positionOf = positions.positionOf;
/** @deprecated */
export const productWeights = habits.productWeights;
/** @deprecated */
export const scoresOf: (shortlist: Shortlist, book: Book) => number[] = scoring.scoresOf;
/** @deprecated */
export const spread = grids.addToSquares;

/** @deprecated */
export function outlookOf(position: Position, theories: readonly Theory[], random: Random): Outlook {
  const mixture = theories.map(({ style, scale }) => ({ model: style, scale }));
  return toOutlook(posteriorOf(position, mixture, random, new Workspace(position.grid)));
}

/** @deprecated */
export function theoryOf(rules: FleetRules, style: PlacementModel, chance: number): Theory {
  return { style, scale: componentOf(rules, style, chance).scale };
}

/** @deprecated */
export function openingOutlook(rules: FleetRules, style: PlacementModel): Outlook {
  return toOutlook(openingPosterior(rules, style));
}

/** @deprecated */
export function heatOf(position: Position, chances: Float64Array): Heat {
  const { first, area } = position.grid;
  const { hit, wound, shortWound, sink, find } = squareChancesOf(position, chances);
  return {
    hit: new Float64Array(hit),
    wound: new Float64Array(wound),
    shortWound: new Float64Array(shortWound),
    sink: new Float64Array(sink),
    find: first.map((_, length) => new Float64Array(find[length] ?? zeros(area))),
  };
}

/** @deprecated */
export function shortlistOf(position: Position, chances: Float64Array, heat: Heat): Shortlist {
  const shortlist = scoring.shortlistOf(position, chances, heat);
  return { ...shortlist, features: new Float64Array(shortlist.features) };
}
