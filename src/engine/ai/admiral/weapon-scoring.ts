import type { TurnRule } from '../../rules.ts';
import type { Square } from '../../squares.ts';
import { SPECIAL_WEAPONS, weaponRefusal, type Armament, type SpecialWeapon } from '../../weapons.ts';
import type { SearchPlan } from './last-ship.ts';
import type { Prospect } from './prospects.ts';
import { WEAPON_FEATURES, weaponFeaturesOf, type Survey } from './weapon-features.ts';
import { WEAPON_WEIGHTS } from './weapon-weights.ts';
import type { Phase } from './weight-sets.ts';

/** A move that saves a turn scores about this much. */
export const POINTS_A_TURN = 300;

/** What takes a turn: only an attack that strikes nothing, or every attack. */
export type Pace = keyof typeof WEAPON_WEIGHTS;

/** Weights as scoring and training use them. */
export function weaponWeightsOf(turns: TurnRule, phase: Phase): number[] {
  const table = WEAPON_WEIGHTS[turns === 'again' ? 'misses' : 'attacks'][phase];
  return SPECIAL_WEAPONS.flatMap((_, column) => WEAPON_FEATURES.map((name) => table[name][column]!));
}

/** A phase's weights are those of each weapon in turn. This is where one weapon's start. */
export function firstWeightOf(weapon: SpecialWeapon): number {
  return SPECIAL_WEAPONS.indexOf(weapon) * WEAPON_FEATURES.length;
}

export interface ScoredAim {
  readonly prospect: Prospect;
  readonly features: readonly number[];
  /** How much better it is than the shell, which scores 0. */
  readonly score: number;
}

/** An aim that tells less than this many bits could as well be a shell. */
const LEAST_BITS = 1e-6;

/** For each weapon that can be used, the aims that could strike or tell anything. A plan overrules the weights. */
export function scoreAims(
  survey: Survey,
  armament: Armament,
  shell: Square,
  weights: readonly number[],
  plan: SearchPlan | null,
): ScoredAim[][] {
  const featuresOf = weaponFeaturesOf(survey, armament, shell);
  const shellTurns = plan?.afterShell(shell) ?? 0;
  return SPECIAL_WEAPONS.filter((weapon) => !weaponRefusal(weapon, armament)).map((weapon) => {
    const first = firstWeightOf(weapon);
    const aims: ScoredAim[] = [];
    for (const [aim, prospect] of survey.prospects.entries()) {
      if (prospect.move.weapon !== weapon || prospect.nothing > 1 - LEAST_BITS) continue;
      const features = featuresOf(prospect);
      if (weapon === 'sonar' && features[0]! < LEAST_BITS) continue;
      const score = plan
        ? POINTS_A_TURN * (shellTurns - plan.afterAim(aim))
        : features.reduce((sum, feature, at) => sum + weights[first + at]! * feature, 0);
      aims.push({ prospect, features, score });
    }
    return aims;
  });
}
