import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { cssVariables } from '../board/geometry.ts';
import './shot-clock.css';

/** A screen reader is warned once, with this many seconds left. */
const HURRY_SECONDS = 5;

interface RingProps {
  /** Null while no clock runs. */
  readonly left: number | null;
  /** The seconds that a turn is given. */
  readonly limit: number;
  /** It is somebody else's time, so its end is no cause for alarm. */
  readonly calm?: boolean;
}

/** A ring that empties. It keeps its place while no clock runs. */
export function ClockRing({ left, limit, calm }: RingProps): ReactElement {
  const text = useText(battleText);
  const hurry = !calm && left !== null && left <= HURRY_SECONDS;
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

export function ShotClock({
  store,
  limit,
}: {
  readonly store: MatchStore;
  readonly limit: number;
}): ReactElement {
  return <ClockRing left={useStore(store, (state) => state.secondsLeft)} limit={limit} />;
}
