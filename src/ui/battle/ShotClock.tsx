import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { cssVariables } from '../board/geometry.ts';
import './shot-clock.css';

/** A screen reader is warned once, with this many seconds left. */
const HURRY_SECONDS = 5;

interface Props {
  readonly store: MatchStore;
  /** The seconds that a turn is given. */
  readonly limit: number;
}

/** A ring that empties. It keeps its place while it is not the player's turn. */
export function ShotClock({ store, limit }: Props): ReactElement {
  const text = useText(battleText);
  const left = useStore(store, (state) => state.secondsLeft);
  const hurry = left !== null && left <= HURRY_SECONDS;
  return (
    <div
      className={hurry ? 'shot-clock hurry' : 'shot-clock'}
      style={cssVariables({ '--left': Math.min(1, (left ?? 0) / limit) })}
    >
      {left !== null && (
        <strong role="timer">
          <span aria-hidden="true">{left}</span>
          <span className="visually-hidden">{text.secondsLeft(left)}</span>
        </strong>
      )}
      <span className="visually-hidden" aria-live="assertive">
        {hurry && text.secondsLeft(HURRY_SECONDS)}
      </span>
    </div>
  );
}
