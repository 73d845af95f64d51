import * as v from 'valibot';
import { SALT_DIGITS, type GameEvent, type Seat, type Secret } from './events.ts';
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
};

function playable<Value extends FleetRules>(schema: Schema<Value>): Schema<Value> {
  return refined(
    schema,
    (rules) => rules.lengths.length > 0 && packFleet(rules).ok,
    'a fleet that fits the board',
  );
}

export const fleetRulesSchema: Schema<FleetRules> = playable(v.object(fleetRulesEntries));
export const rulesSchema: Schema<Rules> = playable(
  v.object({ ...fleetRulesEntries, turns: v.picklist(TURN_RULES) }),
);

/** Every square fired at by both sides, with the commits, reveals and a resignation. */
export const MAX_EVENTS = 4 * LIMITS.maxSize ** 2 + 5;

function hex(digits: number): Schema<string> {
  return v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
}

const secretEntries = { fleet: fleetSchema, salt: hex(SALT_DIGITS) };
export const secretSchema: Schema<Secret> = v.object(secretEntries);

const answerSchema = v.variant('outcome', [
  v.object({ outcome: v.picklist(['miss', 'hit']) }),
  v.object({ outcome: v.literal('sunk'), ship: shipSchema }),
]);

export const eventSchema: Schema<GameEvent> = v.variant('type', [
  v.object({ type: v.literal('fire'), seat: seatSchema, squares: listOf(squareSchema, LIMITS.maxShips) }),
  v.object({ type: v.literal('report'), seat: seatSchema, answers: listOf(answerSchema, LIMITS.maxShips) }),
  v.object({ type: v.literal('commit'), seat: seatSchema, hash: hex(64) }),
  v.object({ type: v.literal('resign'), seat: seatSchema, absent: v.optional(v.literal(true)) }),
  v.object({ type: v.literal('reveal'), seat: seatSchema, ...secretEntries }),
]);

export const logSchema: Schema<readonly GameEvent[]> = listOf(eventSchema, MAX_EVENTS);
