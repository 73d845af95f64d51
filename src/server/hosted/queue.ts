/** The queue for quick matches. A place in it belongs to a connection, so nobody who has gone is counted. */
import { pick, PRESETS, SEATS } from '../../engine/internal.ts';
import type { QuickPreset, Waiting } from '../../match/hosted/protocol.ts';
import { createMatch, matchesOf, newSeat } from './matches.ts';
import { readPlayer } from './players.ts';
import type { Tables } from './storage/schema.ts';
import { Refused, secureRandom, type Work } from './work.ts';

export type Seeker = Pick<Tables['queue'], 'player' | 'preset' | 'rating' | 'since_time'>;

/** How far apart two ratings may be, and how that grows with each second that the earlier player has waited. */
const FIRST_GAP = 150;
const GAP_PER_SECOND = 25;
/** More wait for the next beat, so that one transaction cannot hold up every shot. */
const PAIRS_AT_ONCE = 50;

/** The longest waiting choose first, each the nearest rating. `seekers` are distinct players, in order of arrival. */
export function choosePairs(seekers: readonly Seeker[], time: number): [Seeker, Seeker][] {
  const left = new Set(seekers);
  const pairs: [Seeker, Seeker][] = [];
  for (const seeker of left) {
    left.delete(seeker);
    let nearest: Seeker | undefined;
    let gap = FIRST_GAP + (GAP_PER_SECOND * Math.max(0, time - seeker.since_time)) / 1000;
    for (const other of left) {
      const apart = Math.abs(other.rating - seeker.rating);
      if (other.preset === seeker.preset && apart < gap) [nearest, gap] = [other, apart];
    }
    if (!nearest) continue;
    left.delete(nearest);
    pairs.push([seeker, nearest]);
  }
  return pairs;
}

/** One for each player, however many tabs and devices are waiting: the one that has waited longest. */
async function readSeekers({ db, instances }: Work): Promise<Seeker[]> {
  const rows = await db
    .selectFrom('queue')
    .select(['player', 'preset', 'rating', 'since_time'])
    .where('instance', 'in', instances)
    .orderBy('since_time')
    .execute();
  const seen = new Set<string>();
  return rows.filter(({ player }) => !seen.has(player) && seen.add(player));
}

export async function countWaiting(work: Work): Promise<Waiting> {
  const waiting = { standard: 0, arsenal: 0 };
  for (const { preset } of await readSeekers(work)) waiting[preset] += 1;
  return waiting;
}

export async function isInQuickMatch(work: Work, player: string): Promise<boolean> {
  return (await matchesOf(work, player)).some(({ kind }) => kind === 'quick');
}

export async function leaveQueue({ db }: Work, ...players: string[]): Promise<void> {
  await db.deleteFrom('queue').where('player', 'in', players).execute();
}

export async function pairSeekers(work: Work): Promise<void> {
  const pairs = choosePairs(await readSeekers(work), work.time).slice(0, PAIRS_AT_ONCE);
  if (pairs.length > 0) work.runAlone();
  for (const [first, second] of pairs) {
    const terms = { kind: 'quick', rules: PRESETS[first.preset], opener: pick(SEATS, secureRandom) } as const;
    const seats = [await readPlayer(work, first.player), await readPlayer(work, second.player)] as const;
    await leaveQueue(work, first.player, second.player);
    await createMatch(work, terms, [newSeat(seats[0], terms), newSeat(seats[1], terms)]);
  }
}

/** The player's other tabs and devices keep their places, since they still say that they are waiting. */
export async function stopWaiting({ db }: Work, connection: string): Promise<void> {
  await db.deleteFrom('queue').where('connection', '=', connection).execute();
}

/** Returns whether the connection was not waiting for these rules already. */
export async function joinQueue(
  work: Work,
  connection: string,
  player: string,
  preset: QuickPreset,
): Promise<boolean> {
  work.runAlone();
  const { db, instances, time } = work;
  if (await isInQuickMatch(work, player)) throw new Refused('already-playing');
  const { rating } = await readPlayer(work, player);
  const wait = { preset, rating, since_time: time };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('queue')
    .values({ connection, instance: instances[0], player, ...wait })
    .onConflict((conflict) =>
      conflict.column('connection').doUpdateSet(wait).where('queue.preset', '!=', preset),
    )
    .executeTakeFirstOrThrow();
  await pairSeekers(work);
  return numInsertedOrUpdatedRows === 1n;
}
