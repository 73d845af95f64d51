import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { attacksBy, fleetSquares, otherSeat, presetOf, struckCount } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { seriesScore } from '../../match/match.ts';
import type { MatchView } from '../../match/view.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { openDialog } from '../kit/menu-state.ts';
import type { BattleWords } from './words.ts';
import './facts.css';

/** A component of its own, so that nothing else is drawn again each second. */
function TimePlayed({ store, label }: { readonly store: MatchStore; readonly label: string }): ReactElement {
  const seconds = useStore(store, (state) => state.elapsedSeconds);
  return (
    <span role="timer" className="time-played" aria-label={label}>
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}

interface Props {
  readonly store: MatchStore;
  readonly view: MatchView;
  readonly words: BattleWords;
  readonly children: ReactNode;
}

/** The quiet line of a battle: its rules, its length, the series and whatever the mode adds. */
export function Facts({
  store,
  view: { match, game },
  words: { text, common, you },
  children,
}: Props): ReactElement {
  const own = you ?? 0;
  const { solo, series } = abilitiesOf(match);
  const games = seriesScore(match, game);
  const preset = presetOf(game.rules);
  return (
    <div className="battle-facts">
      {solo && (
        <b>
          {text.soloScore(
            attacksBy(game, own).length,
            struckCount(game.charts[otherSeat(own)]),
            fleetSquares(game.rules),
          )}
        </b>
      )}
      {series && games[0] + games[1] > 0 && <b>{text.series(games[own], games[otherSeat(own)])}</b>}
      <button
        type="button"
        className="link"
        title={common.describeRules(game.rules)}
        onClick={() => openDialog('help')}
      >
        <span className="visually-hidden">{common.rules}: </span>
        {preset === 'custom' ? `${game.rules.size}×${game.rules.size}` : common.presets[preset]}
      </button>
      <TimePlayed store={store} label={text.elapsed} />
      {match.practice && <span>{text.practice}</span>}
      {children}
    </div>
  );
}
