import type { ReactElement } from 'react';
import { columnOf, rowOf, type Grade, type Square } from '../../engine/internal.ts';
import { boxOf } from '../board/geometry.ts';
import { GradeBadge } from './GradeBadge.tsx';

/** A square to frame. `faint` is for the other shots of a salvo, and for earlier tries. */
export interface Pointer {
  readonly square: Square;
  readonly grade?: Grade | undefined;
  readonly faint?: boolean;
}

interface Props {
  readonly size: number;
  readonly pointers: readonly Pointer[];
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
    <svg className="review-arrow" viewBox={`-0.5 -0.5 ${size} ${size}`}>
      <path
        transform={`translate(${x} ${y}) rotate(${turn})`}
        d={`M${CLEARANCE} 0H${tip}m${-HEAD} ${-HEAD / 1.5}L${tip} 0l${-HEAD} ${HEAD / 1.5}`}
      />
    </svg>
  );
}

/** Drawn over the board. The status line says the same in words. */
export function Pointers({ size, pointers, arrow }: Props): ReactElement {
  return (
    <div className="review-pointers" aria-hidden="true">
      {arrow && <Arrow size={size} from={arrow[0]} to={arrow[1]} />}
      {pointers.map(({ square, grade, faint }) => (
        <div
          key={square}
          className={faint ? 'faint' : 'taken'}
          data-grade={grade}
          style={boxOf([square], size)}
        >
          {grade && <GradeBadge grade={grade} />}
        </div>
      ))}
    </div>
  );
}
