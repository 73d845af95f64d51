/** Who meets whom in a tournament, and who stands where. It is all pure. */
import { otherSeat, SEATS, type BySeat } from '../../engine/internal.ts';
import type { Entrant, Fixture, RoomFormat } from '../../match/hosted/protocol.ts';

export type Pairing = Pick<Fixture, 'round' | 'slot' | 'players'>;

export function roundsOf(format: RoomFormat, players: number): number {
  if (players < 2) return 0;
  return format === 'knockout' ? Math.ceil(Math.log2(players)) : players - 1 + (players % 2);
}

/** The usual seeding, which spreads the byes evenly and never lets two of them meet. */
function knockout(players: readonly string[]): Pairing[] {
  const rounds = roundsOf('knockout', players.length);
  let seeds = [0];
  for (let round = 1; round <= rounds; round++)
    seeds = seeds.flatMap((seed) => [seed, 2 ** round - 1 - seed]);
  const seeded = seeds.map((seed) => players[seed] ?? null);
  const pairings: Pairing[] = [];
  for (let round = 1; round <= rounds; round++) {
    for (let slot = 0; slot < 2 ** (rounds - round); slot++) {
      const [first = null, second = null] = round === 1 ? seeded.slice(2 * slot) : [];
      pairings.push({ round, slot, players: [first, second] });
    }
  }
  return pairings;
}

/** The circle method: the last place stays, and the others move round it. Each has seat 0 in about half their games. */
function roundRobin(players: readonly string[]): Pairing[] {
  const rounds = roundsOf('round-robin', players.length);
  const pairings: Pairing[] = [];
  for (let turn = 0; turn < rounds; turn++) {
    for (let slot = 0; slot < players.length / 2; slot++) {
      const one = players[(turn + slot) % rounds] ?? null;
      const other = players[slot === 0 ? rounds : (turn - slot + rounds) % rounds] ?? null;
      const swapped = (slot === 0 ? turn : slot) % 2 === 1;
      pairings.push({ round: turn + 1, slot, players: swapped ? [other, one] : [one, other] });
    }
  }
  return pairings;
}

/** Every fixture of the tournament, for players in the order of the draw. */
export function pairingsOf(format: RoomFormat, players: readonly string[]): Pairing[] {
  return format === 'knockout' ? knockout(players) : roundRobin(players);
}

type Listed = Pick<Entrant, 'id' | 'name' | 'online' | 'status'>;

/** Byes count for nothing. A walkover counts as a win, and a game that neither came to as a loss for both. */
function withRecords(entrants: readonly Listed[], fixtures: readonly Fixture[]): Entrant[] {
  const blank = { place: 1, wins: 0, losses: 0, margin: 0, tiebreak: null };
  const records = new Map<string | null, Entrant>(entrants.map((one) => [one.id, { ...one, ...blank }]));
  for (const { players, afloat, done, winner } of fixtures) {
    if (!done || players.includes(null)) continue;
    for (const seat of SEATS) {
      const record = records.get(players[seat]);
      if (!record) continue;
      record[winner === record.id ? 'wins' : 'losses'] += 1;
      record.margin += afloat ? afloat[seat] - afloat[otherSeat(seat)] : 0;
    }
  }
  return [...records.values()];
}

function knockoutStandings(records: readonly Entrant[], fixtures: readonly Fixture[]): Entrant[] {
  const lostIn = new Map<string | null, number>();
  for (const { round, players, done, winner } of fixtures) {
    for (const player of players) if (done && player !== winner) lostIn.set(player, round);
  }
  const reach = ({ id }: Entrant): number => lostIn.get(id) ?? Infinity;
  return records
    .map((record): Entrant => ({
      ...record,
      status: record.status === 'in' && lostIn.has(record.id) ? 'out' : record.status,
      place: 1 + records.filter((other) => reach(other) > reach(record)).length,
    }))
    .sort((one, other) => one.place - other.place);
}

/** By wins, then wins among those who have as many, then margin, then the draw. Those who have gone come last. */
function tableStandings(records: readonly Entrant[], fixtures: readonly Fixture[]): Entrant[] {
  const level = new Map<string | null, number>(
    records.map(({ id, status, wins }) => [id, status === 'in' ? wins : wins - records.length]),
  );
  const headToHead = new Map<string | null, number>();
  for (const { players, winner } of fixtures) {
    if (level.get(players[0]) === level.get(players[1]))
      headToHead.set(winner, (headToHead.get(winner) ?? 0) + 1);
  }
  const lead = (of: Map<string | null, number>, [one, other]: BySeat<Entrant>): number =>
    (of.get(one.id) ?? 0) - (of.get(other.id) ?? 0);

  function tiebreak(one: Entrant, next: Entrant | undefined): Entrant['tiebreak'] {
    if (!next || lead(level, [one, next]) !== 0) return null;
    if (lead(headToHead, [one, next]) !== 0) return 'head-to-head';
    return one.margin === next.margin ? 'lot' : 'margin';
  }
  return records
    .toSorted((a, b) => lead(level, [b, a]) || lead(headToHead, [b, a]) || b.margin - a.margin)
    .map((record, index, all) => ({
      ...record,
      place: index + 1,
      tiebreak: tiebreak(record, all[index + 1]),
    }));
}

/** Best first. `entrants` are in the order of the draw, which they keep while there are no fixtures. */
export function standingsOf(
  format: RoomFormat,
  entrants: readonly Listed[],
  fixtures: readonly Fixture[],
): Entrant[] {
  const records = withRecords(entrants, fixtures);
  if (fixtures.length === 0) return records;
  return format === 'knockout' ? knockoutStandings(records, fixtures) : tableStandings(records, fixtures);
}

/** For a tournament that is over. */
export function championOf(format: RoomFormat, [first]: readonly Entrant[]): string | null {
  return first?.status === 'in' && (format === 'knockout' || first.wins > 0) ? first.id : null;
}
