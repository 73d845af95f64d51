import * as v from 'valibot';
import { SALT_DIGITS } from './audit.ts';
import type { GameEvent, Secret } from './events.ts';
import { LIMITS } from './rules.ts';
import { fleetSchema, listOf, seatSchema, shipSchema, squareSchema, type Schema } from './schemas.ts';

/** Every square fired at by both sides, with the commits, reveals and a resignation. */
const MAX_EVENTS = 4 * LIMITS.maxSize ** 2 + 5;

function hex(digits: number): Schema<string> {
  return v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
}

const secretEntries = { fleet: fleetSchema, salt: hex(SALT_DIGITS) };
export const secretSchema: Schema<Secret> = v.object(secretEntries);

const answerSchema = v.union([
  v.object({ outcome: v.picklist(['miss', 'hit']) }),
  v.object({ outcome: v.literal('sunk'), ship: shipSchema }),
]);

export const eventSchema: Schema<GameEvent> = v.union([
  v.object({ type: v.literal('fire'), seat: seatSchema, squares: listOf(squareSchema, LIMITS.maxShips) }),
  v.object({ type: v.literal('report'), seat: seatSchema, answers: listOf(answerSchema, LIMITS.maxShips) }),
  v.object({ type: v.literal('commit'), seat: seatSchema, hash: hex(64) }),
  v.object({ type: v.literal('resign'), seat: seatSchema, absent: v.optional(v.literal(true)) }),
  v.object({ type: v.literal('reveal'), seat: seatSchema, ...secretEntries }),
]);

export const logSchema: Schema<readonly GameEvent[]> = listOf(eventSchema, MAX_EVENTS);
