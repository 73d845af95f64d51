import { memo, type ReactElement, type ReactNode } from 'react';
import { formatSquare, type Square } from '../../engine/internal.ts';
import { cssVariables } from './geometry.ts';

/** How one square looks and reads. Every field is cheap to compare, so that only changed rows are drawn again. */
export interface SquareLook {
  /** Read after the square's name: "miss" makes "E5, miss". */
  readonly label: string;
  /** A square with content needs one. */
  readonly className?: string;
  /** Keep elements constant between renders. */
  readonly content?: ReactNode;
  /** From 0 to 1, for a heat map. */
  readonly heat?: number;
}

interface Props {
  readonly first: Square;
  readonly looks: readonly SquareLook[];
}

function sameLook(a: SquareLook, b: SquareLook | undefined): boolean {
  return a.label === b?.label && a.className === b.className && a.content === b.content && a.heat === b.heat;
}

function sameRow(a: Props, b: Props): boolean {
  return (
    a.first === b.first &&
    a.looks.length === b.looks.length &&
    a.looks.every((look, column) => sameLook(look, b.looks[column]))
  );
}

export const Row = memo(function Row({ first, looks }: Props): ReactElement {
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
