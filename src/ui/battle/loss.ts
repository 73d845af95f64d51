import type { battleText } from '../../i18n/en/battle.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { seriesScore } from '../../match/match.ts';
import type { MatchView } from '../../match/view.ts';
import type { Loss } from '../kit/menu-state.ts';

/** What a new game would cost. One finished game is no series yet, and a watched game costs nobody any effort. */
export function lossOf({ match, game }: MatchView, { loss }: typeof battleText.english): Loss | null {
  const { owner, remote, shared, watched } = abilitiesOf(match);
  const [first, second] = seriesScore(match, game);
  const score = owner === 1 ? ([second, first] as const) : ([first, second] as const);
  const placing = game.due?.type === 'commit';
  const details = [
    !game.ending && remote && loss.online,
    !game.ending && !remote && !watched && !placing && loss.battle,
    placing && shared && game.log.length > 0 && loss.fleet,
    match.wins[0] + match.wins[1] > 0 && loss.series(...score),
  ].filter(Boolean);
  return details.length > 0 ? { question: loss.question, detail: details.join(' '), yes: loss.yes } : null;
}
