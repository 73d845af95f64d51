import { isDuel } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { campaignText } from '../../i18n/en/campaign.ts';
import { commonText } from '../../i18n/en/common.ts';
import type { Mission } from '../../match/campaign/missions.ts';

export interface MissionWords {
  readonly text: typeof campaignText.english;
  readonly title: string;
  readonly story: string;
  readonly commander: (typeof campaignText.english.commanders)['admiral'] & { readonly name: string };
  /** What the mission adds to its rules, as sentences. */
  readonly terms: readonly string[];
  /** The one of those that names a ship. */
  readonly flagship: string | undefined;
  /** One for each star. */
  readonly goals: readonly string[];
}

export function useMissionWords(mission: Mission): MissionWords {
  const text = useText(campaignText);
  const { ship } = useText(commonText);
  const { commanders } = useText(battleText);
  const { id, commander, rules, ambush, own = {}, enemy = {} } = mission;

  function win(): string {
    if (enemy.flagship) return text.wins.flagship(ship(enemy.flagship));
    if (own.flagship) return text.wins.escort(ship(own.flagship));
    return enemy.shells ? text.wins.outlast : text.wins.fleet;
  }
  const others = mission.goals.map(([kind, count]) => {
    const wording = text.goals[kind];
    return typeof wording === 'string' ? wording : wording(count);
  });
  function flagshipTerm(): string | undefined {
    if (own.flagship) return text.terms.flagship(ship(own.flagship));
    return enemy.flagship ? text.terms.enemyFlagship(ship(enemy.flagship)) : undefined;
  }
  const flagship = flagshipTerm();
  const terms = [
    ambush && text.terms.ambush,
    !isDuel(rules) && text.terms.unarmed,
    own.shells && text.terms.shells(own.shells),
    enemy.shells && text.terms.enemyShells(enemy.shells),
    flagship,
  ].filter((term) => typeof term === 'string');
  return {
    text,
    ...text.missions[id],
    commander: { ...text.commanders[commander], name: commanders[commander] },
    terms,
    flagship,
    goals: [win(), ...others],
  };
}
