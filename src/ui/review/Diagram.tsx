import type { ReactElement } from 'react';
import { columnOf, endsOf, rowOf } from '../../engine/internal.ts';
import type { Grade, Mistake, Run, Square } from '../../engine/internal.ts';
import { boxOf } from '../board/geometry.ts';
import { GradeBadge } from './Grades.tsx';
import './diagram.css';

/** A square to frame. `faint` is for the other shots of a salvo, and for earlier tries. */
export interface Frame {
  readonly square: Square;
  readonly grade?: Grade | undefined;
  readonly chance?: number | undefined;
  readonly faint?: boolean;
}

/** `better` is drawn in the colour of the best grade, and the others in that of the shot's. */
type Tone = 'taken' | 'better' | 'cause' | 'misfit';

function bandsOf(mistake: Mistake): [Tone, readonly Run[]][] {
  if (mistake.kind === 'no-room')
    return mistake.misfit
      ? [
          ['taken', [mistake.gap]],
          ['misfit', [mistake.misfit]],
        ]
      : [];
  if ('hits' in mistake) return [['better', mistake.runs]];
  return [
    ['taken', mistake.room.runs],
    ['better', mistake.bestRoom.runs],
    ['cause', mistake.misses.map((miss) => [miss])],
  ];
}

/** In squares. */
const BAND_WIDTH = 0.74;

function Band({ run, size }: { readonly run: Run; readonly size: number }): ReactElement {
  const [first, last] = endsOf(run);
  const [x, y] = [columnOf(first, size), rowOf(first, size)];
  const [width, height] = [columnOf(last, size) - x + BAND_WIDTH, rowOf(last, size) - y + BAND_WIDTH];
  return <rect x={x - BAND_WIDTH / 2} y={y - BAND_WIDTH / 2} rx={BAND_WIDTH / 2} {...{ width, height }} />;
}

/** In squares: the arrow stops short of both ends, so that it hides neither number. */
const CLEARANCE = 0.72;
const HEAD = 0.28;

function Arrow({ size, from, to }: { size: number; from: Square; to: Square }): ReactElement | null {
  const [x, y] = [columnOf(from, size), rowOf(from, size)];
  const [across, down] = [columnOf(to, size) - x, rowOf(to, size) - y];
  const tip = Math.hypot(across, down) - CLEARANCE;
  if (tip - HEAD < CLEARANCE) return null;
  const turn = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <path
      className="shot-arrow"
      transform={`translate(${x} ${y}) rotate(${turn})`}
      d={`M${CLEARANCE} 0H${tip}m${-HEAD} ${-HEAD / 1.5}L${tip} 0l${-HEAD} ${HEAD / 1.5}`}
    />
  );
}

/** Only what is impossible or certain shows as 0% or 100%. */
function percentOf(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > 0) return '<1%';
  return `${rounded === 100 && chance < 1 - 1e-9 ? 99 : rounded}%`;
}

interface Props {
  readonly size: number;
  readonly frames: readonly Frame[];
  /** The square to ring. An arrow leads to it from the frame that is not faint. */
  readonly better?: Omit<Frame, 'grade' | 'faint'> | null | undefined;
  readonly mistake?: Mistake | null | undefined;
}

/** A shot, a better one and the mistake, drawn over the board. The status line says the same in words. */
export function Diagram({ size, frames, better, mistake }: Props): ReactElement {
  const taken = frames.find(({ faint }) => !faint);
  const figure = (chance?: number): ReactElement | null =>
    chance === undefined ? null : <span>{percentOf(chance)}</span>;
  return (
    <div className="review-diagram" aria-hidden="true" data-mistake={mistake?.kind}>
      <svg viewBox={`-0.5 -0.5 ${size} ${size}`}>
        {mistake &&
          bandsOf(mistake).map(([tone, runs]) => (
            <g key={tone} data-tone={tone} data-grade={tone === 'better' ? 'best' : taken?.grade}>
              {runs.map((run) => (
                <Band key={run.join()} {...{ run, size }} />
              ))}
            </g>
          ))}
        {taken && better && <Arrow size={size} from={taken.square} to={better.square} />}
      </svg>
      {better && (
        <div
          className="better"
          data-grade="best"
          data-figure={better.chance !== undefined}
          style={boxOf([better.square], size)}
        >
          {figure(better.chance)}
        </div>
      )}
      {frames.map(({ square, grade, chance, faint }) => (
        <div
          key={square}
          className={faint ? 'faint' : undefined}
          data-grade={grade}
          data-figure={chance !== undefined}
          style={boxOf([square], size)}
        >
          {figure(chance)}
          {grade && <GradeBadge grade={grade} />}
        </div>
      ))}
    </div>
  );
}
