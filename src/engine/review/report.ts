/** All that a review says of one side. */
import type { FleetRules } from '../rules.ts';
import { costliestHabit, mistakeOf, type CostlyHabit, type Mistake } from './mistakes.ts';
import { costliestShots, costOf, gradeMoves, type AppraisalOf, type GradedMove } from './performance.ts';
import type { Volley } from './replay.ts';

/** A side's play in two words. */
export interface Verdict {
  readonly aim: 'superb' | 'sound' | 'uneven' | 'guesswork';
  readonly luck: 'lucky' | 'even' | 'unlucky';
}

/** The least skill of each verdict. They part the usual skills of the four computer levels. */
const AIMS = [
  ['superb', 86],
  ['sound', 66],
  ['uneven', 40],
] as const;
/** In hits. About half of all games have less luck than this, either way. */
const NOTABLE_LUCK = 1.5;
/** Fewer moves say nothing of a player. */
const LEAST_MOVES = 5;

function verdictOn({ skill, luck }: GradedMove): Verdict {
  const [aim] = AIMS.find(([, least]) => Math.round(skill) >= least) ?? (['guesswork'] as const);
  return { aim, luck: Math.abs(luck) < NOTABLE_LUCK ? 'even' : luck > 0 ? 'lucky' : 'unlucky' };
}

export interface ReviewedMove extends GradedMove {
  readonly mistake: Mistake | null;
}

export interface Conclusion {
  /** The last move, which has the scores of the whole game. Null where none was graded. */
  readonly total: GradedMove | null;
  readonly verdict: Verdict | null;
  readonly habit: CostlyHabit | null;
  readonly costliest: readonly ReviewedMove[];
}

export interface Report {
  readonly moves: readonly ReviewedMove[];
  /** Null until every volley has been appraised. */
  readonly conclusion: Conclusion | null;
}

export function reportOn(rules: FleetRules, volleys: readonly Volley[], appraisalOf: AppraisalOf): Report {
  const moves = gradeMoves(volleys, appraisalOf).map((graded) => ({
    ...graded,
    mistake: mistakeOf(rules, graded.step.volley, graded),
  }));
  if (volleys.some((volley) => appraisalOf(volley) === undefined)) return { moves, conclusion: null };
  const total = moves.at(-1) ?? null;
  const mistakes = moves.flatMap((move) => (move.mistake ? { ...move.mistake, cost: costOf(move) } : []));
  const isTelling = moves.length >= LEAST_MOVES;
  const conclusion = {
    total,
    verdict: total && isTelling ? verdictOn(total) : null,
    habit: isTelling ? costliestHabit(mistakes) : null,
    costliest: costliestShots(moves),
  };
  return { moves, conclusion };
}
