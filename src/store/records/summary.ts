import * as v from 'valibot';
import { attacksBy, bySeat, LEVELS, longestFirst, seatSchema, TURN_RULES } from '../../engine/internal.ts';
import type { BySeat, Ending, Game, Rules, Schema, Seat } from '../../engine/internal.ts';
import type { Match } from '../../match/match.ts';

/** Who can sit in a recorded game: a computer level, a person at this device, or one online. */
export const SIDES = [...LEVELS, 'human', 'remote'] as const;

export type Side = (typeof SIDES)[number];

/** All that the page needs of one game. It is derived from the log, and stored only as a cache. */
export interface Summary {
  readonly key: string;
  /** The fingerprint of the stored text that this was derived from. */
  readonly fingerprint: number;
  readonly startedAt: number;
  /** See `ruleSetOf`. */
  readonly ruleSet: string;
  readonly sides: BySeat<Side>;
  readonly names: BySeat<string>;
  readonly shots: BySeat<number>;
  readonly winner: Seat;
  readonly cause: Ending['cause'];
}

const side = v.picklist(SIDES);

export const summarySchema: Schema<Summary> = v.object({
  key: v.string(),
  fingerprint: v.number(),
  startedAt: v.number(),
  ruleSet: v.string(),
  sides: v.tuple([side, side]),
  names: v.tuple([v.string(), v.string()]),
  shots: v.tuple([v.number(), v.number()]),
  winner: seatSchema,
  cause: v.picklist(['sunk', 'resigned', 'absent']),
});

/** The rules as a short text, the same for all games whose shots can be compared. */
export function ruleSetOf({
  size,
  lengths,
  touching,
  turns,
  weapons,
  islands,
  randomIslands,
}: Rules): string {
  const land = randomIslands ? 'random' : islands?.join();
  // Rules without these keep the text under which they are already cached.
  const extras = [weapons && 'weapons', land].filter(Boolean);
  return [size, longestFirst(lengths).join(''), touching ? 'touching' : 'apart', turns, ...extras].join(' ');
}

export function rulesOf(ruleSet: string): Rules {
  const [size, lengths = '', spacing, turns, ...extras] = ruleSet.split(' ');
  const islands = extras.find((extra) => /^\d/.test(extra));
  return {
    size: Number(size),
    lengths: Array.from(lengths, Number),
    touching: spacing === 'touching',
    turns: TURN_RULES.find((rule) => rule === turns) ?? 'again',
    ...(extras.includes('weapons') && { weapons: true }),
    ...(extras.includes('random') && { randomIslands: true }),
    ...(islands && { islands: islands.split(',').map(Number) }),
  };
}

/** An online game's key ends in the seat that was played here. Released records are filed under it, so it stays. */
export function recordKeyOf({ id, seats }: Match): string {
  const remote = seats.findIndex((seat) => seat.kind === 'remote');
  return remote < 0 ? id : `${id}.${1 - remote}`;
}

export function summarise(match: Match, game: Game, { winner, cause }: Ending, fingerprint: number): Summary {
  const sideOf = (seat: Seat): Side => {
    const participant = match.seats[seat];
    if (participant.kind === 'computer') return participant.level;
    return participant.kind === 'human' ? 'human' : 'remote';
  };
  const nameOf = (seat: Seat): string => {
    const participant = match.seats[seat];
    return participant.kind === 'computer' ? '' : participant.name;
  };
  return {
    key: recordKeyOf(match),
    fingerprint,
    startedAt: match.startedAt,
    ruleSet: ruleSetOf(match.rules),
    sides: bySeat(sideOf),
    names: bySeat(nameOf),
    shots: bySeat((seat) => attacksBy(game, seat).length),
    winner,
    cause,
  };
}
