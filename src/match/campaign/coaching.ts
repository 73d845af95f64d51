/** A lesson's line of guidance, and the tip after a defeat. Both go by public facts alone. */
import {
  armamentOf,
  berthsLeft,
  columnOf,
  hasRoom,
  isDuel,
  lengthsLeft,
  MAX_CHARGE,
  openSquares,
  rowOf,
  shotsBy,
  sonarArea,
  WEAPON_COST,
  sidesOf,
} from '../../engine/internal.ts';
import type { Game, Lesson, Ship, Square } from '../../engine/internal.ts';
import { goesAgainstHabit } from './commanders.ts';
import { countOf, shellsThat, volleysFired } from './goals.ts';
import type { Mission } from './missions.ts';

export interface Guidance {
  readonly step:
    | 'fire'
    | 'search'
    | 'nextShip'
    | 'around'
    | 'line'
    | 'strayed'
    | 'lattice'
    | 'offLattice'
    | 'room'
    | 'noRoom'
    | 'hold'
    | 'charging'
    | 'loaded'
    | 'heard';
  /** Good squares to fire at, the best first. */
  readonly lit: readonly Square[];
  /** Open squares where no ship fits. */
  readonly ruledOut?: readonly Square[];
  /** The step's figure: the length of the shortest ship afloat, or the misses that would load a weapon. */
  readonly count?: number;
}

/** Those of the squares that these berths cross, the most crossed first. */
function byRoom(squares: readonly Square[], berths: readonly Ship[]): { square: Square; ways: number }[] {
  return squares
    .map((square) => ({ square, ways: berths.filter((ship) => ship.includes(square)).length }))
    .filter(({ ways }) => ways > 0)
    .toSorted((one, other) => other.ways - one.ways);
}

function roomiestFirst(squares: readonly Square[], berths: readonly Ship[]): Square[] {
  return byRoom(squares, berths).map(({ square }) => square);
}

function followUp(game: Game): Guidance {
  const [{ rules }, chart] = [game, game.charts[1]];
  const hitsIn = (ship: Ship): number => ship.filter((square) => chart.hits.includes(square)).length;
  const berths = berthsLeft(rules, chart);
  const most = Math.max(...berths.map(hitsIn));
  const beside = chart.hits.flatMap((hit) => sidesOf(hit, rules.size));
  const lit = roomiestFirst(
    openSquares(rules, chart).filter((square) => beside.includes(square)),
    berths.filter((ship) => hitsIn(ship) === most),
  );
  const last = shotsBy(game, 0).at(-1);
  const hasStrayed = !rules.weapons && last?.outcome === 'miss' && !beside.includes(last.square);
  return { step: hasStrayed ? 'strayed' : most > 1 ? 'line' : 'around', lit };
}

const SEARCHES: Readonly<Record<Lesson, (game: Game, open: Square[], berths: Ship[]) => Guidance>> = {
  'follow-up'(game, open, berths) {
    const last = shotsBy(game, 0).at(-1);
    const step = !last ? 'fire' : last.outcome === 'sunk' ? 'nextShip' : 'search';
    return { step, lit: roomiestFirst(open, berths).slice(0, 1) };
  },
  lattice(game, open, berths) {
    const { size } = game.rules;
    const colourOf = (square: Square): number => (columnOf(square, size) + rowOf(square, size)) % 2;
    // Either colour will do, so the first shot chooses.
    const colour = colourOf(game.shots[0]?.square ?? 0);
    const last = game.shots.at(-1);
    const lattice = open.filter((square) => colourOf(square) === colour);
    const isOff = last?.outcome === 'miss' && colourOf(last.square) !== colour;
    return { step: isOff ? 'offLattice' : 'lattice', lit: roomiestFirst(lattice, berths) };
  },
  room(game, open, berths) {
    const { rules, charts } = game;
    const ranked = byRoom(open, berths);
    const last = volleysFired(game).at(-1);
    const wasted = last?.shots.some(({ square }) => !hasRoom(rules, last.chart, square));
    return {
      step: wasted ? 'noRoom' : 'room',
      lit: ranked.filter(({ ways }) => ways === ranked[0]?.ways).map(({ square }) => square),
      ruledOut: open.filter((square) => !ranked.some((room) => room.square === square)),
      count: Math.min(...lengthsLeft(rules, charts[1].sunk)),
    };
  },
  hiding: () => ({ step: 'hold', lit: [] }),
  weapons(game, open, berths) {
    const { sunk, pings = [] } = game.charts[1];
    const lead = pings
      .map(({ at, count }) => ({ count, area: sonarArea(at, game.rules.size) }))
      .find(({ count, area }) => sunk.flat().filter((at) => area.includes(at)).length < count);
    if (lead) {
      const unknown = lead.area.filter((square) => open.includes(square));
      return { step: 'heard', lit: roomiestFirst(unknown, berths) };
    }
    const { charge } = armamentOf(game, 0);
    if (charge >= WEAPON_COST) return { step: 'loaded', lit: [] };
    return { step: 'charging', lit: roomiestFirst(open, berths).slice(0, 1), count: WEAPON_COST - charge };
  },
};

/** What to say and show at this point of a lesson that is under way. */
export function guidanceIn(lesson: Lesson, game: Game): Guidance {
  const [{ rules }, chart] = [game, game.charts[1]];
  if (chart.hits.length > 0 && lesson !== 'hiding') return followUp(game);
  return SEARCHES[lesson](game, openSquares(rules, chart), berthsLeft(rules, chart));
}

/** A fault that a lesson mends, or else one of the commander's two habits. */
export type Tip = Exclude<Lesson, 'hiding'> | 'where-to-look' | 'where-to-hide';

/** A slip or two is no reason for a defeat. */
const OFTEN = 3;

/** The advice most likely to change the next attempt. */
export function tipAfter({ commander, own }: Mission, game: Game): Tip {
  const { rules } = game;
  if (game.charts[0].sunk.some(({ length }) => length === own?.flagship)) return 'where-to-hide';
  const hoarded = volleysFired(game).filter(
    ({ move, armament, chart }) =>
      move?.weapon === 'shell' && armament?.charge === MAX_CHARGE && chart.hits.length === 0,
  );
  const faults: readonly (readonly [Tip, number])[] = [
    ['follow-up', countOf('woundsLeft', game)],
    ['weapons', hoarded.length],
    ['where-to-look', shellsThat(game, (at, chart) => goesAgainstHabit(commander, at, rules, chart))],
    ['room', countOf('noRoom', game)],
    // Late in a search, some of these cannot be helped.
    ['lattice', countOf('besideMisses', game) / 2],
  ];
  const [tip] = faults.find(([, times]) => times >= OFTEN) ?? [];
  return tip ?? (isDuel(rules) ? 'where-to-hide' : 'where-to-look');
}
