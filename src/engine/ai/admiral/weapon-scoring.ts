import type { Square } from '../../squares.ts';
import type { TurnRule } from '../../rules.ts';
import { weaponRefusal, type Armament } from '../../weapons.ts';
import { WEAPON_WEIGHTS } from './armed-weights.ts';
import { ARMS, type Arm, type Prospect } from './prospects.ts';
import { WEAPON_FEATURES, weaponFeaturesOf, type Survey } from './weapon-features.ts';
import type { Phase } from './weight-sets.ts';

/** What takes a turn: only an attack that strikes nothing, or every attack. */
export type Pace = keyof typeof WEAPON_WEIGHTS;

export function paceOf(turns: TurnRule): Pace {
  return turns === 'again' ? 'misses' : 'attacks';
}

/** Weights as scoring and training use them. */
export function weaponWeightsOf(pace: Pace, phase: Phase): number[] {
  const table = WEAPON_WEIGHTS[pace][phase];
  return ARMS.flatMap((_, column) => WEAPON_FEATURES.map((name) => table[name][column]!));
}

/** A situation's weights are those of each weapon in turn. This is where one weapon's start. */
export function firstWeightOf(weapon: Arm): number {
  return ARMS.indexOf(weapon) * WEAPON_FEATURES.length;
}

export interface ScoredAim {
  readonly prospect: Prospect;
  readonly features: readonly number[];
  /** How much better it is than the shell, which scores 0. */
  readonly score: number;
}

/** An aim that tells less than this many bits could as well be a shell. */
const LEAST_BITS = 1e-6;

/** For each weapon that can be used, the aims that could strike or tell anything. */
export function scoreAims(
  survey: Survey,
  armament: Armament,
  shell: Square,
  weights: readonly number[],
): ScoredAim[][] {
  const featuresOf = weaponFeaturesOf(survey, armament, shell);
  return ARMS.filter((weapon) => !weaponRefusal(weapon, armament)).map((weapon) => {
    const first = firstWeightOf(weapon);
    const aims: ScoredAim[] = [];
    for (const prospect of survey.prospects) {
      if (prospect.move.weapon !== weapon || prospect.nothing > 1 - LEAST_BITS) continue;
      const features = featuresOf(prospect);
      if (weapon === 'sonar' && features[0]! < LEAST_BITS) continue;
      let score = 0;
      for (let at = 0; at < features.length; at++) score += weights[first + at]! * features[at]!;
      aims.push({ prospect, features, score });
    }
    return aims;
  });
}
