/** The moves of a hosted match, the answers that the server gives for both fleets, and what follows its end. */
import { isDeepStrictEqual } from 'node:util';
import {
  apply,
  fleetFault,
  otherSeat,
  ownersEvent,
  saltFleet,
  SEATS,
  shipsAfloat,
  withSeat,
} from '../../engine/internal.ts';
import type { Fleet, GameEvent, Seat } from '../../engine/internal.ts';
import { isVoidable } from '../../match/hosted/games.ts';
import type { HostedView, MatchResult } from '../../match/hosted/protocol.ts';
import { afloatOf, dueFromNow, playerAt, saveMatch, viewOf, withSeatChanged, type Match } from './matches.ts';
import { lockPlayers } from './players.ts';
import { withTrusted, writeSecret, type Position } from './positions.ts';
import { afterGame, changeOf } from './ratings.ts';
import { recordResult, recordScore } from './rounds.ts';
import { Refused, secureRandom, type Work } from './work.ts';

type Defeat = Extract<MatchResult, { winner: Seat }>['cause'];
type Annulment = Extract<MatchResult, { winner: null }>['cause'];

/** Adds every commit, report and reveal that is due from a fleet that has been placed. */
function withAnswers({ game, secrets }: Position): Position {
  const secret = game.due && secrets[game.due.seat];
  const event = secret && ownersEvent(game, secret);
  return event ? withAnswers({ game: withTrusted(game, event), secrets }) : { game, secrets };
}

/** Moves both ratings. It is part of the transaction that ends the match, so it happens exactly once. */
async function rate(work: Work, match: Match, winner: Seat): Promise<Match> {
  const loser = otherSeat(winner);
  const players = await lockPlayers(work, [playerAt(match, winner), playerAt(match, loser)]);
  const won = players.find(({ id }) => id === playerAt(match, winner));
  const lost = players.find(({ id }) => id === playerAt(match, loser));
  if (!won || !lost) throw new Error('A rated game has outlived one of its players.');
  const [raised, lowered] = afterGame(won, lost, Date.now());
  await work.writeAll([
    work.db.updateTable('players').set(raised).where('id', '=', won.id),
    work.db.updateTable('players').set(lowered).where('id', '=', lost.id),
  ]);
  const rated = withSeatChanged(match, winner, { ratingChange: changeOf(won, raised) });
  return withSeatChanged(rated, loser, { ratingChange: changeOf(lost, lowered) });
}

async function finish(
  work: Work,
  before: Match,
  changed: Match,
  result: MatchResult,
  events: readonly GameEvent[],
): Promise<Match> {
  if (before.room !== null) work.runAlone();
  const over: Match = { ...changed, phase: 'over', awaited: [], due: null, result, endedAt: Date.now() };
  const rated =
    over.kind === 'quick' && result.winner !== null ? await rate(work, over, result.winner) : over;
  const match = await saveMatch(work, before, rated, events);
  await recordResult(work, match);
  work.afterwards(() => work.positions.keep(match.id, null));
  work.log('A match ended.', { level: 'info', match: match.id, kind: match.kind, ...result });
  return match;
}

/** Answers for the fleets, and stores the match as the game then stands. `cause` is for if the game has ended. */
async function advance(
  work: Work,
  before: Match,
  changed: Match,
  moved: Position,
  cause: Defeat = 'sunk',
): Promise<HostedView> {
  const position = withAnswers(moved);
  const { game } = position;
  const events = game.log.slice(before.length);
  let match = changed;
  for (const seat of SEATS) match = withSeatChanged(match, seat, { afloat: shipsAfloat(game, seat) });
  if (game.ending) {
    const result = { winner: game.ending.winner, cause };
    return viewOf(work, await finish(work, before, match, result, events), events);
  }

  if (game.due?.type === 'fire') {
    match = { ...match, phase: 'battle', awaited: [game.due.seat] };
    const grace = match.grace === 'running' ? 'spent' : match.grace;
    match = { ...match, grace, due: dueFromNow(work, match, game.due.count) };
  } else match = { ...match, awaited: match.awaited.filter((seat) => !position.secrets[seat]) };
  if (!isDeepStrictEqual(afloatOf(match), afloatOf(before))) await recordScore(work, match);
  match = await saveMatch(work, before, match, events);
  work.afterwards(() => work.positions.keep(match.id, position));
  return viewOf(work, match, events);
}

/** `changed` is the locked match `before`, with whatever else changes in the same step. */
export async function placeFleet(
  work: Work,
  before: Match,
  seat: Seat,
  fleet: Fleet,
  changed: Match = before,
): Promise<void> {
  if (before.phase === 'over') throw new Refused('game-over');
  if (fleetFault(fleet, before.rules)) throw new Refused('illegal-fleet');
  const { game, secrets } = await work.positions.read(work.db, before);
  if (secrets[seat]) {
    if (isDeepStrictEqual(secrets[seat].fleet, fleet)) return;
    throw new Refused('already-placed');
  }
  const secret = saltFleet(fleet, secureRandom);
  await writeSecret(work.db, before.id, seat, secret);
  const placed = withSeatChanged(changed, seat, { placed: true });
  await advance(work, before, placed, { game, secrets: withSeat(secrets, seat, secret) });
}

/** A player's own shot. One that is in the log already is acknowledged again. */
export async function fire(
  work: Work,
  match: Match,
  seat: Seat,
  at: number,
  event: GameEvent,
): Promise<HostedView> {
  if (event.type !== 'fire' || event.seat !== seat) throw new Refused('not-allowed');
  const { game, secrets } = await work.positions.read(work.db, match);
  if (isDeepStrictEqual(game.log[at], event)) return viewOf(work, match, game.log.slice(at));
  if (match.phase === 'over') throw new Refused('game-over');
  if (at !== match.length) throw new Refused('stale');
  const next = apply(game, event);
  if (!next.ok) throw new Refused(next.error === 'out-of-turn' ? next.error : 'illegal-move');
  const changed = withSeatChanged({ ...match, grace: 'unused' }, seat, { fired: true, timeouts: 0 });
  return advance(work, match, changed, { game: next.value, secrets });
}

/** The shot that the clock fires for a player. */
export async function fireFor(work: Work, match: Match, position: Position, event: GameEvent): Promise<void> {
  const timeouts = (match.seats[event.seat]?.timeouts ?? 0) + 1;
  const changed = withSeatChanged(match, event.seat, { timeouts });
  await advance(work, match, changed, { ...position, game: withTrusted(position.game, event) });
}

/** Ends a match with no winner. Neither fleet is revealed. */
export async function annul(work: Work, match: Match, cause: Annulment): Promise<HostedView> {
  return viewOf(work, await finish(work, match, match, { winner: null, cause }, []));
}

/** Ends a match against a seat, if there is anything to lose yet. One that is over stays as it is. */
export async function forfeit(work: Work, match: Match, seat: Seat, cause: Defeat): Promise<HostedView> {
  if (match.phase === 'over') return viewOf(work, match);
  if (match.phase === 'invited') return annul(work, match, 'withdrawn');
  if (isVoidable(match)) return annul(work, match, 'void');
  const position = await work.positions.read(work.db, match);
  const absent = cause === 'timeout' || cause === 'absent';
  const game = withTrusted(position.game, { type: 'resign', seat, ...(absent && { absent }) });
  return advance(work, match, match, { ...position, game }, cause);
}
