import * as v from 'valibot';
import type { Seat } from './events.ts';
import { packFleet } from './packing.ts';
import { LIMITS, TURN_RULES, type FleetRules, type Rules } from './rules.ts';
import type { Fleet, Ship } from './ships.ts';
import type { Square } from './squares.ts';

/** Checks the shape of data from outside. Whether it obeys the game is for `apply` to say. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listOf<Item>(item: Schema<Item>, max: number): Schema<readonly Item[]> {
  // The length is checked first, so that an oversized list is refused without reading it.
  return v.pipe(
    v.custom<unknown[]>((input) => Array.isArray(input) && input.length <= max, `a list of at most ${max}`),
    v.array(item),
  );
}

export const seatSchema: Schema<Seat> = v.picklist([0, 1]);
export const squareSchema: Schema<Square> = wholeNumber(0, LIMITS.maxSize ** 2 - 1);
export const shipSchema: Schema<Ship> = listOf(squareSchema, LIMITS.maxLength);
export const fleetSchema: Schema<Fleet> = listOf(shipSchema, LIMITS.maxShips);

/** Wraps a schema so that `isValid` runs only on a value that passed it whole. */
export function refined<Value>(
  schema: Schema<Value>,
  isValid: (value: Value) => boolean,
  message: string,
): Schema<Value> {
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      if (dataset.typed && !dataset.issues && !isValid(dataset.value)) addIssue({ message });
    }),
  );
}

const fleetRulesEntries = {
  size: wholeNumber(LIMITS.minSize, LIMITS.maxSize),
  lengths: listOf(wholeNumber(1, LIMITS.maxLength), LIMITS.maxShips),
  touching: v.boolean(),
  islands: v.exactOptional(listOf(squareSchema, LIMITS.maxSize ** 2)),
};

function hasSoundIslands({ size, islands = [] }: FleetRules): boolean {
  return islands.every((square, index) => square < (islands[index + 1] ?? size * size));
}

function playable<Value extends FleetRules>(schema: Schema<Value>): Schema<Value> {
  return refined(
    refined(schema, hasSoundIslands, 'islands on the board, in ascending order'),
    (rules) => rules.lengths.length > 0 && packFleet(rules).ok,
    'a fleet that fits the board',
  );
}

export const fleetRulesSchema: Schema<FleetRules> = playable(v.object(fleetRulesEntries));
export const rulesSchema: Schema<Rules> = playable(
  refined(
    v.object({
      ...fleetRulesEntries,
      turns: v.picklist(TURN_RULES),
      weapons: v.exactOptional(v.boolean()),
      randomIslands: v.exactOptional(v.boolean()),
    }),
    ({ turns, weapons }) => !weapons || turns !== 'salvo',
    'no weapons with a salvo',
  ),
);
