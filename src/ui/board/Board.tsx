import {
  memo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { formatColumn, formatSquare, type Square } from '../../engine/index.ts';
import { cssVariables, cursorAfter } from './geometry.ts';
import './board.css';

/** How one square looks and reads. Every field is cheap to compare, so that only changed squares are drawn again. */
export interface SquareLook {
  /** Read after the square's name: "miss" makes "E5, miss". */
  readonly label: string;
  readonly className?: string;
  /** Keep elements constant between renders. */
  readonly content?: ReactNode;
  /** From 0 to 1, for a heat map. */
  readonly heat?: number;
}

interface CellProps extends SquareLook {
  readonly square: Square;
  readonly size: number;
  readonly tabbable: boolean;
}

const Cell = memo(function Cell({
  square,
  size,
  label,
  className,
  content,
  heat,
  tabbable,
}: CellProps): ReactElement {
  return (
    <div
      role="gridcell"
      aria-label={`${formatSquare(square, size)}, ${label}`}
      className={className}
      style={heat === undefined ? undefined : cssVariables({ '--heat': heat })}
      data-square={square}
      tabIndex={tabbable ? 0 : -1}
    >
      {content}
    </div>
  );
});

interface Props {
  readonly size: number;
  readonly label: string;
  readonly lookOf: (square: Square) => SquareLook;
  /** A click, a tap, Enter or Space. It is called while `disabled` too, so that the reason can be given. */
  readonly onChoose?: (square: Square) => void;
  readonly disabled?: boolean;
  /** `in-play` draws the brass frame and `aiming` the crosshair. */
  readonly className?: string;
  /** Drawn under the squares, such as ships. */
  readonly beneath?: ReactNode;
  /** Drawn over them, outside the grid's role, such as ships that can be picked up. */
  readonly above?: ReactNode;
  readonly seaRef?: Ref<HTMLDivElement>;
}

function squareOf({ target }: SyntheticEvent): Square | null {
  const name =
    target instanceof Element ? target.closest('[data-square]')?.getAttribute('data-square') : null;
  return name ? Number(name) : null;
}

/** A square grid that knows no rules. It fills the width that it is given. */
export function Board({
  size,
  label,
  lookOf,
  onChoose,
  disabled,
  className = '',
  beneath,
  above,
  seaRef,
}: Props): ReactElement {
  const grid = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState(0);
  const cursor = lastFocused < size * size ? lastFocused : 0;
  const lines = Array.from({ length: size }, (_, line) => line);

  const choose = (event: SyntheticEvent): void => {
    const square = squareOf(event);
    if (square !== null) onChoose?.(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = cursorAfter(event.key, squareOf(event) ?? cursor, size);
    if (event.altKey || (next === null && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (next !== null) grid.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    else if (!event.repeat) choose(event);
  };

  return (
    <div className={`board ${className}`} style={cssVariables({ '--size': size })}>
      <div className="letters" aria-hidden="true">
        {lines.map((line) => (
          <span key={line}>{formatColumn(line)}</span>
        ))}
      </div>
      <div className="numbers" aria-hidden="true">
        {lines.map((line) => (
          <span key={line}>{line + 1}</span>
        ))}
      </div>
      <div className="sea" ref={seaRef}>
        {beneath}
        <div
          ref={grid}
          role="grid"
          aria-label={label}
          aria-disabled={disabled}
          tabIndex={-1}
          onClick={choose}
          onKeyDown={onKeyDown}
          onFocus={(event) => setLastFocused(squareOf(event) ?? cursor)}
        >
          {lines.map((row) => (
            <div key={row} role="row">
              {lines.map((column) => {
                const square = row * size + column;
                return (
                  <Cell
                    key={column}
                    square={square}
                    size={size}
                    tabbable={square === cursor}
                    {...lookOf(square)}
                  />
                );
              })}
            </div>
          ))}
        </div>
        {above}
      </div>
    </div>
  );
}
