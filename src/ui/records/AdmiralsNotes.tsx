import { useState, type ReactElement } from 'react';
import { hidingMap, type HidingMap, type Memory } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { useHidingHabit } from '../../store/records/studies.ts';
import { forgetPlayer, memoryOf } from '../../store/saved/memories.ts';
import { Board, type SquareLook } from '../board/Board.tsx';
import { focusOnMount } from '../kit/focus.ts';
import { Panel } from './Panel.tsx';
import { useRecordsWords } from './words.ts';
import './admirals-notes.css';

function Findings({ memory, map }: { readonly memory: Memory; readonly map: HidingMap }): ReactElement {
  const text = useRecordsWords().text.admiral;
  const habit = useHidingHabit(memory);
  const { size, fleets, counts } = map;
  const most = Math.max(...counts);
  function lookOf(square: number): SquareLook {
    const count = counts[square] ?? 0;
    const label = text.square(count, fleets);
    return count > 0 ? { label, className: 'hiding-spot', heat: count / most } : { label };
  }
  return (
    <>
      <p className="hiding-habit" aria-live="polite" data-found={habit !== null && habit in text.habits}>
        {habit === null
          ? text.studying
          : habit === 'none' || habit === 'failed'
            ? text[habit]
            : text.habits[habit]}
      </p>
      <Board className="hiding-map" size={size} label={text.map} lookOf={lookOf} dimmed />
      <p className="note">{text.note(fleets)}</p>
    </>
  );
}

/** Where one player has hidden from the Admiral, and any habit that this shows. Key it by the name. */
export function AdmiralsNotes({ name }: { readonly name: string }): ReactElement {
  const text = useRecordsWords().text.admiral;
  const placing = useText(placingText);
  const [forgotten, setForgotten] = useState(false);
  const memory = memoryOf(name);
  const map = hidingMap(memory);
  const forget = (): void => {
    forgetPlayer(name);
    setForgotten(true);
  };
  return (
    <Panel heading={text.heading}>
      {map ? (
        <>
          <Findings {...{ memory, map }} />
          <div className="row">
            <button type="button" onClick={forget}>
              {placing.forget}
            </button>
          </div>
        </>
      ) : (
        <p className="note" tabIndex={-1} ref={forgotten ? focusOnMount : undefined}>
          {forgotten ? placing.forgotten : text.nothing}
        </p>
      )}
    </Panel>
  );
}
