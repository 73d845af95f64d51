import { times } from '../statistics.ts';

export interface Curve {
  readonly label: string;
  /** How many shots each game took. */
  readonly shots: readonly number[];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [720, 380, 60, 700, 56, 330];
const [FEWEST, MOST] = [15, 100];
/** The curves differ in dash as well as colour. */
const STROKES = [
  'stroke="#777" stroke-dasharray="2 4"',
  'stroke="#0072b2" stroke-dasharray="10 4 2 4"',
  'stroke="#00795a" stroke-dasharray="8 5"',
  'stroke="#c2410c"',
];

function x(shots: number): string {
  return (LEFT + ((RIGHT - LEFT) * (shots - FEWEST)) / (MOST - FEWEST)).toFixed(1);
}

function y(share: number): string {
  return (BOTTOM - (BOTTOM - TOP) * share).toFixed(1);
}

/** An SVG of the share of games won within each number of shots. */
export function plotShots(curves: readonly Curve[]): string {
  const title = 'Share of games won within so many shots, Classic fleet placed at random';
  const rules = times(5, (line) => [
    `<path d="M${LEFT} ${y(line / 4)}H${RIGHT}" stroke="#ddd"/>`,
    `<text x="${LEFT - 8}" y="${y(line / 4)}" dy="5" text-anchor="end">${line * 25}%</text>`,
  ]);
  const ticks = times(
    9,
    (tick) =>
      `<text x="${x(20 + tick * 10)}" y="${BOTTOM + 20}" text-anchor="middle">${20 + tick * 10}</text>`,
  );
  const lines = curves.map(({ label, shots }, index) => {
    const points = times(MOST - FEWEST + 1, (step) => {
      const won = shots.filter((count) => count <= FEWEST + step).length;
      return `${x(FEWEST + step)},${y(won / shots.length)}`;
    });
    const key = TOP + 14 * (curves.length - index) + 3 * (curves.length - index - 1) - 2;
    return [
      ...[`M${points.join('L')}`, `M${LEFT + 8} ${key}h36`].map(
        (path) => `<path d="${path}" fill="none" stroke-width="2.5" ${STROKES[index]}/>`,
      ),
      `<text x="${LEFT + 52}" y="${key + 5}">${label}</text>`,
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="sans-serif" font-size="13" fill="#222">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<text x="${LEFT}" y="30" font-size="16">${title}</text>`,
    `<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 10}" text-anchor="middle">Shots</text>`,
    ...rules.flat(),
    ...ticks,
    ...lines.flat(),
    '</svg>\n',
  ].join('\n');
}
