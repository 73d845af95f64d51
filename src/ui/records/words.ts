import { isDuel, otherSeat, presetOf } from '../../engine/internal.ts';
import { useGrammar, useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { customRulesText } from '../../i18n/en/menu.ts';
import { recordsText } from '../../i18n/en/records.ts';
import type { Grammar } from '../../i18n/grammar.ts';
import { GUEST, type PlayedGame, type Player } from '../../store/records/standings.ts';
import { rulesOf, type Side } from '../../store/records/summary.ts';
import { isolated } from '../kit/names.ts';

export interface RecordsWords {
  readonly text: typeof recordsText.english;
  readonly common: typeof commonText.english;
  readonly grammar: Grammar;
  readonly player: (player: Player) => string;
  readonly side: (side: Side) => string;
  readonly opponent: (playedGame: PlayedGame) => string;
  readonly ruleSet: (ruleSet: string) => string;
}

export function useRecordsWords(): RecordsWords {
  const text = useText(recordsText);
  const common = useText(commonText);
  const { turnRules } = useText(customRulesText);
  return {
    text,
    common,
    grammar: useGrammar(),
    player: ({ key, name }) => isolated(name) || (key === GUEST ? text.guest : text.unnamed),
    side: (side) => (side === 'human' || side === 'remote' ? text.people[side] : common.levels[side]),
    opponent({ game, seat, against }) {
      const name = isolated(game.names[otherSeat(seat)]);
      if (against === 'remote') return text.onlineOpponent(name);
      if (against === 'human') return name || (seat === 0 ? text.guest : text.unnamed);
      return common.levels[against];
    },
    ruleSet(ruleSet) {
      const rules = rulesOf(ruleSet);
      const preset = presetOf(rules);
      if (preset !== 'custom' || !isDuel(rules)) return common.presets[preset];
      const { weapons, random, drawn } = text.customExtras;
      return [
        text.customRules(rules.size, rules.lengths, rules.touching, turnRules[rules.turns]),
        rules.weapons && weapons,
        rules.randomIslands ? random : rules.islands && drawn(rules.islands.length),
      ]
        .filter(Boolean)
        .join(', ');
    },
  };
}
