import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { volleysOf, type Game, type Volley } from '../../engine/internal.ts';
import { Mark } from '../board/Mark.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Icon, type IconName } from '../kit/Icon.tsx';
import type { BattleWords } from './words.ts';
import './toolbar.css';

interface ToolbarProps {
  /** The weapons' bar. Its place is kept while its code loads. */
  readonly weapons: ReactNode;
  readonly children: ReactNode;
}

export function Toolbar({ weapons, children }: ToolbarProps): ReactElement {
  return (
    <div className="toolbar">
      {weapons && <div className="toolbar-weapons">{weapons}</div>}
      {children}
    </div>
  );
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
  readonly game: Game;
  readonly words: BattleWords;
}

interface LogLine {
  readonly mark: 'miss' | 'hit' | 'aim';
  readonly aim: string;
  readonly result: string;
}

/** A line for each shell, and one for a weapon. */
function linesOf({ shots, move }: Volley, words: BattleWords): LogLine[] {
  const { squares } = words.text;
  if (!move || move.weapon === 'shell')
    return shots.map((shot) => ({
      mark: shot.outcome === 'miss' ? 'miss' : 'hit',
      aim: words.square(shot.square),
      result: words.answer(shot),
    }));
  const aim = `${words.move(move)}:`;
  if (move.count !== undefined) return [{ mark: 'aim', aim, result: String(move.count) }];
  const struck = shots.filter(({ outcome }) => outcome !== 'miss');
  const result = struck.map((shot) => `${words.square(shot.square)} ${words.answer(shot)}`).join(', ');
  return [{ mark: struck.length > 0 ? 'hit' : 'miss', aim, result: result || squares.miss }];
}

function LogLines({ game, words }: Omit<ShotLogProps, 'look'>): ReactElement {
  const { text, names, you } = words;
  const lines = volleysOf(game.shots, game.moves).flatMap((volley) =>
    linesOf(volley, words).map((line) => ({ ...line, seat: volley.seat })),
  );
  return (
    <>
      {lines.length === 0 && <p>{text.logEmpty}</p>}
      <ol className="shot-log" reversed>
        {lines
          .map(({ seat, mark, aim, result }, index) => (
            <li key={index}>
              <Mark kind={mark} />
              <span>{seat === you ? text.you : names[seat]}</span> <strong>{aim}</strong>{' '}
              <span>{result}</span>
            </li>
          ))
          .toReversed()}
      </ol>
    </>
  );
}

/** The Log button and the list that it opens, latest shot first. */
export function ShotLog({ look, game, words }: ShotLogProps): ReactElement {
  const { text } = words;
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
          <LogLines {...{ game, words }} />
        </Dialog>
      )}
    </>
  );
}
