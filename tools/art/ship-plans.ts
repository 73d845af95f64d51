/** Each class of ship as parts seen from above, lowest first. Units are hundredths of a square; the keel is y = 0 and the bow is to the right. */

export interface Part {
  readonly path: string;
  readonly colour: string;
  /** How far it stands above what it rests on, which gives it lit edges and a shadow. Paint has none. */
  readonly height?: number;
  /** Draws the path as a line of this width. */
  readonly line?: number;
  readonly planked?: boolean;
}

const [HULL, STEEL, UPPER, TOP, DARK] = ['#7f909e', '#9dadb9', '#c3ced6', '#e7edf0', '#222c36'];
const [GLASS, WHITE, YELLOW] = ['#16405c', '#f1f4f2', '#f2c545'];

const oval = (x: number, y: number, long: number, half: number = long): string =>
  `M${x - long} ${y}a${long} ${half} 0 1 0 ${2 * long} 0a${long} ${half} 0 1 0 ${-2 * long} 0z`;

/** A deck house, with its corners cut. */
const block = (left: number, right: number, half: number, y: number = 0, cut: number = half / 2.2): string =>
  `M${left + 2} ${y - half}H${right - cut}l${cut} ${cut}V${y + half - cut}l${-cut} ${cut}H${left + 2}l-2-2V${y - half + 2}z`;

const bothSides = (parts: (side: number) => Part[]): Part[] => [-1, 1].flatMap(parts);

function hullLine(stern: number, bow: number, half: number, transom: number): string {
  const [aft, fore] = [stern + (bow - stern) * 0.3, stern + (bow - stern) * 0.56];
  const shoulder = fore + (bow - fore) * 0.55;
  const tail = half * transom;
  return `M${stern + 7} ${-tail}Q${stern + 30} ${-half} ${aft} ${-half}H${fore}Q${shoulder + 14} ${-half} ${bow} 0Q${shoulder + 14} ${half} ${fore} ${half}H${aft}Q${stern + 30} ${half} ${stern + 7} ${tail}Q${stern - 7} 0 ${stern + 7} ${-tail}z`;
}

function hull(length: number, half: number, transom: number, deck: Omit<Part, 'path'>): Part[] {
  const bow = length * 100 - 4;
  return [
    { path: hullLine(6, bow, half, transom), colour: UPPER, height: 5 },
    { path: hullLine(10.5, bow - 11, half - 4, transom), ...deck },
    ...bothSides((side) => [
      { path: `M${bow - 40} ${3.5 * side}l20 ${-1.5 * side}`, colour: DARK, line: 1.3 },
      { path: oval(bow - 41, 3.6 * side, 2), colour: STEEL, height: 1 },
    ]),
  ];
}

/** `facing` is 1 towards the bow and -1 astern. */
function turret(x: number, size: number, guns: number, facing: number): Part[] {
  const at = (ahead: number, aside: number): string => `${x + facing * ahead * size} ${aside * size}`;
  const barrels = Array.from({ length: guns }, (_, gun) => (gun - (guns - 1) / 2) * 0.44);
  return [
    { path: oval(x, 0, size * 1.08), colour: '#55636f', height: 1 },
    ...barrels.flatMap((aside) => [
      {
        path: `M${at(0.5, aside - 0.14)}L${at(2.45, aside - 0.09)}L${at(2.45, aside + 0.09)}L${at(0.5, aside + 0.14)}z`,
        colour: '#39444f',
        height: 2.5,
      },
    ]),
    {
      path: `M${at(0.95, -0.62)}L${at(0.95, 0.62)}L${at(0.1, 0.92)}L${at(-0.85, 0.8)}Q${at(-1.35, 0)} ${at(-0.85, -0.8)}L${at(0.1, -0.92)}z`,
      colour: UPPER,
      height: 5,
    },
    {
      path: `M${at(0.5, -0.42)}L${at(0.5, 0.42)}L${at(-0.7, 0.52)}L${at(-0.7, -0.52)}z`,
      colour: TOP,
      height: 1,
    },
  ];
}

