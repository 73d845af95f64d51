/** What weapons add to a board: the readings that stay on it, and the reach of a move that is being aimed. */
import type { ReactElement } from 'react';
import { columnOf, reachOf, rowOf, shapeOf } from '../../engine/internal.ts';
import type { Chart, FleetRules, Move, Square } from '../../engine/internal.ts';
import { areaOf, layOutReadings, type Area } from './readings.ts';
import './weapon-marks.css';

interface WatersProps {
  readonly rules: FleetRules;
  readonly chart: Chart;
}

function Outline({ area, inset }: { readonly area: Area; readonly inset: number }): ReactElement {
  const { left, top, right, bottom } = area;
  const [width, height] = [right - left - 2 * inset, bottom - top - 2 * inset];
  return <rect x={left + inset} y={top + inset} {...{ width, height }} rx={0.14} />;
}

function centreOf(square: Square, size: number): string {
  return `translate(${columnOf(square, size) + 0.5} ${rowOf(square, size) + 0.5})`;
}

/** They mark the latest reading. */
const RINGS = [0.72, 1.2];

/** The areas lie under the ships and marks. Each count lies over them, but on a corner, where no mark is drawn. */
export function Readings({ rules, chart }: WatersProps): ReactElement {
  const { size } = rules;
  const readings = layOutReadings(rules, chart);
  const viewBox = `0 0 ${size} ${size}`;
  return (
    <>
      <svg className="sonar-areas" viewBox={viewBox} aria-hidden="true">
        {readings.map(({ at, area, lane, isSpent }, index) => (
          <g key={at} data-lane={lane} data-spent={isSpent}>
            <Outline area={area} inset={0.04 + 0.055 * lane} />
            {index === readings.length - 1 &&
              RINGS.map((r) => <circle key={r} r={r} transform={centreOf(at, size)} />)}
          </g>
        ))}
      </svg>
      <svg className="sonar-counts" viewBox={viewBox} aria-hidden="true">
        {readings.map(({ at, count, lane, isSpent, badge: { x, y, turn } }) => (
          <g key={at} data-lane={lane} data-spent={isSpent} transform={`translate(${x} ${y}) scale(0.01)`}>
            <path d="M0-27A27 27 0 1 0 0 27L22 27 27 22V0A27 27 0 0 0 0-27z" transform={`rotate(${turn})`} />
            <text y={14.5}>{count}</text>
          </g>
        ))}
      </svg>
    </>
  );
}

/** In degrees, clockwise from east. */
export const BEARINGS = { east: 0, south: 90, west: 180, north: 270 };

interface ReachProps extends WatersProps {
  readonly move: Move;
  /** Draws only a white outline, which leaves a heat map's numbers clear. */
  readonly outlined?: boolean;
}

/** Lights what a move would cover. Squares that it would pass over without firing stay unlit. */
export function Reach({ rules, chart, move, outlined = false }: ReachProps): ReactElement {
  const { size } = rules;
  const open = reachOf(rules, chart, move);
  const bearing = move.weapon === 'torpedo' ? BEARINGS[move.heading] : 0;
  const origin = `${centreOf(move.at, size)} rotate(${bearing})`;
  const shape = shapeOf(rules, move);
  return (
    <svg className="reach" viewBox={`0 0 ${size} ${size}`} data-outlined={outlined} aria-hidden="true">
      {move.weapon === 'sonar' && <Outline area={areaOf(move.at, size)} inset={0.04} />}
      {move.weapon === 'sonar' && !outlined && <circle r={0.72} transform={origin} />}
      {move.weapon === 'torpedo' && shape.length > 0 && (
        <rect x={-0.46} y={-0.46} width={shape.length - 0.08} height={0.92} rx={0.14} transform={origin} />
      )}
      {move.weapon === 'strike' &&
        shape.map((square) => (
          <g key={square} transform={centreOf(square, size)} opacity={open.includes(square) ? 1 : 0.3}>
            <rect x={-0.46} y={-0.46} width={0.92} height={0.92} rx={0.14} />
          </g>
        ))}
      {outlined && move.weapon === 'torpedo' && <path d="M-.46-.3-.2 0-.46.3z" transform={origin} />}
      {(outlined ? [] : open).map((square) => (
        <path
          key={square}
          transform={`${centreOf(square, size)} rotate(${bearing})`}
          d={
            move.weapon === 'torpedo'
              ? 'M-.1-.2.1 0-.1.2'
              : 'M0-.22a.22.22 0 1 0 .001 0M0-.36v.22M0 .36v-.22M-.36 0h.22M.36 0h-.22'
          }
        />
      ))}
    </svg>
  );
}
