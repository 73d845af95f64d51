import type { ReactElement } from 'react';
import { columnOf, rowOf, type Grade, type Square } from '../../engine/internal.ts';
import { boxOf } from '../board/geometry.ts';
import './grades.css';

/** Each grade has a shape of its own, so that its colour is never needed. */
const SHAPES: Readonly<Record<Grade, string>> = {
  best: 'M12 6l1.8 3.9 4.2.5-3.1 2.9.8 4.2-3.7-2.1-3.7 2.1.8-4.2L6 10.4l4.2-.5z',
  good: 'M7 12.5l3.5 3.5 6.5-7.5',
  loose: 'M9 9.5a3 3 0 114.5 2.6c-1 .6-1.5 1-1.5 1.9M12 17.5v.1',
  wasted: 'M8 8l8 8M16 8l-8 8',
};

export function GradeBadge({ grade }: { readonly grade: Grade }): ReactElement {
  return (
    <svg className="grade-badge" data-grade={grade} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx={12} cy={12} r={12} />
      <path d={SHAPES[grade]} />
    </svg>
  );
}

/** A square to frame. `faint` is for the other shots of a salvo, and for earlier tries. */
export interface ShotFrame {
  readonly square: Square;
  readonly grade?: Grade | undefined;
  readonly faint?: boolean;
}

interface Props {
  readonly size: number;
  readonly frames: readonly ShotFrame[];
  /** From the shot taken to a better one. */
  readonly arrow?: readonly [from: Square, to: Square] | null;
}

/** In squares: the arrow stops short of both ends, so that it hides neither number. */
const CLEARANCE = 0.62;
const HEAD = 0.33;

function Arrow({ size, from, to }: { size: number; from: Square; to: Square }): ReactElement | null {
  const [x, y] = [columnOf(from, size), rowOf(from, size)];
  const [across, down] = [columnOf(to, size) - x, rowOf(to, size) - y];
  const tip = Math.hypot(across, down) - CLEARANCE;
  if (tip - HEAD < CLEARANCE) return null;
  const turn = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <svg className="shot-arrow" viewBox={`-0.5 -0.5 ${size} ${size}`}>
      <path
        transform={`translate(${x} ${y}) rotate(${turn})`}
        d={`M${CLEARANCE} 0H${tip}m${-HEAD} ${-HEAD / 1.5}L${tip} 0l${-HEAD} ${HEAD / 1.5}`}
      />
    </svg>
  );
}

/** Drawn over the board. The status line says the same in words. */
export function ShotFrames({ size, frames, arrow }: Props): ReactElement {
  return (
    <div className="shot-frames" aria-hidden="true">
      {arrow && <Arrow size={size} from={arrow[0]} to={arrow[1]} />}
      {frames.map(({ square, grade, faint }) => (
        <div
          key={square}
          className={faint ? 'faint' : undefined}
          data-grade={grade}
          style={boxOf([square], size)}
        >
          {grade && <GradeBadge grade={grade} />}
        </div>
      ))}
    </div>
  );
}
