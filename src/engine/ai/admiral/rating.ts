/** What the Admiral thinks of every move, for hints and reviews. */
import { answerPing, openSquares, type Chart } from '../../chart.ts';
import { seededRandom } from '../../random.ts';
import type { Rules } from '../../rules.ts';
import { shapeOf, type Armament, type Move } from '../../weapons.ts';
import { positionOf, type Position } from '../inference/position.ts';
import { habitModelsFor } from '../learning/habit-models.ts';
import { NO_HABIT } from '../learning/habits.ts';
import { usableWeapons } from '../legal-moves.ts';
import { fewLayouts, odds } from '../odds/odds.ts';
import { meritOf, squareMerits } from './admiral.ts';
import { planLastSearch } from './last-ship.ts';
import { Encounters, prospectsOf, type Prospect } from './prospects.ts';
import { bitsOf, surveyOf, type Survey } from './weapon-features.ts';
import { POINTS_A_TURN, scoreAims, weaponWeightsOf, type ScoredAim } from './weapon-scoring.ts';
import { phaseOf } from './weight-sets.ts';

export interface RatedMove {
  readonly move: Move;
  /** From 1 for the Admiral's choice down to 0 for a move that can neither strike nor tell anything. */
  readonly value: number;
  /** The chance that it strikes anything. */
  readonly hitChance: number;
  /** How many ship squares it strikes, on average. */
  readonly expectedHits: number;
  /** The open squares in its reach, or in sonar's area. */
  readonly squares: number;
  /** How many of those it marks, on average. A torpedo stops at a ship, and sonar marks nothing. */
  readonly cleared: number;
  /** For sonar, the chance of each reading from 0 up. */
  readonly readings: readonly number[] | null;
}

type Facts = Omit<RatedMove, 'value'>;

/** A move half a turn behind the best is worth about as much as a shell with 0.6 of the best chance. */
const SCORE_SCALE = POINTS_A_TURN / 2;
/** For an attack that could strike, but in none of the layouts that the Admiral sampled. */
const LEAST_VALUE = 0.01;

/** The survey's prospects are estimates, and at their worst where few layouts remain. There these are exact. */
function exactProspects(rules: Rules, position: Position): Prospect[] | null {
  const layouts = fewLayouts(position);
  if (!layouts) return null;
  const encounters = new Encounters(rules, position);
  for (const layout of layouts) encounters.add(layout, 1 / layouts.length);
  return prospectsOf(rules, position, [{ table: encounters.chances, ships: 1 }]);
}

function factsOf(rules: Rules, chart: Chart, chances: readonly number[]): (prospect: Prospect) => Facts {
  const open = new Set(openSquares(rules, chart));
  return ({ move, results, nothing }) => {
    const shape = shapeOf(rules, move);
    const reach = shape.filter((square) => open.has(square));
    const squares = reach.length;
    if (move.weapon === 'sonar') {
      const struck = answerPing([chart.hits, ...chart.sunk], move.at, rules.size);
      const readings = [...Array<number>(struck).fill(0), ...results];
      return { move, hitChance: 0, expectedHits: 0, squares, cleared: 0, readings };
    }
    const each = reach.map((square) => chances[square]!);
    const sum = each.reduce((total, chance) => total + chance, 0);
    // The chance of a strike is an estimate, which the odds of its squares bound.
    const hitChance = Math.min(1, sum, Math.max(1 - nothing, ...each));
    if (move.weapon !== 'torpedo')
      return { move, hitChance, expectedHits: sum, squares, cleared: squares, readings: null };
    let [cleared, running] = [0, 1];
    shape.forEach((square, place) => {
      if (open.has(square)) cleared += running;
      running -= results[place]!;
    });
    return { move, hitChance, expectedHits: hitChance, squares, cleared, readings: null };
  };
}

/** Each aim of one weapon is worth the merit of using that weapon now, cut by how far it falls short of the best aim. */
function valuesOf(survey: Survey, aims: readonly ScoredAim[], topScore: number): [Prospect, number][] {
  if (aims.length === 0) return [];
  const best = aims.reduce((one, other) => (other.score > one.score ? other : one));
  const bestBits = bitsOf(best.prospect, survey.bySquare);
  const moment = meritOf(topScore - best.score, SCORE_SCALE);
  return aims.map(({ prospect, score }) => {
    const share = bestBits > 0 ? Math.min(1, bitsOf(prospect, survey.bySquare) / bestBits) : 1;
    return [prospect, moment * share * meritOf(best.score - score, SCORE_SCALE)];
  });
}

/**
 * Every legal move, best first, as the Admiral values it if the fleet was placed at random. There are none where
 * no fleet fits the chart.
 */
export function rateMoves(rules: Rules, chart: Chart, armament: Armament): RatedMove[] {
  const known = odds(rules, chart);
  if (!known.ok || chart.sunk.length === rules.lengths.length) return [];
  const chances = known.value.odds;
  const position = positionOf(rules, chart);
  const mixture = [habitModelsFor(rules).component(NO_HABIT)];
  const survey = surveyOf(rules, position, mixture, seededRandom(1));
  const merits = squareMerits(position, mixture, survey.posterior);
  const open = openSquares(rules, chart);
  const likeliest = Math.max(...open.map((square) => chances[square]!));
  const shell = merits.indexOf(Math.max(...merits));

  const plan = planLastSearch(rules, position, survey.posterior.chances, armament.charge);
  const weights = weaponWeightsOf(rules.turns, phaseOf(position));
  const byWeapon = rules.weapons ? scoreAims(survey, armament, shell, weights, plan) : [];
  const topScore = Math.max(0, ...byWeapon.flat().map(({ score }) => score));
  const values = new Map(byWeapon.flatMap((aims) => valuesOf(survey, aims, topScore)));
  const weapons = rules.weapons ? usableWeapons(armament) : [];
  const facts = factsOf(rules, chart, chances);
  const exact = weapons.length > 1 ? exactProspects(rules, position) : null;
  const armed = survey.prospects.flatMap((prospect, aim): RatedMove | [] => {
    const { weapon } = prospect.move;
    const rated = weapons.includes(weapon) && facts(exact?.[aim] ?? prospect);
    if (!rated || (rated.squares === 0 && weapon !== 'sonar')) return [];
    const isUseless = weapon === 'sonar' ? !values.has(prospect) : rated.hitChance === 0;
    return { ...rated, value: isUseless ? 0 : Math.max(LEAST_VALUE, values.get(prospect) ?? 0) };
  });
  const shells = open.map((at): RatedMove => {
    const chance = chances[at]!;
    const value = chance > 0 ? meritOf(topScore, SCORE_SCALE) * Math.max(merits[at]!, chance / likeliest) : 0;
    const move = { weapon: 'shell', at } as const;
    return { move, value, hitChance: chance, expectedHits: chance, squares: 1, cleared: 1, readings: null };
  });
  // Among shells of equal value, the Admiral's own choice comes first.
  shells.sort((a, b) => merits[b.move.at]! - merits[a.move.at]!);
  return [...shells, ...armed].sort((a, b) => b.value - a.value);
}
