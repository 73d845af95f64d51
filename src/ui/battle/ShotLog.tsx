import { useState, type ReactElement } from 'react';
import type { Shot } from '../../engine/internal.ts';
import { Mark } from '../board/Mark.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Tool } from './Tool.tsx';
import type { BattleWords } from './words.ts';

interface Props {
  readonly shots: readonly Shot[];
  readonly words: BattleWords;
}

/** The Log button and the list that it opens, latest shot first. */
export function ShotLog({ shots, words }: Props): ReactElement {
  const { text, names } = words;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool icon="log" onClick={() => setOpen(true)}>
        {text.log}
      </Tool>
      {open && (
        <Dialog heading={text.logHeading} onClose={() => setOpen(false)}>
          {shots.length === 0 && <p>{text.logEmpty}</p>}
          <ol className="shot-log" reversed>
            {shots.toReversed().map((shot) => (
              <li key={`${shot.seat}:${shot.square}`}>
                <Mark kind={shot.outcome === 'miss' ? 'miss' : 'hit'} />
                <span>{names[shot.seat]}</span> <strong>{words.square(shot.square)}</strong>{' '}
                <span>{words.answer(shot)}</span>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
