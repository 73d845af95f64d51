import type { ReactElement } from 'react';
import './flag.css';

const [RED, YELLOW, BLUE, WHITE, BLACK] = ['#d23c22', '#f6c431', '#1d5fb0', '#fbfaf5', '#17202a'];

export const FLAG_WIDTH = 12;
export const FLAG_HEIGHT = 9;

const FIELD = `M0 0h${FLAG_WIDTH}v${FLAG_HEIGHT}H0z`;
const CROSS = 'M5 0h2v3.5h5v2H7V9H5V5.5H0v-2h5z';
const SALTIRE = 'M0 0h1.4L6 3.45 10.6 0H12v1.05L7.4 4.5 12 7.95V9h-1.4L6 5.55 1.4 9H0V7.95L4.6 4.5 0 1.05z';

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
    [YELLOW, CROSS],
  ],
  golf: [
    [YELLOW, FIELD],
    [BLUE, 'M2 0h2v9H2zM6 0h2v9H6zM10 0h2v9h-2z'],
  ],
  india: [
    [YELLOW, FIELD],
    [BLACK, 'M3.6 4.5a2.4 2.4 0 104.8 0 2.4 2.4 0 10-4.8 0'],
  ],
  mike: [
    [BLUE, FIELD],
    [WHITE, SALTIRE],
  ],
  november: [
    [WHITE, FIELD],
    // Each outline crosses itself, and so fills two squares of the chequer.
    [BLUE, 'M0 0h3v4.5h3V2.25H0zM6 0h3v4.5h3V2.25H6zM0 4.5h3V9h3V6.75H0zM6 4.5h3V9h3V6.75H6z'],
  ],
  tango: [
    [WHITE, FIELD],
    [RED, 'M0 0h4v9H0z'],
    [BLUE, 'M8 0h4v9H8z'],
  ],
  uniform: [
    [WHITE, FIELD],
    [RED, 'M0 0h6v9h6V4.5H0z'],
  ],
  victor: [
    [WHITE, FIELD],
    [RED, SALTIRE],
  ],
  whiskey: [
    [BLUE, FIELD],
    [WHITE, 'M2 1.5h8v6H2z'],
    [RED, 'M4 3h4v3H4z'],
  ],
  xray: [
    [WHITE, FIELD],
    [BLUE, CROSS],
  ],
  yankee: [
    [YELLOW, FIELD],
    [RED, 'M2.4 0h2.4L0 3.6V1.8zM7.2 0h2.4L0 7.2V5.4zM12 0v1.8L2.4 9H0zM12 3.6v1.8L7.2 9H4.8zM12 7.2V9H9.6z'],
  ],
  zulu: [
    [YELLOW, FIELD],
    [BLACK, 'M0 0l6 4.5L0 9z'],
    [BLUE, 'M12 0L6 4.5 12 9z'],
    [RED, 'M0 9l6-4.5L12 9z'],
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
