import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { Shot } from '../../engine/internal.ts';
import { Mark } from '../board/Mark.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Icon, type IconName } from '../kit/Icon.tsx';
import type { BattleWords } from './words.ts';
import './toolbar.css';

export function Toolbar({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="toolbar">{children}</div>;
}

interface ToolButtonProps extends ComponentProps<'button'> {
  readonly icon: IconName;
}

/** A button of the battle's tool bar, which shrinks to an icon over a small label on a phone. */
export function ToolButton({ icon, children, ...button }: ToolButtonProps): ReactElement {
  return (
    <button type="button" className="tool" {...button}>
      <Icon name={icon} />
      <span>{children}</span>
    </button>
  );
}

interface ShotLogProps {
  readonly look: 'tool' | 'link';
  readonly shots: readonly Shot[];
  readonly words: BattleWords;
}

/** The Log button and the list that it opens, latest shot first. */
export function ShotLog({ look, shots, words }: ShotLogProps): ReactElement {
  const { text, names, you } = words;
  const [open, setOpen] = useState(false);
  return (
    <>
      {look === 'tool' ? (
        <ToolButton icon="log" onClick={() => setOpen(true)}>
          {text.log}
        </ToolButton>
      ) : (
        <button type="button" className="link" onClick={() => setOpen(true)}>
          {text.log}
        </button>
      )}
      {open && (
        <Dialog heading={text.logHeading} onClose={() => setOpen(false)}>
          {shots.length === 0 && <p>{text.logEmpty}</p>}
          <ol className="shot-log" reversed>
            {shots.toReversed().map((shot) => (
              <li key={`${shot.seat}:${shot.square}`}>
                <Mark kind={shot.outcome === 'miss' ? 'miss' : 'hit'} />
                <span>{shot.seat === you ? text.you : names[shot.seat]}</span>{' '}
                <strong>{words.square(shot.square)}</strong> <span>{words.answer(shot)}</span>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
