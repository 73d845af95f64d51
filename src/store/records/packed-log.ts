import * as v from 'valibot';
import {
  eventSchema,
  MAX_EVENTS,
  type Answer,
  type GameEvent,
  type Schema,
  type Ship,
} from '../../engine/internal.ts';

/** Well over the longest legal log, so that a runaway one is refused before it is split. */
const MAX_LENGTH = 8000;

function packAnswer(answer: Answer): string {
  if (answer.outcome === 'sunk') return `s${answer.ship.join('.')}`;
  return answer.outcome === 'hit' ? 'h' : 'm';
}

function packDetail(event: GameEvent): string {
  switch (event.type) {
    case 'commit':
      return `c${event.hash}`;
    case 'fire':
      return `f${event.squares.join()}`;
    case 'report':
      return `r${event.answers.map(packAnswer).join()}`;
    case 'resign':
      return event.absent ? 'a' : 'q';
    case 'reveal':
      return `v${[event.salt, ...event.fleet.map((ship) => ship.join('.'))].join()}`;
  }
}

/** A word for each event: its seat, a letter for its type, and its details. A tenth of the size of JSON. */
export function packLog(log: readonly GameEvent[]): string {
  return log.map((event) => `${event.seat}${packDetail(event)}`).join(' ');
}

function unpackNumber(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function unpackShip(text: string): Ship {
  return text === '' ? [] : text.split('.').map(unpackNumber);
}

function unpackAnswer(text: string): Answer | null {
  if (text === 'm') return { outcome: 'miss' };
  if (text === 'h') return { outcome: 'hit' };
  return text.startsWith('s') ? { outcome: 'sunk', ship: unpackShip(text.slice(1)) } : null;
}

/** Whatever comes of a damaged word is left for `eventSchema` to refuse. */
function unpackEvent(word: string): unknown {
  const [seat, letter, detail] = [unpackNumber(word.charAt(0)), word.charAt(1), word.slice(2)];
  const parts = detail.split(',');
  if (letter === 'f') return { type: 'fire', seat, squares: parts.map(unpackNumber) };
  if (letter === 'r') return { type: 'report', seat, answers: parts.map(unpackAnswer) };
  if (letter === 'c') return { type: 'commit', seat, hash: detail };
  if (letter === 'v') return { type: 'reveal', seat, salt: parts[0], fleet: parts.slice(1).map(unpackShip) };
  if (word.slice(1) === 'q') return { type: 'resign', seat };
  return word.slice(1) === 'a' ? { type: 'resign', seat, absent: true } : null;
}

/** Single shots and their answers. There are few such words, and they make up most of every log. */
const SHORT_WORD = '0f224'.length;
const shortWords = new Map<string, GameEvent>();

/** Null for a damaged word. A short one is checked only the first time that it is met. */
function readEvent(word: string): GameEvent | null {
  const known = shortWords.get(word);
  if (known) return known;
  const event = v.safeParse(eventSchema, unpackEvent(word));
  if (!event.success) return null;
  if (word.length <= SHORT_WORD) shortWords.set(word, event.output);
  return event.output;
}

export const packedLogSchema: Schema<readonly GameEvent[]> = v.pipe(
  v.string(),
  v.maxLength(MAX_LENGTH),
  v.transform((text) => text.split(' ')),
  v.maxLength(MAX_EVENTS),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const events = dataset.value.map(readEvent);
    if (events.every((event) => event !== null)) return events;
    addIssue({ message: 'a word for each event' });
    return NEVER;
  }),
);
