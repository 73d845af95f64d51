/** What happens when the time of a match runs out. */
import { openSquares, otherSeat, shuffled, shuffleFleet, type Seat } from '../../engine/internal.ts';
import { isVoidable } from '../../match/hosted/games.ts';
import { TIMEOUTS_TO_FORFEIT } from '../../match/hosted/protocol.ts';
import { dueFromNow, lockMatch, playerAt, saveMatch, type Match } from './matches.ts';
import { annul, fireFor, forfeit, placeFleet } from './play.ts';
import { goneSince } from './presence.ts';
import { secureRandom, type Work } from './work.ts';

/** The game goes to whoever did not fail, or to nobody. */
async function failed(work: Work, match: Match, seats: Seat[], cause: 'timeout' | 'absent'): Promise<void> {
  const [seat, both] = seats;
  await (seat === undefined || both !== undefined
    ? annul(work, match, 'void')
    : forfeit(work, match, seat, cause));
}

/** At random, so that letting the clock run never pays. */
async function moveFor(work: Work, match: Match, seat: Seat): Promise<void> {
  if (match.phase === 'placing')
    return placeFleet(work, match, seat, shuffleFleet(match.rules, secureRandom));
  if ((match.seats[seat]?.timeouts ?? 0) + 1 >= TIMEOUTS_TO_FORFEIT)
    return failed(work, match, [seat], 'timeout');
  const position = await work.positions.read(work.db, match);
  const { rules, charts, due } = position.game;
  const open = shuffled(openSquares(rules, charts[otherSeat(seat)]), secureRandom);
  const squares = open.slice(0, due?.type === 'fire' ? due.count : 1);
  return fireFor(work, match, position, { type: 'fire', seat, squares });
}

/** Does nothing if a move, or another instance, has got there first. */
export async function settleMatch(work: Work, id: string): Promise<unknown> {
  const match = await lockMatch(work, id);
  if (match.due === null || match.due > work.time) return;
  if (match.phase === 'invited') return annul(work, match, 'expired');
  if (match.kind === 'turns') return failed(work, match, match.awaited, 'timeout');

  const away: { seat: Seat; graceEnds: number }[] = [];
  for (const seat of match.awaited) {
    const since = await goneSince(work, playerAt(match, seat));
    if (since !== null) away.push({ seat, graceEnds: since + work.limits.graceSeconds * 1000 });
  }
  if (away.length > 0 && isVoidable(match)) return annul(work, match, 'void');
  if (match.kind === 'tournament') {
    const graceEnds = Math.max(...away.map((player) => player.graceEnds));
    // Once between two moves, or a connection that came and went could hold up the whole room.
    if (graceEnds > work.time && match.grace === 'unused') {
      return saveMatch(work, match, { ...match, due: graceEnds, grace: 'running' });
    }
    const absent = away.filter((player) => player.graceEnds <= work.time).map(({ seat }) => seat);
    if (absent.length > 0) return failed(work, match, absent, 'absent');
  }
  for (const seat of match.awaited) await moveFor(work, await lockMatch(work, id), seat);
}

/** A player who is back within the grace gets a whole turn. */
export async function endGrace(work: Work, id: string, seat: Seat): Promise<void> {
  const match = await lockMatch(work, id);
  if (match.grace !== 'running' || !match.awaited.includes(seat)) return;
  const { due } = (await work.positions.read(work.db, match)).game;
  const wholeTurn = dueFromNow(work, match, due?.type === 'fire' ? due.count : 1);
  await saveMatch(work, match, { ...match, grace: 'spent', due: wholeTurn });
}
