import {
  memo,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { formatColumn, formatSquare, type Square } from '../../engine/internal.ts';
import { onDemand } from '../kit/on-demand.tsx';
import { createAim } from './aim.ts';
import { cssVariables, cursorAfter, squareUnder } from './geometry.ts';
import './board.css';

export const Islands = onDemand(async () => (await import('./Islands.tsx')).Islands);

/** How one square looks and reads. Every field is cheap to compare, so that only changed rows are drawn again. */
export interface SquareLook {
  /** Read after the square's name: "miss" makes "E5, miss". */
  readonly label: string;
  /** Required where there is content: only a square with a class is positioned. */
  readonly className?: string;
  /** Keep elements constant between renders. */
  readonly content?: ReactNode;
  /** From 0 to 1, for a heat map. */
  readonly heat?: number;
}

interface RowProps {
  readonly first: Square;
  readonly looks: readonly SquareLook[];
}

function sameLook(a: SquareLook, b: SquareLook | undefined): boolean {
  return a.label === b?.label && a.className === b.className && a.content === b.content && a.heat === b.heat;
}

function sameRow(a: RowProps, b: RowProps): boolean {
  return (
    a.first === b.first &&
    a.looks.length === b.looks.length &&
    a.looks.every((look, column) => sameLook(look, b.looks[column]))
  );
}

const Row = memo(function Row({ first, looks }: RowProps): ReactElement {
  return (
    <div role="row">
      {looks.map(({ label, className, content, heat }, column) => (
        <div
          key={column}
          role="gridcell"
          aria-label={`${formatSquare(first + column, looks.length)}, ${label}`}
          className={className}
          style={heat === undefined ? undefined : cssVariables({ '--heat': heat })}
          data-square={first + column}
          tabIndex={first + column === 0 ? 0 : -1}
        >
          {content}
        </div>
      ))}
    </div>
  );
}, sameRow);

interface Props {
  readonly size: number;
  /** Drawn as part of the sea. Their squares' names are for `lookOf` to give. */
  readonly islands?: readonly Square[];
  readonly label: string;
  readonly lookOf: (square: Square) => SquareLook;
  /** A click, a tap, Enter or Space. It is called while `disabled` too, so that the reason can be given. */
  readonly onChoose?: (square: Square) => void;
  readonly disabled?: boolean;
  /** Draws a brass frame round the sea. */
  readonly highlighted?: boolean;
  /** Darkens the sea, while the other board is in play. */
  readonly dimmed?: boolean;
  /** Shows a crosshair under the pointer, and marks a pressed square before anything else is done. */
  readonly aiming?: boolean;
  readonly className?: string;
  /** Drawn under the squares, such as ships. */
  readonly beneath?: ReactNode;
  /** Drawn over them, outside the grid's role, such as ships that can be picked up. */
  readonly above?: ReactNode;
  readonly seaRef?: Ref<HTMLDivElement>;
}

function cellOf({ target }: SyntheticEvent): Element | null {
  return target instanceof Element ? target.closest('[data-square]') : null;
}

function linesOf(size: number): number[] {
  return Array.from({ length: size }, (_, line) => line);
}

const Coordinates = memo(function Coordinates({ size }: { readonly size: number }): ReactElement {
  return (
    <>
      <div className="column-labels" aria-hidden="true">
        {linesOf(size).map((line) => (
          <span key={line}>{formatColumn(line)}</span>
        ))}
      </div>
      <div className="row-labels" aria-hidden="true">
        {linesOf(size).map((line) => (
          <span key={line}>{line + 1}</span>
        ))}
      </div>
    </>
  );
});

/** A square grid that knows no rules. It fills the width that it is given. */
export function Board({
  size,
  islands,
  label,
  lookOf,
  onChoose,
  disabled,
  highlighted,
  dimmed,
  aiming,
  className = '',
  beneath,
  above,
  seaRef,
}: Props): ReactElement {
  const grid = useRef<HTMLDivElement>(null);
  const lines = linesOf(size);
  const [aim] = useState(createAim);

  // These two change attributes directly, since a render here would delay the click that follows.
  const moveTabStop = (event: SyntheticEvent): void => {
    const cell = cellOf(event);
    if (!cell) return;
    grid.current?.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    cell.setAttribute('tabindex', '0');
  };
  const movePointed = (event: SyntheticEvent): void => {
    grid.current?.querySelector('[data-pointed]')?.removeAttribute('data-pointed');
    cellOf(event)?.setAttribute('data-pointed', '');
  };
  const choose = (event: SyntheticEvent): void => {
    const [cell, square] = [cellOf(event), squareUnder(event.target)];
    if (!cell || square === null) return;
    if (aiming) aim.markThen(cell, () => onChoose?.(square));
    else onChoose?.(square);
  };
  const press = (event: PointerEvent): void => {
    const cell = cellOf(event);
    if (aiming && cell && event.button === 0) aim.mark(cell);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = cursorAfter(event.key, squareUnder(event.target) ?? 0, size);
    if (event.altKey || (next === null && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (next !== null) grid.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    else if (!event.repeat) choose(event);
  };

  return (
    <div
      className={`board ${aiming ? 'aiming ' : ''}${className}`}
      style={cssVariables({ '--board-size': size })}
    >
      <Coordinates size={size} />
      <div className={highlighted ? 'sea highlighted' : 'sea'} ref={seaRef}>
        <div className={dimmed ? 'water dimmed' : 'water'}>
          {islands && <Islands {...{ size, islands }} />}
        </div>
        {beneath}
        <div
          key={size}
          ref={grid}
          role="grid"
          aria-label={label}
          aria-disabled={disabled}
          tabIndex={-1}
          onClick={choose}
          onKeyDown={onKeyDown}
          onPointerDown={press}
          onPointerUp={aim.release}
          onPointerCancel={aim.release}
          onPointerLeave={aim.release}
          onPointerOver={movePointed}
          onFocus={moveTabStop}
        >
          {lines.map((row) => (
            <Row key={row} first={row * size} looks={lines.map((column) => lookOf(row * size + column))} />
          ))}
        </div>
        {above}
      </div>
    </div>
  );
}
