import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { fleetSquares, otherSeat, presetOf, struckCount } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { seriesScore } from '../../match/match.ts';
import type { MatchView } from '../../match/view.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { openDialog } from '../kit/menu-state.ts';
import type { BattleWords } from './words.ts';
import './summary.css';

/** A screen reader is warned once, with this many seconds left. */
const HURRY_SECONDS = 5;

function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

interface Props {
  readonly store: MatchStore;
  readonly view: MatchView;
  readonly words: BattleWords;
}

/** The line under the status: score, clocks and rules. It alone is drawn again each second. */
export function Scoreboard({
  store,
  view: { match, game },
  words: { text, common, you },
}: Props): ReactElement {
  const elapsedSeconds = useStore(store, (state) => state.elapsedSeconds);
  const secondsLeft = useStore(store, (state) => state.secondsLeft);
  const own = you ?? 0;
  const [scored, conceded] = [struckCount(game.charts[otherSeat(own)]), struckCount(game.charts[own])];
  const target = fleetSquares(game.rules);
  const { solo } = abilitiesOf(match);
  const games = seriesScore(match, game);
  const hurry = secondsLeft !== null && secondsLeft <= HURRY_SECONDS;
  return (
    <div className="scoreboard">
      <span>
        {solo ? text.soloScore(game.shots.length, scored, target) : text.score(scored, conceded, target)}
      </span>
      {!solo && games[0] + games[1] > 0 && <span>{text.series(games[own], games[otherSeat(own)])}</span>}
      <span role="timer" aria-label={text.elapsed}>
        {formatDuration(elapsedSeconds)}
      </span>
      {secondsLeft !== null && (
        <strong role="timer" className={hurry ? 'shot-clock hurry' : 'shot-clock'}>
          {text.secondsLeft(secondsLeft)}
        </strong>
      )}
      {match.practice && <span>{text.practice}</span>}
      <button
        type="button"
        className="link"
        title={common.describeRules(game.rules)}
        onClick={() => openDialog('help')}
      >
        <span className="visually-hidden">{common.rules}: </span>
        {solo ? `${game.rules.size}×${game.rules.size}` : common.presets[presetOf(game.rules)]}
      </button>
      <span className="visually-hidden" aria-live="assertive">
        {hurry && text.secondsLeft(HURRY_SECONDS)}
      </span>
    </div>
  );
}
