import type { ReactElement } from 'react';
import { columnOf, endsOf, rowOf, shapeOf } from '../../engine/internal.ts';
import type {
  FleetRules,
  Grade,
  Judgement,
  Mistake,
  Move,
  RatedMove,
  Run,
  Square,
} from '../../engine/internal.ts';
import { boxOf } from '../board/geometry.ts';
import { WeaponIcon } from '../board/WeaponIcon.tsx';
import { GradeBadge } from './Grades.tsx';
import './diagram.css';

/** A move to frame, with its chance to hit. `faint` is for the other shots of a salvo, and for earlier tries. */
export interface Frame {
  readonly move: Move;
  readonly grade?: Grade | undefined;
  readonly chance?: number | undefined;
  readonly faint?: boolean;
}

function frameOf({ move, hitChance }: RatedMove): Frame {
  return { move, chance: move.weapon === 'sonar' ? undefined : hitChance };
}

export function takenFrame({ square, chance, grade, compared }: Judgement): Frame {
  return {
    ...(compared ? frameOf(compared.taken) : { move: { weapon: 'shell', at: square }, chance }),
    grade,
  };
}

export function betterFrame({ best, bestChance, compared }: Judgement): Frame {
  return compared ? frameOf(compared.better) : { move: { weapon: 'shell', at: best }, chance: bestChance };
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
  if (!('room' in mistake)) return [];
  return [
    ['taken', mistake.room.runs],
    ['better', mistake.bestRoom.runs],
    ['cause', mistake.misses.map((miss) => [miss])],
  ];
}

/** An air strike is five spots. A torpedo's lane and sonar's area are each one band. */
function reachBands(rules: FleetRules, move: Move): Run[] {
  const shape = shapeOf(rules, move).toSorted((a, b) => a - b);
  if (move.weapon === 'shell' || shape.length === 0) return [];
  return move.weapon === 'strike' ? shape.map((square) => [square]) : [shape];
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
  readonly rules: FleetRules;
  readonly frames: readonly Frame[];
  /** The move to ring. An arrow leads to it from the frame that is not faint. */
  readonly better?: Frame | null | undefined;
  readonly mistake?: Mistake | null | undefined;
}

/** A move, a better one and the mistake, drawn over the board. The status line says the same in words. */
export function Diagram({ rules, frames, better, mistake }: Props): ReactElement {
  const { size } = rules;
  const taken = frames.find(({ faint }) => !faint);
  const bands: [Tone, readonly Run[]][] = [
    ['taken', taken ? reachBands(rules, taken.move) : []],
    ['better', better ? reachBands(rules, better.move) : []],
    ...(mistake ? bandsOf(mistake) : []),
  ];
  const framed = ({ move, grade, chance }: Frame, className?: string): ReactElement => (
    <div
      key={JSON.stringify(move)}
      className={className}
      data-grade={className === 'better' ? 'best' : grade}
      data-figure={chance !== undefined || move.weapon !== 'shell'}
      style={boxOf([move.at], size)}
    >
      <span>
        {move.weapon !== 'shell' && <WeaponIcon weapon={move.weapon} />}
        {chance !== undefined && percentOf(chance)}
      </span>
      {grade && <GradeBadge grade={grade} />}
    </div>
  );
  return (
    <div className="review-diagram" aria-hidden="true" data-mistake={mistake?.kind}>
      <svg viewBox={`-0.5 -0.5 ${size} ${size}`}>
        {bands.map(([tone, runs], index) => (
          <g key={index} data-tone={tone} data-grade={tone === 'better' ? 'best' : taken?.grade}>
            {runs.map((run) => (
              <Band key={run.join()} {...{ run, size }} />
            ))}
          </g>
        ))}
        {taken && better && <Arrow size={size} from={taken.move.at} to={better.move.at} />}
      </svg>
      {better && framed(better, 'better')}
      {frames.map((frame) => framed(frame, frame.faint ? 'faint' : undefined))}
    </div>
  );
}
