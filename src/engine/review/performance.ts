import type { Shot } from '../game.ts';
import type { Square } from '../squares.ts';
import { judgeVolley, type Appraisal, type Judgement } from './grading.ts';
import type { Volley } from './replay.ts';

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

/** Grades one side's volleys, in order. A volley that has no appraisal is left out. */
export function gradeShots(
  volleys: readonly Volley[],
  appraisalOf: (volley: Volley) => Appraisal | null | undefined,
): GradedShot[] {
  const graded: GradedShot[] = [];
  let [worth, luck] = [0, 0];
  for (const volley of volleys) {
    const appraisal = appraisalOf(volley);
    const squares = volley.shots.map(({ square }) => square);
    if (!appraisal) continue;
    const judgements = judgeVolley(appraisal, squares);
    for (const [index, shot] of volley.shots.entries()) {
      const judgement = judgements[index];
      if (!judgement) continue;
      worth += judgement.worth;
      luck += Number(shot.outcome !== 'miss') - judgement.chance;
      graded.push({
        ...judgement,
        shot,
        wounds: volley.chart.hits,
        skill: (100 * worth) / (graded.length + 1),
        luck,
      });
    }
  }
  return graded;
}

const RETRIES = 3;

/** The chance of a hit that a shot gave away. */
function costOf({ worth, bestChance }: Judgement): number {
  return (1 - worth) * bestChance;
}

function isSameOversight(one: GradedShot, other: GradedShot): boolean {
  return (
    one.shot.volley === other.shot.volley ||
    one.best === other.best ||
    one.wounds.some((wound) => other.wounds.includes(wound))
  );
}

/**
 * The three costliest shots, costliest first. They are good ones only where none was loose or wasted. One oversight
 * often lasts for several shots, so a shot with the same answer, volley or open hit as a costlier one is used only
 * to make up the number.
 */
export function costliestShots(graded: readonly GradedShot[]): GradedShot[] {
  const slips = graded.filter(({ grade }) => grade === 'loose' || grade === 'wasted');
  const flawed = slips.length > 0 ? slips : graded.filter(({ grade }) => grade === 'good');
  flawed.sort((a, b) => costOf(b) - costOf(a));
  const distinct = flawed.filter(
    (one, index) => !flawed.slice(0, index).some((other) => isSameOversight(one, other)),
  );
  const chosen = [...new Set([...distinct, ...flawed])].slice(0, RETRIES);
  return flawed.filter((one) => chosen.includes(one));
}
