import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Flag, type FlagName } from './Flag.tsx';
import { Mark, type MarkKind } from './Mark.tsx';
import { ShipArt } from './ShipArt.tsx';
import './scene.css';

/** A scene is drawn on this many squares. A narrow picture shows only the middle ones. */
const [COLUMNS, ROWS] = [16, 4];

export function place(
  key: string,
  column: number,
  row: number,
  box: [number, number],
  content: ReactNode,
): ReactNode {
  const style: CSSProperties = {
    left: `${(100 * column) / COLUMNS}%`,
    top: `${(100 * row) / ROWS}%`,
    width: `${(100 * box[0]) / COLUMNS}%`,
    height: `${(100 * box[1]) / ROWS}%`,
  };
  return (
    <span key={`${key} ${column} ${row}`} style={style}>
      {content}
    </span>
  );
}

export const ship = (
  column: number,
  row: number,
  length: number,
  look: 'afloat' | 'wreck' = 'afloat',
): ReactNode => place('ship', column, row, [length, 1], <ShipArt length={length} look={look} />);

export const uprightShip = (column: number, row: number, length: number): ReactNode =>
  place('ship', column, row, [1, length], <ShipArt length={length} upright />);

export const mark = (column: number, row: number, kind: MarkKind): ReactNode =>
  place(kind, column, row, [1, 1], <Mark kind={kind} />);

export const flag = (column: number, row: number, name: FlagName): ReactNode =>
  place('flag', column, row, [1, 0.75], <Flag name={name} />);

/** Lines and shapes over the whole scene, at ten units to a square. */
export const drawing = (shapes: ReactNode): ReactNode => (
  <svg key="drawing" viewBox={`0 0 ${COLUMNS * 10} ${ROWS * 10}`}>
    {shapes}
  </svg>
);

export const tracer = (path: string): ReactNode => (
  <path d={path} fill="none" stroke="#ffe9a8" strokeWidth="0.7" strokeLinecap="round" />
);

/** A small picture made of the game's own art. It fills its parent. */
export function Scene({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <span className="scene-frame" aria-hidden="true">
      <span className="scene">{children}</span>
    </span>
  );
}
