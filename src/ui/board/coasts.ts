/** The shapes of islands, as SVG paths measured in squares. The page and the picture of a game both fill these. */
import { columnOf, rowOf, seededRandom, stepFrom, type Square } from '../../engine/internal.ts';

export interface Terrain {
  readonly colour: string;
  readonly path: string;
}

interface Contour {
  readonly colour: string;
  /** From the middle of a square, whose edge is at 0.5. */
  readonly radius: number;
  /** How far the line strays from that. */
  readonly ragged: number;
}

const SURF: Contour = { colour: '#f6fdff', radius: 0.455, ragged: 0.042 };

/** From the shallows up to the hills. The shallows are thin washes that add up to a glow. */
const CONTOURS: readonly Contour[] = [
  ...[0.7, 0.65, 0.6, 0.56, 0.52].map((radius) => ({ colour: '#74e8d426', radius, ragged: 0.02 })),
  SURF,
  { colour: '#d9c288', radius: 0.42, ragged: 0.026 },
  { colour: '#f1e0ab', radius: 0.39, ragged: 0.026 },
  { colour: '#4a8747', radius: 0.315, ragged: 0.036 },
  { colour: '#62a158', radius: 0.285, ragged: 0.036 },
  { colour: '#3d7a42', radius: 0.17, ragged: 0.045 },
];

const VARIANTS = 7;
const POINTS = 36;
const TREES_A_SPOT = 3;

/** A place on land, and a number that is always the same for it. */
type Spot = readonly [x: number, y: number, seed: number];

/** The middle of each square, and of each edge and corner with land all round it, so that neighbours join. */
function spotsOf(islands: readonly Square[], size: number): Spot[] {
  const land = new Set<Square | null>(islands);
  return islands.flatMap((square) => {
    const has = (columns: number, rows: number): boolean => land.has(stepFrom(square, columns, rows, size));
    const [x, y] = [columnOf(square, size) + 0.5, rowOf(square, size) + 0.5];
    const spots: (Spot | false)[] = [
      [x, y, 4 * square],
      has(1, 0) && [x + 0.5, y, 4 * square + 1],
      has(0, 1) && [x, y + 0.5, 4 * square + 2],
      has(1, 0) && has(0, 1) && has(1, 1) && [x + 0.5, y + 0.5, 4 * square + 3],
    ];
    return spots.filter((spot) => spot !== false);
  });
}

const pair = (x: number, y: number): string => `${x.toFixed(3)} ${y.toFixed(3)}`;

/** A ragged ring round the pen's position. The rings of one variant share their bays and capes. */
function ring({ radius, ragged }: Contour, variant: number): string {
  const phase = 7 * seededRandom(variant)();
  const jitter = seededRandom(variant, 1000 * radius);
  let [lastX, lastY] = [0, 0];
  const steps = Array.from({ length: POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / POINTS;
    const squareness = 1 + 0.1 * Math.sin(2 * angle) ** 2;
    const bays = 0.02 * Math.sin(3 * angle + phase) + 0.014 * Math.sin(5 * angle + 3 * phase);
    const reach = radius * squareness + bays + ragged * (jitter() - 0.5);
    const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    const step = pair(x - lastX, y - lastY);
    [lastX, lastY] = [x, y];
    return step;
  });
  return `m${steps.join(' ')}z`;
}

function pathOf(contour: Contour, spots: readonly Spot[]): string {
  const rings = Array.from({ length: VARIANTS }, (_, variant) => ring(contour, variant));
  return spots.map(([x, y, seed]) => `M${x} ${y}${rings[seed % VARIANTS]}`).join('');
}

/** Each crown is a shadow, a body and a highlight, lit from the top left. */
function woodsOf(spots: readonly Spot[]): Terrain[] {
  const trees = spots.flatMap(([x, y, seed]) => {
    const random = seededRandom(seed);
    const start = 7 * random();
    return Array.from({ length: TREES_A_SPOT }, (_, index) => {
      const [angle, distance] = [start + 2.1 * index, 0.07 + 0.13 * random()];
      const radius = 0.05 + 0.035 * random();
      return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle), radius };
    });
  });
  const crowns = (colour: string, shift: number, scale: number): Terrain => ({
    colour,
    path: trees
      .map(({ x, y, radius }) => {
        const [r, offset] = [scale * radius, shift * radius];
        return `M${pair(x + offset, y + offset - r)}a${pair(r, r)} 0 1 0 0.001 0z`;
      })
      .join(''),
  });
  return [crowns('#1c472b99', 0.35, 1), crowns('#35713d', 0, 1), crowns('#58994f', -0.3, 0.5)];
}

/** The layers to fill, lowest first, and the outline of all that stands out of the water. */
export function coastsOf(islands: readonly Square[], size: number): { layers: Terrain[]; shore: string } {
  const spots = spotsOf(islands, size);
  const ground = CONTOURS.map((contour) => ({ colour: contour.colour, path: pathOf(contour, spots) }));
  return { layers: [...ground, ...woodsOf(spots)], shore: pathOf(SURF, spots) };
}
