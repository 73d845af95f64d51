/** What each use of a weapon could bring, by the odds. */
import type { FleetRules } from '../../rules.ts';
import { allSquares, type Square } from '../../squares.ts';
import { aimsOf, shapeOf, SPECIAL_WEAPONS, type Move } from '../../weapons.ts';
import { cached } from '../cache.ts';
import type { Berth } from '../inference/grid.ts';
import { OPEN, type Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';

/** Every way to aim a weapon other than the shell on one board. An aim is an index into `moves`. */
interface Aims {
  readonly moves: readonly Move[];
  readonly shapes: readonly (readonly Square[])[];
  /** By square, the aims that cover it, each followed by the square's place in that aim's shape. */
  readonly through: readonly (readonly number[])[];
  readonly isTorpedo: readonly boolean[];
}

const aimsByBoard = new Map<string, Aims>();

export function aimsOn(rules: FleetRules): Aims {
  return cached(aimsByBoard, 4, `${rules.size} ${rules.islands?.join()}`, () => {
    const moves = SPECIAL_WEAPONS.flatMap((weapon) => aimsOf(weapon, rules.size));
    const shapes = moves.map((move) => shapeOf(rules, move));
    const through = allSquares(rules.size).map((): number[] => []);
    shapes.forEach((shape, aim) => shape.forEach((square, place) => through[square]!.push(aim, place)));
    return { moves, shapes, through, isTorpedo: moves.map(({ weapon }) => weapon === 'torpedo') };
  });
}

/** Neither a count of squares nor a place in a lane reaches this. */
const RESULTS = 16;

/**
 * How the aims meet one ship, or one set of ships, whose berths are uncertain. At `aim * RESULTS + result` is the
 * chance of that result: for a torpedo the place of the first square that it meets, otherwise how many it meets.
 * Meeting none is left out.
 */
export class Encounters {
  readonly chances: number[];
  private readonly aims: Aims;
  private readonly position: Position;
  /** By aim, the result so far for the ships in hand, or -1. */
  private readonly results: number[];
  private readonly met: number[];

  constructor(rules: FleetRules, position: Position) {
    this.aims = aimsOn(rules);
    this.position = position;
    this.chances = zeros(this.aims.moves.length * RESULTS);
    this.results = this.aims.moves.map(() => -1);
    this.met = this.results.slice();
  }

  /** Adds the case that the ships lie in these berths. */
  add(berths: readonly Berth[], chance: number): void {
    const { results, met, chances } = this;
    const { through, isTorpedo } = this.aims;
    const { grid, marks } = this.position;
    let count = 0;
    for (const berth of berths) {
      for (const square of grid.ships[berth]!) {
        if (marks[square] !== OPEN) continue;
        const aims = through[square]!;
        for (let at = 0; at < aims.length; at += 2) {
          const aim = aims[at]!;
          const before = results[aim]!;
          if (before < 0) met[count++] = aim;
          if (!isTorpedo[aim]) results[aim] = before < 0 ? 1 : before + 1;
          else if (before < 0 || aims[at + 1]! < before) results[aim] = aims[at + 1]!;
        }
      }
    }
    for (let at = 0; at < count; at++) {
      const aim = met[at]!;
      chances[aim * RESULTS + results[aim]!]! += chance;
      results[aim] = -1;
    }
  }
}

/** The chances of an `Encounters`. */
type Table = readonly number[];

export interface Prospect {
  readonly move: Move;
  /** The squares in its shape that are open, and not known to be water. */
  readonly squares: readonly Square[];
  /** The chance of each result: for a torpedo the place in its lane where it stops, otherwise how many ship squares it meets. */
  readonly results: readonly number[];
  /** The chance that it meets no ship. */
  readonly nothing: number;
  /** By group, how many of its ships it meets on average. The wounded ships count as one. */
  readonly found: readonly number[];
}

type Outlook = Pick<Prospect, 'results' | 'nothing' | 'found'>;

/** The untouched ships of one length, or all the wounded ones. */
export interface Group {
  readonly table: Table;
  /** How many there are, on average. */
  readonly ships: number;
}

const ROUNDING = 1e-6;

function scaled(table: Table, scale: number): Table {
  return scale === 1 ? table : table.map((chance) => chance * scale);
}

/**
 * A table for each ship, such that the ships are roughly independent. Where it is not known which lengths are
 * wounded, one being untouched makes it less likely that another is, so those doubtful shares are pooled.
 */
function tablesByShip(groups: readonly Group[]): Table[] {
  const tables: Table[] = [];
  let [pool, pooled]: [Table, number] = [[], 0];
  for (const { table, ships } of groups) {
    const sure = Math.floor(ships + ROUNDING);
    if (sure > 0) tables.push(...Array<Table>(sure).fill(scaled(table, 1 / ships)));
    if (ships - sure < ROUNDING) continue;
    pool = table.map((chance, at) => (pool[at] ?? 0) + chance * (1 - sure / ships));
    pooled += ships - sure;
  }
  for (let left = pooled; left > ROUNDING; left--) tables.push(scaled(pool, Math.min(1, left) / pooled));
  return tables;
}

/** Adds up the squares of the ships, by convolution. */
function countsOf(groups: readonly Group[], ships: readonly Table[], start: number, most: number): Outlook {
  const chanceOfAny = (table: Table): number => {
    let any = 0;
    for (let count = 1; count <= most; count++) any += table[start + count]!;
    return any;
  };
  const results = zeros(most + 1);
  results[0] = 1;
  for (const table of ships) {
    const none = Math.max(0, 1 - chanceOfAny(table));
    for (let total = most; total >= 0 && none < 1; total--) {
      let chance = results[total]! * none;
      for (let count = 1; count <= total; count++) chance += results[total - count]! * table[start + count]!;
      results[total] = chance;
    }
  }
  return { results, nothing: results[0]!, found: groups.map(({ table }) => chanceOfAny(table)) };
}

/** Follows a torpedo down its lane, where the first ship stops it. */
function stopsOf(groups: readonly Group[], ships: readonly Table[], start: number, places: number): Outlook {
  const [results, found] = [zeros(places), zeros(groups.length)];
  const unmet = ships.map(() => 1);
  let running = 1;
  for (let at = start; at < start + places; at++) {
    const here = groups.reduce((sum, { table }) => sum + table[at]!, 0);
    if (here === 0) continue;
    const onward = ships.reduce(
      (chance, table, ship) => chance * Math.max(0, (unmet[ship]! -= table[at]!)),
      1,
    );
    results[at - start] = running - onward;
    groups.forEach(({ table }, group) => (found[group]! += ((running - onward) * table[at]!) / here));
    running = onward;
  }
  return { results, nothing: running, found };
}

/** A prospect for each aim of the weapons other than the shell, always in the same order. */
export function prospectsOf(rules: FleetRules, { marks }: Position, groups: readonly Group[]): Prospect[] {
  const { moves, shapes, isTorpedo } = aimsOn(rules);
  const ships = tablesByShip(groups);
  return moves.map((move, aim) => {
    const squares = shapes[aim]!.filter((square) => marks[square] === OPEN);
    const { results, nothing, found } = isTorpedo[aim]
      ? stopsOf(groups, ships, aim * RESULTS, shapes[aim]!.length)
      : countsOf(groups, ships, aim * RESULTS, squares.length);
    return { move, squares, results, nothing, found };
  });
}
