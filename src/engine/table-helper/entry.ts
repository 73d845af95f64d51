import { firedSquares, markChart, wreckMargins, type Answer, type Chart } from '../chart.ts';
import { chartFault } from '../consistency.ts';
import { accept, refuse, type Result } from '../result.ts';
import type { FleetRules } from '../rules.ts';
import { berthsAfloat, berthsOf, gapBetween, lengthsLeft, marginOf, type Ship } from '../ships.ts';
import { columnOf, rowOf, type Square } from '../squares.ts';

/** Why a result called out at a table cannot be true. Any `square` is the one that the reason is about. */
export type EntryRefusal =
  | { readonly code: 'all-sunk' | 'no-fleet-fits' | 'against-sonar' | 'weapon-open' }
  | {
      readonly code:
        | 'already-entered'
        | 'island'
        | 'beside-wreck'
        | 'corner-to-corner'
        | 'must-sink'
        | 'must-hit'
        | 'no-ship-there'
        | 'strands-hit'
        | 'wreck-touches-hit'
        | 'wreck-elsewhere'
        | 'wreck-not-hit';
      readonly square: Square;
    }
  | { readonly code: 'no-wreck'; readonly square: Square; readonly lengths: readonly number[] }
  | { readonly code: 'no-room' | 'not-afloat'; readonly length: number };

/** Ten times what a game spends, since a person's slip is worth the longer search. */
const EFFORT = 20_000;

function lengthsAfloat(rules: FleetRules, chart: Chart): number[] {
  return [...new Set(lengthsLeft(rules, chart.sunk))];
}

/** Where a ship still afloat could lie, taking each ship on its own. */
function berthsLeft(rules: FleetRules, chart: Chart): Ship[] {
  const closed = new Set([...chart.misses, ...chart.sunk.flat(), ...wreckMargins(rules, chart)]);
  const hits = new Set(chart.hits);
  return lengthsAfloat(rules, chart)
    .flatMap((length) => berthsAfloat(length, rules))
    .filter(
      (ship) =>
        !ship.some((square) => closed.has(square)) &&
        !ship.every((square) => hits.has(square)) &&
        (rules.touching || !marginOf(ship, rules.size).some((square) => hits.has(square))),
    );
}

/** The ships afloat that a shot at this square would finish, whether or not the rest of the fleet then fits. */
function linesThrough(rules: FleetRules, chart: Chart, square: Square): Ship[] {
  return lengthsAfloat(rules, chart)
    .flatMap((length) => berthsOf(length, rules.size))
    .filter((ship) => ship.includes(square) && ship.every((at) => at === square || chart.hits.includes(at)));
}

export function someFleetFits(rules: FleetRules, chart: Chart): boolean {
  return chartFault(rules, chart, EFFORT) === null;
}

function fits(rules: FleetRules, chart: Chart, square: Square, answer: Answer): boolean {
  return someFleetFits(rules, markChart(chart, square, answer));
}

function wrecksThatFit(rules: FleetRules, chart: Chart, square: Square): Ship[] {
  return linesThrough(rules, chart, square).filter((ship) =>
    fits(rules, chart, square, { outcome: 'sunk', ship }),
  );
}

/** What is wrong with a result without looking at where the ships could lie. */
function plainFault(rules: FleetRules, chart: Chart, square: Square, struck: boolean): EntryRefusal | null {
  const { size } = rules;
  if (chart.sunk.length === rules.lengths.length) return { code: 'all-sunk' };
  if (rules.islands?.includes(square)) return { code: 'island', square };
  if (firedSquares(chart).includes(square)) return { code: 'already-entered', square };
  if (!struck || rules.touching) return null;
  if (wreckMargins(rules, chart).includes(square)) return { code: 'beside-wreck', square };
  const corner = chart.hits.find(
    (hit) =>
      Math.abs(rowOf(hit, size) - rowOf(square, size)) === 1 &&
      Math.abs(columnOf(hit, size) - columnOf(square, size)) === 1,
  );
  return corner === undefined ? null : { code: 'corner-to-corner', square: corner };
}

function wreckFault(rules: FleetRules, chart: Chart, square: Square, ship: Ship): EntryRefusal | null {
  if (!ship.includes(square)) return { code: 'wreck-elsewhere', square };
  if (!lengthsAfloat(rules, chart).includes(ship.length)) return { code: 'not-afloat', length: ship.length };
  const whole = ship.find((part) => part !== square && !chart.hits.includes(part));
  if (whole !== undefined) return { code: 'wreck-not-hit', square: whole };
  const touched = chart.hits.find((hit) => !rules.touching && gapBetween(ship, [hit], rules.size) === 1);
  return touched === undefined ? null : { code: 'wreck-touches-hit', square: touched };
}

/** The plainest reason why no fleet fits the chart once this result is on it. */
function misfit(rules: FleetRules, before: Chart, square: Square, answer: Answer): EntryRefusal {
  const { outcome } = answer;
  if (before.pings && fits(rules, { ...before, pings: [] }, square, answer)) return { code: 'against-sonar' };
  if (outcome === 'hit' && wrecksThatFit(rules, before, square).length > 0)
    return { code: 'must-sink', square };
  const chart = markChart(before, square, answer);
  const berths = berthsLeft(rules, chart);
  const stranded = chart.hits.filter((hit) => !berths.some((ship) => ship.includes(hit)));
  if (stranded.includes(square)) return { code: 'no-ship-there', square };
  if (stranded[0] !== undefined) return { code: 'strands-hit', square: stranded[0] };
  const length = lengthsAfloat(rules, chart).find((wanted) => !berths.some((ship) => ship.length === wanted));
  if (length !== undefined) return { code: 'no-room', length };
  return outcome === 'miss' ? { code: 'must-hit', square } : { code: 'no-fleet-fits' };
}

/** Why this result cannot follow the chart, or null if it can. */
export function entryRefusal(
  rules: FleetRules,
  chart: Chart,
  square: Square,
  answer: Answer,
): EntryRefusal | null {
  return (
    plainFault(rules, chart, square, answer.outcome !== 'miss') ??
    (answer.outcome === 'sunk' ? wreckFault(rules, chart, square, answer.ship) : null) ??
    (fits(rules, chart, square, answer) ? null : misfit(rules, chart, square, answer))
  );
}

/** Every ship that a shot at this square can have sunk, longest first, or why there is none. */
export function possibleWrecks(
  rules: FleetRules,
  chart: Chart,
  square: Square,
): Result<readonly Ship[], EntryRefusal> {
  const fault = plainFault(rules, chart, square, true);
  if (fault) return refuse(fault);
  const wrecks = wrecksThatFit(rules, chart, square);
  if (wrecks.length > 0) return accept(wrecks);
  const [ship] = linesThrough(rules, chart, square);
  const refusal = ship && entryRefusal(rules, chart, square, { outcome: 'sunk', ship });
  return refuse(refusal ?? { code: 'no-wreck', square, lengths: lengthsAfloat(rules, chart) });
}
