import { useRef, type PointerEvent, type ReactElement } from 'react';
import { formatSquare, type Square } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { islandsText } from '../../i18n/en/weapons.ts';
import { Board } from '../board/Board.tsx';
import { squareUnder } from '../board/geometry.ts';
import { useRemark } from '../kit/remark.ts';
import './island-editor.css';

interface Props {
  readonly size: number;
  readonly islands: readonly Square[];
  readonly onChange: (islands: readonly Square[]) => void;
  readonly onScatter: () => void;
}

/** A small board on which a press turns water into land and back. A mouse can also paint by dragging. */
export function IslandEditor({ size, islands, onChange, onScatter }: Props): ReactElement {
  const text = useText(islandsText);
  const placing = useText(placingText);
  const [remark, say] = useRemark();
  const stroke = useRef<{ readonly from: Square; readonly isLand: boolean; moved: boolean } | null>(null);

  const paint = (squares: readonly Square[], isLand: boolean): void => {
    const others = islands.filter((square) => !squares.includes(square));
    onChange(isLand ? [...others, ...new Set(squares)].toSorted((a, b) => a - b) : others);
  };
  const toggle = (square: Square): void => {
    const isLand = !islands.includes(square);
    // A stroke that comes back to its start ends in a click there.
    if (stroke.current?.moved) return;
    paint([square], isLand);
    say(`${formatSquare(square, size)}, ${isLand ? placing.island : placing.water}.`);
  };
  const begin = (event: PointerEvent): void => {
    const from = event.pointerType === 'mouse' && event.button === 0 ? squareUnder(event.target) : null;
    stroke.current = from === null ? null : { from, isLand: !islands.includes(from), moved: false };
  };
  const extend = (event: PointerEvent): void => {
    const square = squareUnder(event.target);
    if (event.buttons !== 1) stroke.current = null;
    if (!stroke.current || square === null || square === stroke.current.from) return;
    stroke.current.moved = true;
    paint([stroke.current.from, square], stroke.current.isLand);
  };

  return (
    <div className="island-editor">
      <div onPointerDown={begin} onPointerOver={extend} onKeyDownCapture={() => (stroke.current = null)}>
        <Board
          {...{ size, islands }}
          label={text.map}
          lookOf={(square) => ({ label: islands.includes(square) ? placing.island : placing.water })}
          onChoose={toggle}
        />
      </div>
      <div className="row centred">
        <button type="button" onClick={onScatter}>
          {text.scatter}
        </button>
        <button type="button" onClick={() => onChange([])}>
          {text.clear}
        </button>
        <p className="note" aria-live="polite">
          <span className="visually-hidden">{remark?.text} </span>
          {text.land(islands.length)}
        </p>
      </div>
    </div>
  );
}
