import { memo, type ReactElement } from 'react';
import './ship-art.css';

/** Drawn in hundredths of a square, bow to the right. */
interface Drawing {
  readonly hull: string;
  readonly deck?: string;
  readonly houses: string;
  readonly lines: string;
  /** Each turret's place along the keel; negative ones point astern. */
  readonly turrets?: readonly number[];
  readonly funnels?: readonly number[];
}

function warship(length: number, beam: number): Pick<Drawing, 'hull' | 'deck'> {
  const outline = (stern: number, bow: number, half: number): string =>
    `M${stern + 16} ${50 - half * 0.8}Q${stern + 40} ${50 - half} ${stern + 70} ${50 - half}H${bow - 95}Q${bow - 35} ${50 - half} ${bow} 50` +
    `Q${bow - 35} ${50 + half} ${bow - 95} ${50 + half}H${stern + 70}Q${stern + 40} ${50 + half} ${stern + 16} ${50 + half * 0.8}Q${stern - 10} 50 ${stern + 16} ${50 - half * 0.8}z`;
  return { hull: outline(5, length * 100 - 5, beam), deck: outline(13, length * 100 - 20, beam - 7) };
}

function house(left: number, width: number, half: number): string {
  return `M${left} ${50 - half}h${width - 9}l9 7v${2 * half - 14}l-9 7h${9 - width}z`;
}

function carrier(length: number): Drawing {
  const bow = length * 100 - 7;
  const plane = (x: number, y: number): string => `M${x - 10} ${y}h24M${x - 3} ${y - 9}l8 9-8 9`;
  return {
    hull: `M8 26l40-5 22-11H${bow - 160}l40 12L${bow} 32v36L${bow - 120} 79l-25 11H75L48 79 8 74z`,
    deck: `M17 33l53-6H${bow - 125}L${bow - 9} 39v16L${bow - 125} 58H17z`,
    houses: `M${bow - 250} 66h76l8 9-8 9h-76z`,
    lines: `${Array.from({ length: length * 2 - 1 }, (_, dash) => `M${36 + dash * 49} 44h26`).join('')}${plane(105, 74)}${plane(150, 74)}${plane(195, 74)}`,
  };
}

const DRAWINGS: readonly Drawing[] = [
  {
    hull: 'M6 38l10 7Q34 30 66 31q28 2 28 19T66 69Q34 70 16 55L6 62z',
    houses: house(46, 26, 8),
    lines: 'M26 50h12',
  },
  {
    ...warship(2, 25),
    houses: house(66, 50, 12),
    lines: 'M28 43h22M28 57h22',
    turrets: [138],
    funnels: [84],
  },
  {
    ...warship(3, 29),
    houses: house(104, 92, 14),
    lines: 'M178 43v14',
    turrets: [-72, 222],
    funnels: [124, 152],
  },
  {
    ...warship(4, 34),
    houses: house(112, 124, 18),
    lines: 'M218 40v20',
    turrets: [-78, 262, 316],
    funnels: [140, 180],
  },
  carrier(5),
  carrier(6),
];

interface Props {
  readonly length: number;
  readonly upright?: boolean;
  /** `illegal` is a ship placed where it may not stay, and `outline` the empty place that it left. */
  readonly look?: 'afloat' | 'wreck' | 'illegal' | 'outline';
}

/** A ship seen from above, filling its box.  */
export const ShipArt = memo(function ShipArt({
  length,
  upright = false,
  look = 'afloat',
}: Props): ReactElement | null {
  const drawing = DRAWINGS[length - 1];
  if (!drawing) return null;
  const long = length * 100;
  return (
    <svg
      className="ship-art"
      data-look={look}
      viewBox={upright ? `0 0 100 ${long}` : `0 0 ${long} 100`}
      aria-hidden="true"
    >
      <g transform={upright ? 'matrix(0 1 -1 0 100 0)' : undefined}>
        <path className="hull" d={drawing.hull} />
        <path className="deck" d={drawing.deck} />
        <path className="house" d={drawing.houses} />
        <path className="lines" d={drawing.lines} />
        {drawing.funnels?.map((x) => (
          <ellipse key={x} className="funnel" cx={x} cy={50} rx={9} ry={6} />
        ))}
        {drawing.turrets?.map((x) => (
          <path
            key={x}
            className="house"
            transform={`matrix(${Math.sign(x)} 0 0 1 ${Math.abs(x)} 50)`}
            d="M11-4h21M11 4h21M11-7v14L2 12H-4a12 12 0 010-24h6z"
          />
        ))}
      </g>
    </svg>
  );
});
