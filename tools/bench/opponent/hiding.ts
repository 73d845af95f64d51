import {
  berthsOf,
  completeFleet,
  hideFleet,
  lengthsLeft,
  PRESETS,
  seededRandom,
  shuffleFleet,
  volleysToSink,
  type Fleet,
  type Random,
  type Ship,
} from '../../../src/engine/internal.ts';
import { formatMean, sum, times } from '../statistics.ts';
import { levelHunter, playSeries, type Hunter, type Section } from './hunts.ts';

const RULES = PRESETS.classic;
const FLEETS = 4000;
const SERIES = 4;
const STUDIED_GAMES = 200;
const HIT_WEIGHT = 50;

/** Fires where the most berths cross, favouring those through open hits. `weights` are by length and berth. */
function densityHunter(weights: readonly (readonly number[])[], random: Random): Hunter {
  return ({ misses, hits, sunk }) => {
    const factors = new Float64Array(RULES.size ** 2).fill(1);
    for (const squares of [misses, ...sunk]) for (const square of squares) factors[square] = 0;
    for (const square of hits) factors[square] = HIT_WEIGHT;
    const density = factors.map(() => 0);
    for (const length of lengthsLeft(RULES, sunk)) {
      berthsOf(length, RULES.size).forEach((ship, berth) => {
        let weight = weights[length]![berth]!;
        for (const square of ship) weight *= factors[square]!;
        if (weight > 0) for (const square of ship) density[square]! += weight;
      });
    }
    const scores = density.map((value, square) =>
      factors[square] === 1 ? value * (1 + random() * 1e-9) : -1,
    );
    return [scores.reduce((best, score, square) => (score > scores[best]! ? square : best), 0)];
  };
}

/** Each berth's weight is how often these fleets used it. With no fleets, that is the textbook hunter. */
function study(fleets: readonly Fleet[]): number[][] {
  const uses = new Map<string, number>();
  for (const ship of fleets.flat()) uses.set(ship.join(), (uses.get(ship.join()) ?? 0) + 1);
  return times(Math.max(...RULES.lengths) + 1, (length) => {
    const twins = RULES.lengths.filter((other) => other === length).length;
    return twins > 0
      ? berthsOf(length, RULES.size).map((ship) => 1 + (uses.get(ship.join()) ?? 0) / twins)
      : [];
  });
}

/** Watches the Admiral search, and finds the berth of the shortest ship that its shots reached latest. */
function safestBerth(random: Random): Ship {
  const orders = times(STUDIED_GAMES, () => {
    const hunter = levelHunter('admiral', RULES, random);
    const order: number[] = [];
    volleysToSink(shuffleFleet(RULES, random), (chart) => {
      order.push(...hunter(chart));
      return order.slice(-1);
    });
    return times(RULES.size ** 2, (square) =>
      order.includes(square) ? order.indexOf(square) : order.length + 10,
    );
  });
  const delay = (ship: Ship): number =>
    sum(orders.map((order) => Math.min(...ship.map((square) => order[square]!))));
  const berths = berthsOf(Math.min(...RULES.lengths), RULES.size);
  return berths.reduce((best, ship) => (delay(ship) > delay(best) ? ship : best));
}

export function hidingSection(): Section {
  return {
    title: 'Hiding, Classic fleet',
    seconds: 18,
    measure(advance) {
      const random = seededRandom(4);
      const hide = (): Fleet => hideFleet('admiral', RULES, random);
      const against = (weights: number[][]): string =>
        formatMean(
          times(FLEETS, () => {
            advance(0.3 / FLEETS);
            return volleysToSink(hide(), densityHunter(weights, random));
          }),
        );
      const [textbook, informed] = [against(study([])), against(study(times(FLEETS, hide)))];
      const itself = times(SERIES, () => {
        advance(0.2 / SERIES);
        return playSeries(RULES, hide, 100, (memory) => levelHunter('admiral', RULES, random, memory));
      });
      const safest = [safestBerth(random)];
      const unlearnt = times(STUDIED_GAMES, () =>
        volleysToSink(completeFleet(RULES, safest, random) ?? [], levelHunter('admiral', RULES, random)),
      );
      advance(0.2);
      return [
        ['Fleet', 'Hunter', 'Mean shots'],
        ["The Admiral's", 'Textbook', textbook],
        ["The Admiral's", `Informed by ${FLEETS} of its fleets`, informed],
        ["The Admiral's", 'The Admiral, in series of 100', formatMean(itself.flat())],
        [
          'Random, but the shortest ship where the Admiral looks last',
          'The Admiral, made to forget',
          formatMean(unlearnt),
        ],
      ];
    },
  };
}
