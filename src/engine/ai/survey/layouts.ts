import { walkCovers } from './covers.ts';
import { fitAmong, type Berth } from './grid.ts';
import { shipsOf, type Position } from './position.ts';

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
  walkCovers(position, { touch, stop: charge }, (ships, left) => extend([...ships], shipsOf(left), 0, 0));
  return stop() ? null : layouts;
}
