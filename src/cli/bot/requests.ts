import * as v from 'valibot';
import { LEVELS, LIMITS, listOf, MAX_CHARGE } from '../../engine/internal.ts';
import { quoted } from '../../server/quoted.ts';

/** A request that cannot be answered. Its message goes to the caller. */
export class Refusal extends Error {}

const ASKS = ['start', 'shot', 'odds', 'fleet', 'learn', 'move'] as const;
const SONAR_SQUARES = 9;

function word<const Word extends string>(words: readonly Word[]): v.GenericSchema<unknown, Word> {
  const expected = `one of ${words.join(', ')}`;
  return v.pipe(v.string(expected), v.trim(), v.toLowerCase(), v.picklist(words, expected));
}

function between(
  min: number,
  max: number,
  expected = `a whole number from ${min} to ${max}`,
): v.GenericSchema<number> {
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(min, expected),
    v.maxValue(max, expected),
  );
}

const name = v.string('a square such as "A1"');
const squares = v.optional(listOf(name, LIMITS.maxSize ** 2), []);
const ships = listOf(listOf(name, LIMITS.maxLength), LIMITS.maxShips);
const flag = v.boolean('true or false');
const ping = v.object(
  { at: name, count: between(0, SONAR_SQUARES) },
  'an object such as {"at":"E5","count":2}',
);
const chart = v.object({
  misses: squares,
  hits: squares,
  sunk: v.optional(ships, []),
  pings: v.optional(listOf(ping, LIMITS.maxSize ** 2), []),
});
const rules = v.object(
  {
    size: between(LIMITS.minSize, LIMITS.maxSize),
    lengths: listOf(between(1, LIMITS.maxLength), LIMITS.maxShips),
    touching: flag,
    islands: squares,
    weapons: v.optional(flag, false),
  },
  'an object',
);
const seed = between(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, 'a whole number');

export const REQUESTS = {
  any: v.object({ ask: word(ASKS) }),
  start: v.object({ level: word(LEVELS), seed: v.optional(seed, 1), rules }),
  shot: v.object({ ...chart.entries, count: v.optional(between(1, LIMITS.maxShips)) }),
  /** The rest of a start with weapons. Without them, the turns make no difference and are not read. */
  turns: v.object({ rules: v.object({ turns: v.optional(word(['again', 'alternate', 'solo']), 'again') }) }),
  move: v.object({
    ...chart.entries,
    charge: v.optional(between(0, MAX_CHARGE), 0),
    pinged: v.optional(flag, false),
  }),
  odds: chart,
  learn: v.object({ fleet: ships }),
};

export type NamedChart = v.InferOutput<typeof chart>;
export type NamedRules = v.InferOutput<typeof rules>;

/** The longest request, for a 15×15 board, is under 8,000 characters. */
export const MAX_LINE_LENGTH = 65_536;

/**
 * Cuts text into lines as it arrives. An overlong line is given as soon as it passes the limit, so that it
 * is refused at once, and the rest of it is dropped.
 */
export class LineSplitter {
  /** Null while the rest of an overlong line is dropped. */
  private partial: string | null = '';

  push(text: string): string[] {
    const lines = ((this.partial ?? '') + text).split(/[\r\n]/);
    if (this.partial === null) lines.shift();
    this.partial = lines.pop() ?? null;
    if (this.partial !== null && this.partial.length > MAX_LINE_LENGTH) {
      lines.push(this.partial);
      this.partial = null;
    }
    return lines;
  }
}

export function parseLine(line: string): object {
  if (line.length > MAX_LINE_LENGTH)
    throw new Refusal(`the line is longer than ${MAX_LINE_LENGTH} characters`);
  if (line.includes('\0')) throw new Refusal('the line has zero bytes, as UTF-16 does; send UTF-8');
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch (error) {
    throw new Refusal(`the line is not JSON: ${(error as Error).message}`, { cause: error });
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new Refusal('the line must be a JSON object');
}

export function readRequest<Value>(schema: v.GenericSchema<unknown, Value>, request: object): Value {
  const result = v.safeParse(schema, request, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = `"${v.getDotPath(issue)}"`;
  if (issue.input === undefined) throw new Refusal(`${field} is missing`);
  if (Array.isArray(issue.input))
    throw new Refusal(`${field} must be ${issue.message}, not a list of ${issue.input.length}`);
  const found = typeof issue.input === 'string' ? quoted(issue.input) : issue.received.toLowerCase();
  throw new Refusal(`${field} must be ${issue.message}, not ${found}`);
}
