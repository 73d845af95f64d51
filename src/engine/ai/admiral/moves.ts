/** How the Admiral chooses between the shell and the other weapons. */
import type { Chart } from '../../chart.ts';
import type { Random } from '../../random.ts';
import type { Rules } from '../../rules.ts';
import { WEAPON_COST, type Armament, type Move } from '../../weapons.ts';
import { positionOf } from '../inference/position.ts';
import { posteriorOf } from '../inference/posterior.ts';
import { Workspace } from '../inference/workspace.ts';
import { beliefOf } from '../learning/belief.ts';
import type { Memory } from '../memory.ts';
import { bestShot, reusedLayoutShots } from './admiral.ts';
import { ARMED_WEIGHTS } from './armed-weights.ts';
import { surveyOf } from './weapon-features.ts';
import { paceOf, scoreAims, weaponWeightsOf } from './weapon-scoring.ts';
import { phaseOf, weightSetOf } from './weight-sets.ts';
import { WEIGHTS } from './weights.ts';

/** Each aim's score is raised at random by up to so many points, so that games differ. */
const JITTER = 4;

/** Null where no layout is found, as can happen on a packed board. */
export function admiralMove(
  rules: Rules,
  chart: Chart,
  armament: Armament,
  memory: Memory,
  random: Random,
): Move | null {
  const position = positionOf(rules, chart);
  const belief = beliefOf(rules, memory);
  const mixture = belief.mixture(position.sunk);
  const survey = armament.charge >= WEAPON_COST ? surveyOf(rules, position, mixture, random) : null;
  const posterior = survey?.posterior ?? posteriorOf(position, mixture, random, new Workspace(position.grid));
  const [reused] = reusedLayoutShots(position, belief, posterior, 1, random);
  if (reused !== undefined) return { weapon: 'shell', at: reused };

  const weightSet = weightSetOf(belief.playerKind === 'habit' ? WEIGHTS.habit : ARMED_WEIGHTS);
  const at = posterior.evidence > 0 ? bestShot(position, mixture, posterior, weightSet, random) : undefined;
  if (at === undefined) return null;
  let [move, best]: [Move, number] = [{ weapon: 'shell', at }, JITTER];
  const aims = survey
    ? scoreAims(survey, armament, at, weaponWeightsOf(paceOf(rules.turns), phaseOf(position))).flat()
    : [];
  for (const { prospect, score } of aims) {
    const jittered = score + JITTER * random();
    if (jittered > best) [move, best] = [prospect.move, jittered];
  }
  return move;
}
