import * as v from 'valibot';
import {
  eventSchema,
  HEADINGS,
  MAX_EVENTS,
  type Answer,
  type FireEvent,
  type GameEvent,
  type Schema,
  type Ship,
} from '../../engine/internal.ts';

/** Well over the longest legal log, so that a runaway one is refused before it is split. */
const MAX_LENGTH = 10_000;

/** A torpedo goes by the first letter of its heading. */
const WEAPON_LETTERS = { sonar: 'p', strike: 'x' } as const;

function packWeapon({ weapon, heading }: FireEvent): string {
  if (!weapon) return 'f';
  return weapon === 'torpedo' ? (heading ?? '').charAt(0) : WEAPON_LETTERS[weapon];
}

function packAnswer(answer: Answer): string {
  if (answer.outcome === 'sunk') return `s${answer.ship.join('.')}`;
  return answer.outcome === 'hit' ? 'h' : 'm';
}

function packDetail(event: GameEvent): string {
  switch (event.type) {
    case 'commit':
      return `c${event.hash}`;
    case 'fire':
      return packWeapon(event) + event.squares.join();
    case 'report':
      return event.count === undefined ? `r${event.answers.map(packAnswer).join()}` : `k${event.count}`;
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
  const fire = (): object => ({ type: 'fire', seat, squares: parts.map(unpackNumber) });
  const heading = HEADINGS.find((name) => name.charAt(0) === letter);
  if (letter === 'f') return fire();
  if (letter === WEAPON_LETTERS.sonar) return { ...fire(), weapon: 'sonar' };
  if (letter === WEAPON_LETTERS.strike) return { ...fire(), weapon: 'strike' };
  if (heading) return { ...fire(), weapon: 'torpedo', heading };
  if (letter === 'k') return { type: 'report', seat, answers: [], count: unpackNumber(detail) };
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
