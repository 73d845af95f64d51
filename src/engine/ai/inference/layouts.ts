import { walkClues, type AssignmentSearch, type AssignmentVisitor } from './clues.ts';
import { crosses, fitAmong, type Berth } from './grid.ts';
import { shipsOf, type Position } from './position.ts';

/** Visits each way to assign the open hits to the ships afloat. It solves an exact cover by backtracking. */
export function walkAssignments(
  position: Position,
  search: AssignmentSearch,
  visit: AssignmentVisitor,
): void {
  if (position.readings.length > 0) return walkClues(position, search, visit);
  const { grid, hits, wounded } = position;
  const { weights, touch, sample, stop } = search;
  // Not `map`, for the reason given at `positionOf`.
  const choices = Array.from(hits, (hit) => wounded.filter((berth) => crosses(grid, berth, hit)));
  const left = [...position.afloat];
  const ships: Berth[] = [];

  function isCovered(index: number): boolean {
    for (const ship of ships) if (crosses(grid, ship, hits[index]!)) return true;
    return false;
  }

  function place(berth: Berth, next: number, weight: number, budget: number): number {
    ships.push(berth);
    left[grid.length[berth]!]!--;
    const spent = assign(next, weight, budget);
    left[grid.length[berth]!]!++;
    ships.pop();
    return spent;
  }

  /** Returns how much of the budget went on assignments and dead ends. */
  function assign(from: number, weight: number, budget: number): number {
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
    // Systematic sampling: evenly spaced draws vary less than independent ones.
    const stride = total / budget;
    let ahead = sample.random() * stride;
    for (let at = 0; at < berths.length; at++) {
      let draws = 0;
      for (ahead -= shares[at]!; ahead < 0; ahead += stride) draws++;
      if (draws > 0) spent += place(berths[at]!, index + 1, weight * stride * draws, draws);
    }
    return Math.min(budget, spent);
  }

  assign(0, 1, sample?.size ?? Infinity);
}

/** The berths of the ships afloat. */
export type Layout = readonly Berth[];

/** Every layout that fits, or null where there are more than `limit` or `effort` berths were tried first. */
export function listLayouts(position: Position, limit: number, effort: number): Layout[] | null {
  const { grid, fresh } = position;
  const touch = Number(position.touching);
  const layouts: Layout[] = [];
  let effortLeft = effort;
  const stop = (): boolean => layouts.length > limit || effortLeft < 0;

  function extend(ships: Berth[], lengths: readonly number[], next: number, from: number): void {
    const length = lengths[next];
    if (length === undefined) {
      layouts.push([...ships]);
      return;
    }
    const berths = fresh[length]!;
    effortLeft -= berths.length - from;
    for (let index = from; index < berths.length && !stop(); index++) {
      if (fitAmong(grid, berths[index]!, ships, touch) === 0) continue;
      ships.push(berths[index]!);
      // Ships of one length are interchangeable, so they take their berths in order.
      extend(ships, lengths, next + 1, lengths[next + 1] === length ? index + 1 : 0);
      ships.pop();
    }
  }

  const charge = (): boolean => {
    effortLeft -= 20;
    return stop();
  };
  walkAssignments(position, { touch, stop: charge }, (ships, left) =>
    extend([...ships], shipsOf(left), 0, 0),
  );
  return stop() ? null : layouts;
}