const funnel = (x: number, size: number): Part[] => [
  { path: oval(x, 0, size * 1.3, size), colour: TOP, height: 7 },
  { path: oval(x, 0, size * 1.05, size * 0.76), colour: '#b4432f' },
  { path: oval(x, 0, size * 0.82, size * 0.55), colour: '#11161b' },
  { path: `M${x} ${-size * 0.55}v${size * 1.1}`, colour: HULL, line: 0.9 },
];

const bridge = (left: number, right: number, half: number, y: number = 0): Part[] => [
  { path: block(left, right, half, y), colour: UPPER, height: 5 },
  { path: block(left + 6, right - 2, half - 2, y), colour: GLASS },
  { path: block(left + 3, right - 5.5, half - 2, y), colour: TOP, height: 3 },
  { path: `M${left + 8} ${y - half - 3}v${2 * half + 6}`, colour: DARK, line: 1.5 },
  { path: oval(left + 9, y, half / 3), colour: WHITE, height: 4 },
];

const lifeboat = (x: number, y: number): Part[] => [
  { path: oval(x, y, 8, 2.7), colour: '#f08a3c', height: 2 },
];

const sideGun = (x: number, y: number): Part[] => [
  { path: `M${x} ${y}l7 ${5 * Math.sign(y)}`, colour: DARK, line: 1.6 },
  { path: oval(x, y, 4.2), colour: UPPER, height: 3 },
];

function aircraft(x: number, y: number, degrees: number): Part[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const at = ([ahead, aside]: readonly [number, number]): string =>
    `${x + ahead * cos - aside * sin} ${y + ahead * sin + aside * cos}`;
  const side = [
    [15, 0],
    [10, 2],
    [4, 2.6],
    [-4, 12],
    [-7, 12],
    [-5, 2.8],
    [-8, 2.4],
    [-12, 6],
    [-14, 6],
    [-12.5, 0],
  ] as const;
  const outline = [...side, ...side.map(([ahead, aside]) => [ahead, -aside] as const).reverse()];
  return [
    { path: `M${outline.map(at).join('L')}z`, colour: TOP, height: 2 },
    { path: `M${at([5, 0])}L${at([9, 0])}`, colour: GLASS, line: 2.2 },
  ];
}

const island = (x: number, y: number): Part[] => [
  { path: block(x, x + 74, 10.5, y), colour: STEEL, height: 6 },
  { path: oval(x + 17, y, 10, 6), colour: TOP, height: 4 },
  { path: oval(x + 17, y, 7, 3.6), colour: '#11161b' },
  ...bridge(x + 36, x + 70, 9, y),
];

const dashes = (from: number, to: number, y: number, slope: number = 0): string =>
  Array.from(
    { length: Math.floor((to - from) / 30) },
    (_, dash) => `M${from + 30 * dash} ${y + 30 * dash * slope}l17 ${17 * slope}`,
  ).join('');

const submarine: Part[] = [
  { path: 'M9-13l7 3 3 10-3 10-7 3zM50-24h7l3 24-3 24h-7z', colour: STEEL, height: 2 },
  { path: 'M1 0Q16-13 38-14H78Q99-13 99 0T78 14H38Q16 13 1 0z', colour: '#5f7585', height: 5 },
  { path: 'M12 0Q24-6 40-6.5H80Q93-6 93 0T80 6.5H40Q24 6 12 0z', colour: '#93a7b4' },
  { path: oval(27, 0, 2.2) + oval(34, 0, 2.2) + oval(82, 0, 2.8), colour: DARK },
  { path: 'M41 0Q50-8 63-8q9 0 9 8t-9 8Q50 8 41 0z', colour: YELLOW, height: 7 },
  { path: oval(64, 0, 3.2) + oval(55, 0, 1.6), colour: DARK },
];

