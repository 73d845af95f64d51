import type { Shot } from '../game.ts';
import type { Square } from '../squares.ts';
import { isSlip, judgeMove, judgeVolley, type Appraisal, type Judgement } from './grading.ts';
import { stepsOf, type Step, type Volley } from './replay.ts';

/** A shot with its verdict, and the shooter's scores up to and including it. */
export interface GradedShot extends Judgement {
  readonly shot: Shot;
  /** The hits on ships afloat that were there to follow up. */
  readonly wounds: readonly Square[];
  /** From 0 to 100: the mean worth of the shots. */
  readonly skill: number;
  /** Hits made, less the hits that the chances of the chosen squares would bring on average. */
  readonly luck: number;
}

/** Like a graded shot, for any move. `shot` is the first that it fired, and sonar fires none. */
export interface GradedMove extends Omit<GradedShot, 'shot'> {
  readonly step: Step;
  readonly shot?: Shot | undefined;
}

export type AppraisalOf = (volley: Volley) => Appraisal | null | undefined;

/** Grades one side's volleys, in order. A volley that has no appraisal is left out. */
export function gradeMoves(volleys: readonly Volley[], appraisalOf: AppraisalOf): GradedMove[] {
  const graded: GradedMove[] = [];
  let [worth, luck] = [0, 0];
  for (const volley of volleys) {
    const appraisal = appraisalOf(volley);
    if (!appraisal) continue;
    const steps = stepsOf(volley);
    const squares = steps.map(({ move }) => move.at);
    const judgements = volley.move
      ? [judgeMove(appraisal, volley.move, appraisal.best[0] ?? volley.move.at)]
      : judgeVolley(appraisal, squares);
    for (const [index, step] of steps.entries()) {
      const judgement = judgements[index];
      if (!judgement) continue;
      worth += judgement.worth;
      luck += step.shots.filter(({ outcome }) => outcome !== 'miss').length - judgement.chance;
      const skill = (100 * worth) / (graded.length + 1);
      graded.push({ ...judgement, step, shot: step.shots[0], wounds: volley.chart.hits, skill, luck });
    }
  }
  return graded;
}

/** The graded moves that fired a shot. */
export function gradeShots(volleys: readonly Volley[], appraisalOf: AppraisalOf): GradedShot[] {
  return gradeMoves(volleys, appraisalOf).flatMap((graded) =>
    graded.shot ? { ...graded, shot: graded.shot } : [],
  );
}

const RETRIES = 3;

/** The chance of a hit that a shot gave away. */
export function costOf({ worth, bestChance }: Judgement): number {
  return (1 - worth) * bestChance;
}

type Flawed = Omit<GradedMove, 'step'>;

function isSameOversight(one: Flawed, other: Flawed): boolean {
  return (
    (one.shot !== undefined && one.shot.volley === other.shot?.volley) ||
    one.best === other.best ||
    one.wounds.some((wound) => other.wounds.includes(wound))
  );
}

/**
 * The three costliest shots, costliest first. They are good ones only where none was loose or wasted. One oversight
 * often lasts for several shots, so a shot with the same answer, volley or open hit as a costlier one is used only
 * to make up the number.
 */
export function costliestShots<Graded extends Flawed>(graded: readonly Graded[]): Graded[] {
  const slips = graded.filter(isSlip);
  const flawed = slips.length > 0 ? slips : graded.filter(({ grade }) => grade === 'good');
  flawed.sort((a, b) => costOf(b) - costOf(a));
  const distinct = flawed.filter(
    (one, index) => !flawed.slice(0, index).some((other) => isSameOversight(one, other)),
  );
  const chosen = [...new Set([...distinct, ...flawed])].slice(0, RETRIES);
  return flawed.filter((one) => chosen.includes(one));
}
