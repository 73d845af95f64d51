import * as v from 'valibot';
import {
  bySeat,
  logSchema,
  LEVELS,
  otherSeat,
  replay,
  rulesSchema,
  seatSchema,
  wholeNumber,
  withNewIslands,
} from '../engine/internal.ts';
import type { BySeat, Game, GameEvent, Level, Random, Rules, Schema, Seat } from '../engine/internal.ts';
import { COMMANDERS, type Commander } from './campaign/commanders.ts';
import {
  drawSeed,
  drawTitles,
  cleanName,
  MAX_NAME_LENGTH,
  TITLES,
  type Participant,
} from './participants.ts';

/** How one side can lose before its whole fleet is sunk. */
export interface Limits {
  /** The most attacks that it may make. */
  readonly shells?: number;
  /** The length of the one ship that it must keep afloat. */
  readonly flagship?: number;
}

/** What a mission of the campaign adds to the rules. */
export interface MissionTerms {
  readonly number: number;
  readonly limits: BySeat<Limits>;
  /** Undo and Hint are allowed. */
  readonly aided: boolean;
}

/** All that is public about one game. The fleets are kept outside it. */
export interface Match {
  readonly id: string;
  readonly rules: Rules;
  readonly opener: Seat;
  readonly seats: BySeat<Participant>;
  readonly log: readonly GameEvent[];
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly elapsedMs: number;
  /** Undo or Hint was used, which keeps the game out of the records. */
  readonly practice: boolean;
  /** Two people share the screen and see only the target grids. */
  readonly sideBySide: boolean;
  /** Games won by each seat in the rematches before this one. */
  readonly wins: BySeat<number>;
  readonly mission?: MissionTerms;
}

export const nameSchema: Schema<string> = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME_LENGTH),
  v.transform(cleanName),
);
const title = v.picklist(TITLES);

const participantSchema: Schema<Participant> = v.union([
  v.object({ kind: v.picklist(['human', 'remote']), name: nameSchema, title }),
  v.object({
    kind: v.literal('computer'),
    level: v.picklist(LEVELS),
    title,
    seed: wholeNumber(0),
    commander: v.exactOptional(v.picklist(COMMANDERS)),
  }),
  v.object({ kind: v.literal('quarry'), name: nameSchema }),
]);

const limitsSchema: Schema<Limits> = v.object({
  shells: v.exactOptional(wholeNumber(1)),
  flagship: v.exactOptional(wholeNumber(1)),
});

/** The last instant that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

/** The shape only, with the log written as `log` reads it. `replay` says whether the log obeys the rules. */
export function matchSchemaWith(log: Schema<readonly GameEvent[]>): Schema<Match> {
  return v.object({
    id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
    rules: rulesSchema,
    opener: seatSchema,
    seats: v.tuple([participantSchema, participantSchema]),
    log,
    startedAt: wholeNumber(0, END_OF_TIME),
    elapsedMs: wholeNumber(0),
    practice: v.boolean(),
    sideBySide: v.boolean(),
    wins: v.tuple([wholeNumber(0), wholeNumber(0)]),
    mission: v.exactOptional(
      v.object({ number: wholeNumber(1), limits: v.tuple([limitsSchema, limitsSchema]), aided: v.boolean() }),
    ),
  });
}

export const matchSchema: Schema<Match> = matchSchemaWith(logSchema);

/** A save is replayed to check it, and its game is then wanted again by whoever loaded it. */
const replayed = new WeakMap<Match, Game | null>();

/** Loading replays the log through the same rules as play. Null if it breaks them. */
export function gameOf(match: Match): Game | null {
  if (!replayed.has(match)) {
    const game = replay(match.rules, match.opener, match.log);
    replayed.set(match, game.ok ? game.value : null);
  }
  return replayed.get(match) ?? null;
}

/** What the players chose before the match. */
export interface Lineup {
  readonly rules: Rules;
  readonly seats: BySeat<
    | { readonly kind: 'human' | 'remote' | 'quarry'; readonly name: string }
    | { readonly kind: 'computer'; readonly level: Level; readonly commander?: Commander }
  >;
  readonly sideBySide?: boolean;
}

function freshGame(
  random: Random,
  now: number,
): Pick<Match, 'id' | 'log' | 'startedAt' | 'elapsedMs' | 'practice'> {
  const id = [now, drawSeed(random), drawSeed(random)].map((part) => part.toString(36)).join('-');
  return { id, log: [], startedAt: now, elapsedMs: 0, practice: false };
}

export function newMatch({ rules, seats, sideBySide = false }: Lineup, random: Random, now: number): Match {
  const titles = drawTitles(random);
  const admiral = seats.findIndex((chosen) => chosen.kind === 'computer' && chosen.level === 'admiral');
  const participant = (seat: Seat): Participant => {
    const chosen = seats[seat];
    if (chosen.kind === 'computer') {
      return { ...chosen, title: seat === admiral ? 'admiral' : titles[seat], seed: drawSeed(random) };
    }
    const name = cleanName(chosen.name);
    return chosen.kind === 'quarry'
      ? { kind: 'quarry', name }
      : { kind: chosen.kind, name, title: titles[seat] };
  };
  return {
    ...freshGame(random, now),
    rules,
    opener: 0,
    seats: bySeat(participant),
    sideBySide,
    wins: [0, 0],
  };
}

/** Games won by each seat, this one included once it is decided. */
export function seriesScore(match: Match, game: Game): BySeat<number> {
  return bySeat((seat) => match.wins[seat] + Number(game.ending?.winner === seat));
}

/** The next game between the same two. Only the score carries over, the other seat opens, and random islands are new. */
export function rematchOf(match: Match, game: Game, random: Random, now: number): Match {
  const seats = bySeat((seat): Participant => {
    const participant = match.seats[seat];
    return participant.kind === 'computer' ? { ...participant, seed: drawSeed(random) } : participant;
  });
  return {
    ...match,
    ...freshGame(random, now),
    rules: withNewIslands(match.rules, random),
    seats,
    opener: otherSeat(match.opener),
    wins: seriesScore(match, game),
  };
}