const destroyer: Part[] = [
  ...hull(2, 24, 0.72, { colour: '#4f8577' }),
  { path: oval(31, 0, 12.5) + 'M26-6v12M36-6v12M26 0h10', colour: WHITE, line: 2 },
  { path: block(51, 116, 13), colour: STEEL, height: 4 },
  ...bothSides((side) => lifeboat(72, 17 * side)),
  ...funnel(70, 8),
  ...bridge(88, 120, 12.5),
  ...turret(140, 10, 1, 1),
];

const cruiser: Part[] = [
  ...hull(3, 29, 0.55, { colour: '#7f97b3' }),
  { path: block(84, 192, 17), colour: STEEL, height: 4 },
  ...bothSides((side) => [
    ...lifeboat(124, 21 * side),
    ...sideGun(96, 18 * side),
    ...sideGun(152, 19 * side),
  ]),
  ...funnel(108, 9),
  ...funnel(138, 9),
  ...bridge(158, 196, 15),
  ...turret(58, 14, 2, -1),
  ...turret(220, 14, 2, 1),
];

const battleship: Part[] = [
  ...hull(4, 37, 0.4, { colour: '#d2ab6f', planked: true }),
  { path: block(112, 228, 22), colour: HULL, height: 4 },
  ...bothSides((side) =>
    [124, 146, 194, 214].flatMap((x) => sideGun(x, 23 * side)).concat(lifeboat(170, 27 * side)),
  ),
  { path: block(120, 216, 14), colour: STEEL, height: 3 },
  ...funnel(138, 10),
  ...funnel(168, 10),
  ...bridge(188, 230, 16),
  ...turret(80, 18, 3, -1),
  ...turret(306, 17, 3, 1),
  ...turret(256, 18, 3, 1),
];

const carrier: Part[] = [
  { path: hullLine(6, 497, 33, 0.7), colour: STEEL, height: 4 },
  ...bothSides((side) => [52, 76, 396].flatMap((x) => sideGun(x, 33 * side))),
  { path: 'M12-25l70-3 14-9H370l22 8 92 8q6 21 0 42l-92 8-22 10H96L82 28 12 25z', colour: UPPER, height: 4 },
  { path: 'M15-22l68-3 14-9H369l22 8 90 8q5 18 0 36l-90 8-22 10H97L83 25 15 22z', colour: '#48535f' },
  { path: 'M22-19H470M22 8H470M28-14v17M35-14v17M42-14v17', colour: WHITE, line: 1.8 },
  { path: dashes(56, 476, -5.5), colour: YELLOW, line: 2.6 },
  { path: 'M208 14h30v19h-30z', colour: YELLOW, line: 1 },
  ...[116, 148, 180].flatMap((x) => aircraft(x, 22, -55)),
  ...aircraft(412, -5.5, 0),
  ...island(262, 26),
];

const supercarrier: Part[] = [
  { path: hullLine(6, 597, 32, 0.75), colour: STEEL, height: 4 },
  { path: 'M10-20l70-6 40-15H400l44 17 142 7v34l-130 9-30 15H92L62 30 10 27z', colour: UPPER, height: 4 },
  { path: 'M13-17l68-6 40-15H399l44 17 140 7v28l-128 9-30 15H93L63 27 13 24z', colour: '#3f5468' },
  { path: 'M18-7L398-35M20 21L428-9', colour: WHITE, line: 1.8 },
  { path: dashes(30, 420, 6.5, -0.074), colour: YELLOW, line: 2.6 },
  { path: 'M450-9H578M450 9H578', colour: WHITE, line: 1.4 },
  { path: 'M440-16v14M440 2v14', colour: '#d9583b', line: 3 },
  ...[262, 294, 326, 358, 390].flatMap((x) => aircraft(x, 24, -60)),
  ...aircraft(480, -8, 0),
  ...aircraft(532, 6, 0),
  ...aircraft(96, 1.5, -4),
  ...island(150, 29),
];

/** By length, from 1. */
export const SHIP_PLANS: readonly (readonly Part[])[] = [
  submarine,
  destroyer,
  cruiser,
  battleship,
  carrier,
  supercarrier,
];
