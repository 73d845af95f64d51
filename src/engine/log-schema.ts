/** The shape of events from outside. It is apart from the other schemas, which the first screen loads. */
import * as v from 'valibot';
import { SALT_DIGITS, type GameEvent, type Secret } from './events.ts';
import { LIMITS } from './rules.ts';
import {
  fleetSchema,
  listOf,
  seatSchema,
  shipSchema,
  squareSchema,
  wholeNumber,
  type Schema,
} from './schemas.ts';
import { HEADINGS, SPECIAL_WEAPONS } from './weapons.ts';

/** Every square fired at by both sides, a ping for every other, and the commits, reveals and a resignation. */
export const MAX_EVENTS = 6 * LIMITS.maxSize ** 2 + 5;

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
  v.object({
    type: v.literal('fire'),
    seat: seatSchema,
    squares: listOf(squareSchema, LIMITS.maxShips),
    weapon: v.exactOptional(v.picklist(SPECIAL_WEAPONS)),
    heading: v.exactOptional(v.picklist(HEADINGS)),
  }),
  v.object({
    type: v.literal('report'),
    seat: seatSchema,
    // A torpedo can cross the whole board.
    answers: listOf(answerSchema, LIMITS.maxSize),
    count: v.exactOptional(wholeNumber(0, 9)),
  }),
  v.object({ type: v.literal('commit'), seat: seatSchema, hash: hex(64) }),
  v.object({ type: v.literal('resign'), seat: seatSchema, absent: v.optional(v.literal(true)) }),
  v.object({ type: v.literal('reveal'), seat: seatSchema, ...secretEntries }),
]);

export const logSchema: Schema<readonly GameEvent[]> = listOf(eventSchema, MAX_EVENTS);
