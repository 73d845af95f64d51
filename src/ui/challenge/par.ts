import type { Challenge } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { challengeText } from '../../i18n/en/challenge.ts';
import { usePar } from '../../store/advice.ts';

/** One seed for all, so that both friends are told the same figure. */
const SEED = 1;

/** What the Admiral needs for the fleet, as a sentence. Empty until it is wanted and known. */
export function useAdmiralsScore({ rules, fleet }: Challenge, wanted: boolean): string {
  const text = useText(challengeText);
  const par = usePar(rules, wanted ? fleet : null, SEED);
  return typeof par === 'number' ? text.admiralNeeds(par) : '';
}
