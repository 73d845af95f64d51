import * as v from 'valibot';
import type { Fleet, FleetRules, Rules } from '../engine/internal.ts';
import { nameSchema } from '../match/match.ts';
import { decode } from './format.ts';
import { storedKeys } from './persisted.ts';
import { matchFormat } from './saved/matches.ts';
import { forgetSlot } from './slots.ts';
import { readText } from './storage.ts';

/** How the slot of each kind of hunt starts. */
export const CHALLENGE = 'challenge.';
export const COUNTED = 'daily.';
export const PRACTICE = 'daily-practice.';

/** A fleet to be hunted. Each has a slot of its own, so that no hunt ever replaces another. */
export interface Quarry {
  readonly slot: string;
  readonly rules: FleetRules & Pick<Rules, 'weapons'>;
  readonly fleet: Fleet;
  /** Who hid it, or empty. */
  readonly name: string;
  /** Keeps the hunt out of the records. */
  readonly practice: boolean;
}

/** How far a saved hunt has got. */
export interface HuntSummary {
  readonly slot: string;
  readonly startedAt: number;
  readonly hider: string;
  readonly shots: number;
  readonly stage: 'untouched' | 'underway' | 'over';
}

/** The few fields that a summary needs. The rest is checked, by replaying it, when the hunt is opened. */
const outlineSchema = v.object({
  match: v.object({
    startedAt: v.number(),
    seats: v.tuple([v.unknown(), v.object({ name: nameSchema })]),
    rules: v.object({ lengths: v.array(v.unknown()), weapons: v.optional(v.boolean()) }),
    log: v.array(
      v.object({ type: v.string(), answers: v.optional(v.array(v.object({ outcome: v.string() }))) }),
    ),
  }),
});

/** Null where the slot is empty or cannot be read. */
export function huntSummary(slot: string): HuntSummary | null {
  const saved = decode({ ...matchFormat, schema: outlineSchema }, readText(`${matchFormat.name}.${slot}`));
  if (!saved.ok) return null;
  const { startedAt, seats, rules, log } = saved.value.match;
  const answers = log.flatMap((event) => event.answers ?? []);
  const sunk = answers.filter(({ outcome }) => outcome === 'sunk').length;
  const isOver = sunk === rules.lengths.length || log.some(({ type }) => type === 'resign');
  const stage = isOver ? 'over' : answers.length > 0 ? 'underway' : 'untouched';
  // A weapon is one shot however many squares it answers for, and sonar is none.
  const shots = rules.weapons ? log.filter((event) => event.answers?.length).length : answers.length;
  return { slot, startedAt, hider: seats[1].name, shots, stage };
}

export function huntSlots(prefix: string): string[] {
  return storedKeys(matchFormat).filter((slot) => slot.startsWith(prefix));
}

/** The hunts whose slots start with `prefix`, the latest first. */
export function savedHunts(prefix: string): HuntSummary[] {
  return huntSlots(prefix)
    .flatMap((slot) => huntSummary(slot) ?? [])
    .toSorted((one, other) => other.startedAt - one.startedAt);
}

/** So many hunts that are over or were never begun are kept, so that a link opened again shows its score. */
const SPARE_HUNTS_KEPT = 30;

/** Clears away the oldest of this slot's kind, but never the slot itself or a hunt under way. */
export function tidyHuntsLike(kept: string): void {
  const prefix = [CHALLENGE, PRACTICE].find((kind) => kept.startsWith(kind));
  if (!prefix) return;
  const spare = savedHunts(prefix).filter(({ slot, stage }) => slot !== kept && stage !== 'underway');
  for (const { slot } of spare.slice(SPARE_HUNTS_KEPT)) forgetSlot(slot);
}
