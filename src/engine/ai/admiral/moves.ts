/** How the Admiral chooses between the shell and the other weapons. */
import type { Chart } from '../../chart.ts';
import type { Random } from '../../random.ts';
import type { Rules } from '../../rules.ts';
import type { Square } from '../../squares.ts';
import { WEAPON_COST, type Armament, type Move } from '../../weapons.ts';
import { positionOf, type Position } from '../inference/position.ts';
import { posteriorOf, type Posterior } from '../inference/posterior.ts';
import { Workspace } from '../inference/workspace.ts';
import { beliefOf } from '../learning/belief.ts';
import type { Memory } from '../memory.ts';
import { bestShot, reusedLayoutShots } from './admiral.ts';
import { planLastSearch, type SearchPlan } from './last-ship.ts';
import { shortlistOf } from './scoring.ts';
import { squareChancesOf } from './square-chances.ts';
import { surveyOf } from './weapon-features.ts';
import { POINTS_A_TURN, scoreAims, weaponWeightsOf } from './weapon-scoring.ts';
import { phaseOf, weightSetOf } from './weight-sets.ts';
import { WEIGHTS } from './weights.ts';

/** Each move's score is raised at random by up to so many points, so that games differ. */
const JITTER = 3;

/** The square worth considering after which the search for the last ship is shortest. */
export function plannedShot(
  position: Position,
  { chances }: Posterior,
  plan: SearchPlan,
  random: Random,
): Square | undefined {
  const { squares } = shortlistOf(position, chances, squareChancesOf(position, chances));
  const scores = squares.map((square) => JITTER * random() - POINTS_A_TURN * plan.afterShell(square));
  return squares[scores.indexOf(Math.max(...scores))];
}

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
  if (posterior.evidence === 0) return null;

  const plan = planLastSearch(rules, position, posterior.chances, armament.charge);
  const at = plan
    ? plannedShot(position, posterior, plan, random)
    : bestShot(position, mixture, posterior, weightSetOf(WEIGHTS[belief.playerKind]), random);
  if (at === undefined) return null;
  let [move, best]: [Move, number] = [{ weapon: 'shell', at }, JITTER * random()];
  const weights = weaponWeightsOf(rules.turns, phaseOf(position));
  for (const { prospect, score } of survey ? scoreAims(survey, armament, at, weights, plan).flat() : []) {
    const jittered = score + JITTER * random();
    if (jittered > best) [move, best] = [prospect.move, jittered];
  }
  return move;
}
