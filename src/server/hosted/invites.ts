/** Matches that two players agree on: games by turns, and rematches. */
import { bySeat, otherSeat, type Seat } from '../../engine/internal.ts';
import { seatIn } from '../../match/hosted/games.ts';
import type { HostedView, RequestOf } from '../../match/hosted/protocol.ts';
import {
  createMatch,
  findMatch,
  lockMatch,
  matchesOf,
  newSeat,
  nextRules,
  playerAt,
  saveMatch,
  viewOf,
  withSeatChanged,
  type Match,
} from './matches.ts';
import { placeFleet } from './play.ts';
import { readPlayer } from './players.ts';
import { isOnline } from './presence.ts';
import { isInQuickMatch, leaveQueue } from './queue.ts';
import { Refused, type Work } from './work.ts';

async function hasRoomForGame(work: Work, player: string): Promise<boolean> {
  const games = (await matchesOf(work, player)).filter(({ kind }) => kind === 'turns');
  return games.length < work.limits.gamesPerPlayer;
}

/** `charge` counts a new game against the asker's address. */
export async function invite(
  work: Work,
  player: string,
  { match: id, rules, days, name, fleet }: RequestOf<'invite'>,
  charge: () => void,
): Promise<void> {
  work.runAlone();
  const existing = await findMatch(work, id);
  if (existing?.kind === 'turns' && seatIn(existing, player) === 0) return;
  if (existing) throw new Refused('taken');
  if (!(await hasRoomForGame(work, player))) throw new Refused('too-many-games');
  const terms = { id, kind: 'turns', rules, opener: 1, days } as const;
  const match = await createMatch(work, terms, [newSeat(await readPlayer(work, player), terms, name), null]);
  await placeFleet(work, match, 0, fleet);
  charge();
}

export async function accept(
  work: Work,
  player: string,
  { match: id, name, fleet }: RequestOf<'accept'>,
): Promise<void> {
  work.runAlone();
  const match = await lockMatch(work, id);
  const seat = seatIn(match, player);
  if (match.kind !== 'turns') throw new Refused('not-allowed');
  if (seat === 0) throw new Refused('own-invite');
  if (seat === 1) return;
  if (match.seats[1]) throw new Refused('taken');
  if (!(await hasRoomForGame(work, player))) throw new Refused('too-many-games');
  const guest = newSeat(await readPlayer(work, player), match, name);
  await placeFleet(work, match, 1, fleet, {
    ...match,
    seats: [match.seats[0], guest],
    startedAt: Date.now(),
  });
}

async function canPlayAgain(work: Work, { kind }: Match, player: string): Promise<boolean> {
  if (kind === 'turns') return hasRoomForGame(work, player);
  return (await isOnline(work, player)) && !(await isInQuickMatch(work, player));
}

async function startRematch(work: Work, match: Match): Promise<Match> {
  const { kind, days, opener, result } = match;
  const wins = bySeat((seat) => match.wins[seat] + Number(result?.winner === seat));
  const terms = {
    kind,
    days,
    rules: nextRules(match.rules),
    opener: otherSeat(opener),
    wins,
  };
  const again = async (seat: Seat): Promise<Match['seats'][0]> =>
    newSeat(await readPlayer(work, playerAt(match, seat)), terms, match.seats[seat]?.name);
  const seats = [await again(0), await again(1)] as const;
  if (kind === 'quick') await leaveQueue(work, seats[0].id, seats[1].id);
  return createMatch(work, terms, [...seats]);
}

export async function wantRematch(
  work: Work,
  match: Match,
  seat: Seat,
  wanted: boolean,
  charge: () => void,
): Promise<HostedView> {
  work.runAlone();
  const own = match.seats[seat];
  const other = match.seats[otherSeat(seat)];
  if (match.phase !== 'over' || match.kind === 'tournament' || !own || !other)
    throw new Refused('not-allowed');
  if (match.rematch !== null) return viewOf(work, match);
  if (wanted && !(await canPlayAgain(work, match, own.id))) {
    throw new Refused(match.kind === 'turns' ? 'too-many-games' : 'already-playing');
  }
  let changed = withSeatChanged(match, seat, { wantsRematch: wanted });
  if (wanted && other.wantsRematch) {
    if (await canPlayAgain(work, match, other.id)) {
      charge();
      changed = { ...changed, rematch: (await startRematch(work, match)).id };
    } else changed = withSeatChanged(changed, otherSeat(seat), { wantsRematch: false });
  }
  return viewOf(work, await saveMatch(work, match, changed));
}
