// The parts that need no server: brackets, standings, pairing, ratings and the clock.
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { championOf, pairingsOf, roundsOf, standingsOf } from '../../../src/server/hosted/brackets.ts';
import { Clock } from '../../../src/server/hosted/clock.ts';
import { choosePairs } from '../../../src/server/hosted/queue.ts';
import { afterGame, ratingOf, UNRATED } from '../../../src/server/hosted/ratings.ts';
import { openSqlite } from '../../../src/server/hosted/storage/sqlite.ts';
import { temporaryFolder } from '../../support/databases.ts';
import { DAY } from './harness.ts';

const playersOf = (count) => Array.from({ length: count }, (_, index) => `p${index}`);
const EVERY_SIZE = Array.from({ length: 62 }, (_, index) => playersOf(index + 3));

test('in a knockout of any size everyone is drawn once, no two byes meet, and each half has as many', () => {
  for (const players of EVERY_SIZE) {
    const pairings = pairingsOf('knockout', players);
    const first = pairings.filter(({ round }) => round === 1).map((pairing) => pairing.players);
    expect(pairings).toHaveLength(2 ** roundsOf('knockout', players.length) - 1);
    expect(first.flat().filter(Boolean)).toHaveLength(players.length);
    expect(first.flat()).toEqual(expect.arrayContaining(players));
    expect(first.every((pair) => pair.some(Boolean))).toBe(true);
    const upper = first
      .slice(0, first.length / 2)
      .flat()
      .filter(Boolean).length;
    expect(Math.abs(2 * upper - players.length)).toBeLessThanOrEqual(1);
  }
});

test('in a round robin of any size each pair meets once, each plays once a round, and first shots are shared', () => {
  for (const players of EVERY_SIZE) {
    const pairings = pairingsOf('round-robin', players);
    const games = pairings.map((pairing) => pairing.players).filter((pair) => !pair.includes(null));
    const pairs = (players.length * (players.length - 1)) / 2;
    const distinct = new Set(games.map(([one, other]) => (one < other ? one + other : other + one)));
    expect([games.length, distinct.size]).toEqual([pairs, pairs]);
    const turns = pairings.flatMap((pairing) =>
      pairing.players.map((player) => `${pairing.round} ${player}`),
    );
    expect(new Set(turns).size).toBe(turns.length);
    const opened = players.map((player) => games.filter(([first]) => first === player).length);
    expect(Math.max(...opened) - Math.min(...opened)).toBeLessThanOrEqual(1);
  }
});

describe('a round robin’s table', () => {
  /** "ab3" is a win for a over b with three ships left. */
  function tableAfter(results, gone = '') {
    const entrants = ['a', 'b', 'c', 'd'].map((id) => ({ id, status: id === gone ? 'removed' : 'in' }));
    const fixtures = results.split(' ').map(([winner, loser, left]) => ({
      players: [winner, loser],
      afloat: [Number(left), 0],
      done: true,
      winner,
    }));
    return standingsOf('round-robin', entrants, fixtures);
  }
  const order = (table) => table.map(({ id, tiebreak }) => (tiebreak ? `${id} ${tiebreak}` : id));

  test('breaks a tie by the game between the two, before the margin', () => {
    expect(order(tableAfter('ba1 bc1 db1 ac4 ad4 cd1'))).toEqual([
      'b head-to-head',
      'a',
      'c head-to-head',
      'd',
    ]);
  });

  test('breaks a circle by the margin, and then by the draw', () => {
    expect(order(tableAfter('ab1 bc1 ca1 ad1 bd1 cd3'))).toEqual(['c margin', 'a lot', 'b', 'd']);
  });

  test('puts a removed player last, whatever they had won', () => {
    expect(championOf('round-robin', tableAfter('ab1 ac1 ad1 bc1 bd1 cd1', 'a'))).toBe('b');
  });
});

test('the longest waiting gets the nearest rating under the same rules, from a range that widens', () => {
  const seeker = (player, rating, preset = 'standard') => ({ player, rating, preset, since_time: 0 });
  const seekers = [
    seeker('a', 1500),
    seeker('b', 1600),
    seeker('c', 1500, 'arsenal'),
    seeker('d', 1450),
    seeker('e', 2000),
  ];
  const pairsAt = (time) => choosePairs(seekers, time).map(([one, other]) => one.player + other.player);
  expect([pairsAt(0), pairsAt(9000), pairsAt(11_000)]).toEqual([['ad'], ['ad'], ['ad', 'be']]);
});

describe('ratings', () => {
  const NOW = 1.8e12;
  const skill = (rating, deviation) => ({ ...UNRATED, rating, deviation, rated_at: NOW });

  test('follow Glicko-2', () => {
    // The first game of Glickman's example, alone: g = 0.9955 and E = 0.639 there.
    const [scale, g, expected] = [173.7178, 0.9955, 0.6395];
    const variance = 1 / (1 / ((200 / scale) ** 2 + 0.06 ** 2) + g ** 2 * expected * (1 - expected));
    const [winner, loser] = afterGame(skill(1500, 200), skill(1400, 30), NOW);
    expect(winner.rating).toBeCloseTo(1500 + scale * variance * g * (1 - expected), 1);
    expect(winner.deviation).toBeCloseTo(scale * Math.sqrt(variance), 1);
    expect(Math.round(loser.rating)).toBe(1398);
  });

  test('stop being provisional after about a dozen games, and become so again after a long absence', () => {
    let [one, other] = [UNRATED, UNRATED];
    while (ratingOf(one, NOW).provisional) [other, one] = afterGame(one, other, NOW);
    expect(one.games).toBeGreaterThan(8);
    expect(one.games).toBeLessThan(16);
    for (let game = 0; game < 20; game++) [other, one] = afterGame(one, other, NOW);
    expect([30, 400].map((days) => ratingOf(one, NOW + days * DAY).provisional)).toEqual([false, true]);
    const gain = (days) => afterGame(one, other, NOW + days * DAY)[0].rating - one.rating;
    expect(gain(400)).toBeGreaterThan(gain(0) * 1.5);
  });
});

test('the clock runs while any instance beats, and stands through an outage and five seconds more', async () => {
  const database = await openSqlite(join(temporaryFolder(), 'clock.db'));
  onTestFinished(() => database.close());
  let elapsed = 0;
  const newClock = () => new Clock(() => elapsed);
  async function run(seconds, ...clocks) {
    for (let second = 0; second < seconds; second++) {
      elapsed += 1000;
      for (const clock of clocks) (await database.transact(true, (db) => clock.beat(db)))();
    }
    return clocks.map((clock) => clock.now());
  }
  const [first, second, restarted] = [newClock(), newClock(), newClock()];
  expect(await run(11, first)).toEqual([10_000]);
  expect(await run(10, first, second)).toEqual([20_000, 20_000]);
  expect(await run(10, second)).toEqual([30_000]);

  elapsed += DAY;
  expect(await run(6, restarted)).toEqual([30_000]);
  expect(await run(10, restarted)).toEqual([40_000]);
  // The database is away, but the instance lives. It cannot know that until a beat is overdue.
  elapsed += DAY;
  expect(await run(6, restarted)).toEqual([43_000]);
});
