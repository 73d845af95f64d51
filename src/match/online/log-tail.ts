/** Keeps two logs equal. Each move has one author, so only a resignation can ever contradict another event. */
import { apply, otherSeat, replay } from '../../engine/internal.ts';
import type { Game, GameEvent, Seat, Secret } from '../../engine/internal.ts';
import { MOVES_IN_A_ROW, type LogTail } from './messages.ts';

type Quit = NonNullable<LogTail['quit']>;

export type Step =
  | { readonly type: 'append'; readonly event: GameEvent }
  /** Cut the log to `keep` events, then enter these, which end in a resignation. */
  | { readonly type: 'overrule'; readonly keep: number; readonly events: readonly GameEvent[] }
  /** The friend's tail breaks the rules or contradicts the log. */
  | { readonly type: 'fault' };

const FAULT: Step = { type: 'fault' };

function isMove({ type }: GameEvent): boolean {
  return type !== 'resign' && type !== 'reveal';
}

function quitOf({ log, ending }: Game): Quit | null {
  const at = ending ? log.findLastIndex((event) => event.type === 'resign') : -1;
  const event = log[at];
  return event?.type === 'resign' ? { at, seat: event.seat, absent: event.absent ?? false } : null;
}

function authorOf({ seat, absent }: Quit): Seat {
  return absent ? otherSeat(seat) : seat;
}

/** Both values have passed the same schema, or were written in its order, so their keys agree. */
function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function logTailOf(game: Game, seat: Seat, secret: Secret | null, concedes: boolean): LogTail {
  const moves: LogTail['moves'][number][] = [];
  for (let at = game.log.length - 1; at >= 0 && moves.length < MOVES_IN_A_ROW; at--) {
    const event = game.log[at];
    if (event?.seat === seat && isMove(event)) moves.unshift({ at, event });
  }
  return {
    moves,
    quit: quitOf(game),
    concedes,
    finished: game.due === null,
    secret: game.ending ? secret : null,
  };
}

/** Whether both sides hold the same finished log. */
export function isSettled(game: Game, theirs: LogTail): boolean {
  return !game.due && theirs.finished && same(theirs.quit, quitOf(game));
}

/** The earlier of two crossing resignations stands; then a real one before a claim; then seat 0's. */
function precedes(one: Quit, other: Quit): boolean {
  return (one.at - other.at || Number(one.absent) - Number(other.absent) || one.seat - other.seat) < 0;
}

function moveStep(game: Game, friend: Seat, { moves }: LogTail): Step | null {
  if (game.ending) return null;
  for (const { at, event } of moves) {
    if (event.seat !== friend || !isMove(event) || at > game.log.length) return FAULT;
    if (at === game.log.length) return apply(game, event).ok ? { type: 'append', event } : FAULT;
    if (!same(game.log[at], event)) return FAULT;
  }
  return null;
}

function quitStep(game: Game, friend: Seat, theirs: LogTail, concedes: boolean): Step | null {
  const [quit, standing] = [theirs.quit, quitOf(game)];
  if (!quit || authorOf(quit) !== friend || (standing && authorOf(standing) === friend)) return null;
  const refused = game.ending ? null : FAULT;
  if (quit.absent && !concedes) return refused;
  const stands = standing && (!standing.absent || theirs.concedes);
  if (stands && precedes(standing, quit)) return null;

  // A refused claim may give way to a later event of the friend's, whose moves in between are then needed.
  const kept = game.log.slice(0, Math.min(quit.at, standing?.at ?? Infinity));
  const between = theirs.moves.filter(
    ({ at, event }) =>
      standing && at >= kept.length && at < quit.at && event.seat === friend && isMove(event),
  );
  const resign: GameEvent = { type: 'resign', seat: quit.seat, ...(quit.absent && { absent: true }) };
  const events = [...between.map(({ event }) => event), resign];
  const takesBackOwnMove = game.log.slice(quit.at).some((event) => event.seat === friend && isMove(event));
  if (kept.length + between.length !== quit.at || takesBackOwnMove) return refused;
  return replay(game.rules, game.opener, [...kept, ...events]).ok
    ? { type: 'overrule', keep: kept.length, events }
    : refused;
}

function revealStep({ due }: Game, friend: Seat, { secret }: LogTail): Step | null {
  return due?.type === 'reveal' && due.seat === friend && secret
    ? { type: 'append', event: { type: 'reveal', seat: friend, ...secret } }
    : null;
}

/**
 * The next thing that the friend's tail adds to this log, which `apply` is sure to allow.
 * `concedes` says whether a claim against this side may stand.
 */
export function nextStep(game: Game, friend: Seat, theirs: LogTail, concedes: boolean): Step | null {
  return (
    moveStep(game, friend, theirs) ??
    quitStep(game, friend, theirs, concedes) ??
    revealStep(game, friend, theirs)
  );
}
