import type { Random } from '../../random.ts';
import { crosses, fitAmong, type Berth } from './grid.ts';
import type { Position } from './position.ts';

/** One way of explaining every open hit. `left` counts, by length, the ships that are then untouched. */
export type CoverVisitor = (ships: readonly Berth[], left: readonly number[], weight: number) => void;

export interface CoverSearch {
  /** By berth. All berths weigh 1 where this is left out. */
  readonly weights?: ArrayLike<number>;
  /** The weight of each pair of ships that touch. */
  readonly touch: number;
  /** With more covers than this, a fair sample is visited, and its weights stand for the rest. */
  readonly sample?: { readonly size: number; readonly random: Random };
  /** Ends the search early once it returns true. */
  readonly stop?: () => boolean;
}

/** Visits the ways in which the ships afloat can cover the open hits, each hit exactly once. */
export function walkCovers(position: Position, search: CoverSearch, visit: CoverVisitor): void {
  const { grid, hits, wounded } = position;
  const { weights, touch, sample, stop } = search;
  const choices = hits.map((hit) => wounded.filter((berth) => crosses(grid, berth, hit)));
  const left = [...position.afloat];
  const ships: Berth[] = [];

  function isCovered(index: number): boolean {
    for (const ship of ships) if (crosses(grid, ship, hits[index]!)) return true;
    return false;
  }

  function place(berth: Berth, next: number, weight: number, budget: number): number {
    ships.push(berth);
    left[grid.length[berth]!]!--;
    const spent = cover(next, weight, budget);
    left[grid.length[berth]!]!++;
    ships.pop();
    return spent;
  }

  /** Returns how much of the budget went on covers and dead ends. */
  function cover(from: number, weight: number, budget: number): number {
    if (stop?.()) return 1;
    let index = from;
    while (index < hits.length && isCovered(index)) index++;
    if (index === hits.length) {
      visit(ships, left, weight);
      return 1;
    }
    const berths: Berth[] = [];
    const shares: number[] = [];
    let total = 0;
    for (const berth of choices[index]!) {
      if (left[grid.length[berth]!] === 0) continue;
      const share = (weights ? weights[berth]! : 1) * fitAmong(grid, berth, ships, touch);
      if (share === 0) continue;
      berths.push(berth);
      shares.push(share);
      total += share;
    }
    let spent = 0;
    if (!sample || budget >= berths.length) {
      for (let at = 0; at < berths.length; at++) {
        const allowance = Math.floor((budget - spent) / (berths.length - at));
        spent += place(berths[at]!, index + 1, weight * shares[at]!, allowance);
      }
      return Math.max(1, spent);
    }
    // Evenly spaced draws, which vary less than independent ones.
    const stride = total / budget;
    let ahead = sample.random() * stride;
    for (let at = 0; at < berths.length; at++) {
      let draws = 0;
      for (ahead -= shares[at]!; ahead < 0; ahead += stride) draws++;
      if (draws > 0) spent += place(berths[at]!, index + 1, weight * stride * draws, draws);
    }
    return Math.min(budget, spent);
  }

  cover(0, 1, sample?.size ?? Infinity);
}
