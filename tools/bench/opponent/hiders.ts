import { gridOf } from '../../../src/engine/ai/inference/grid.ts';
import { habitModel } from '../../../src/engine/ai/learning/habits.ts';
import {
  berthsOf,
  columnOf,
  completeFleet,
  fitsAmong,
  isUpright,
  rowOf,
  shuffled,
  shuffleFleet,
  type Fleet,
  type FleetRules,
  type Random,
  type Ship,
} from '../../../src/engine/internal.ts';

export type Hider = (random: Random) => Fleet;

/** Draws layouts in proportion to the product of their ships' weights. Any clash redraws them all. */
export function weightedHider(rules: FleetRules, weightOf: (ship: Ship) => number): Hider {
  const tables = rules.lengths.map((length) => {
    const berths = berthsOf(length, rules.size);
    let total = 0;
    const sums = berths.map((ship) => (total += weightOf(ship)));
    return { berths, sums, total };
  });
  return (random) => {
    const fleet: Ship[] = [];
    while (fleet.length < tables.length) {
      const { berths, sums, total } = tables[fleet.length]!;
      const draw = random() * total;
      const ship = berths[sums.findIndex((sum) => sum > draw)]!;
      if (fitsAmong(ship, fleet, rules)) fleet.push(ship);
      else fleet.length = 0;
    }
    return fleet;
  };
}

/** A player, who hides one fleet after another. */
export type Player = () => Fleet;

function playerOf(hide: Hider): (random: Random) => Player {
  return (random) => () => hide(random);
}

function only(rules: FleetRules, isUsed: (column: number, row: number) => boolean): Hider {
  const { size } = rules;
  return weightedHider(rules, (ship) =>
    Number(ship.every((square) => isUsed(columnOf(square, size), rowOf(square, size)))),
  );
}

function keepingFor(games: number, hide: Hider): (random: Random) => Player {
  return (random) => {
    let [game, fleet]: [number, Fleet] = [0, []];
    return () => (game++ % games === 0 ? (fleet = hide(random)) : fleet);
  };
}

export type HabitName =
  | 'random'
  | 'people'
  | 'apart'
  | 'rim'
  | 'leftHalf'
  | 'upright'
  | 'evenRows'
  | 'diagonal'
  | 'everyThird'
  | 'twoLayouts'
  | 'oneShipMoved'
  | 'changing';

/** Ways of hiding a fleet under rules that let ships touch. Each call makes a new player. */
export function habitsUnder(rules: FleetRules): Record<HabitName, (random: Random) => Player> {
  const { size } = rules;
  const grid = gridOf(size);
  const anywhere: Hider = (random) => shuffleFleet(rules, random);
  const people = habitModel(grid, { place: 'people', heading: 'either', spacing: 'free' });
  const rim = only(rules, (column, row) => Math.min(column, row) === 0 || Math.max(column, row) === size - 1);
  const leftHalf = only(rules, (column) => column < size / 2);
  return {
    random: playerOf(anywhere),
    people: playerOf(weightedHider(rules, (ship) => people.weights[grid.ships.indexOf(ship)]!)),
    apart: playerOf(weightedHider({ ...rules, touching: false }, () => 1)),
    rim: playerOf(rim),
    leftHalf: playerOf(leftHalf),
    upright: playerOf(weightedHider(rules, (ship) => Number(isUpright(ship)))),
    evenRows: playerOf(only(rules, (_, row) => row % 2 === 1)),
    diagonal: playerOf(only(rules, (column, row) => Math.abs(column - row) <= 2)),
    everyThird: keepingFor(3, anywhere),
    twoLayouts(random: Random): Player {
      const layouts = [anywhere(random), anywhere(random)];
      return () => layouts.reverse()[0]!;
    },
    oneShipMoved(random: Random): Player {
      let fleet = anywhere(random);
      return () => (fleet = completeFleet(rules, shuffled(fleet, random).slice(1), random) ?? fleet);
    },
    /** Ten games along the rim, then the left half. */
    changing(random: Random): Player {
      let game = 0;
      return () => (game++ < 10 ? rim : leftHalf)(random);
    },
  };
}
