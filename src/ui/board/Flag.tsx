import type { ReactElement } from 'react';
import './flag.css';

const [RED, YELLOW, BLUE, WHITE, BLACK] = ['#d23c22', '#f6c431', '#1d5fb0', '#fbfaf5', '#17202a'];

export const FLAG_WIDTH = 12;
export const FLAG_HEIGHT = 9;

const FIELD = `M0 0h${FLAG_WIDTH}v${FLAG_HEIGHT}H0z`;

/** Letters of the International Code of Signals: each is a list of colours with the paths that they fill. */
export const FLAGS = {
  papa: [
    [BLUE, FIELD],
    [WHITE, 'M4 3h4v3H4z'],
  ],
  kilo: [
    [YELLOW, FIELD],
    [BLUE, 'M6 0h6v9H6z'],
  ],
  hotel: [
    [WHITE, FIELD],
    [RED, 'M6 0h6v9H6z'],
  ],
  oscar: [
    [YELLOW, FIELD],
    [RED, 'M0 0h12v9z'],
  ],
  lima: [
    [YELLOW, FIELD],
    [BLACK, 'M6 0h6v4.5H0V9h6z'],
  ],
  foxtrot: [
    [WHITE, FIELD],
    [RED, 'M6 0l6 4.5L6 9 0 4.5z'],
  ],
  romeo: [
    [RED, FIELD],
    [YELLOW, 'M5 0h2v3.5h5v2H7V9H5V5.5H0v-2h5z'],
  ],
} as const;

export type FlagName = keyof typeof FLAGS;

export function Flag({ name }: { readonly name: FlagName }): ReactElement {
  return (
    <svg className="flag" viewBox={`0 0 ${FLAG_WIDTH} ${FLAG_HEIGHT}`} aria-hidden="true">
      {FLAGS[name].map(([colour, path]) => (
        <path key={path} fill={colour} d={path} />
      ))}
    </svg>
  );
}
