import { expect, test } from 'vitest';
import { PRESETS, rulesKey } from '../../../src/engine/internal.ts';
import { GUEST, playersOf, shotsTrendOf } from '../../../src/store/records/standings.ts';
import * as standings from '../../../src/store/records/standings.ts';
import { ruleSetOf, rulesOf } from '../../../src/store/records/summary.ts';

const STANDARD = ruleSetOf(PRESETS.standard);

/** Summaries in the order given, each a win in 40 shots for Ana against Normal unless it says otherwise. */
const games = (...changes) =>
  changes.map((change, index) => ({
    key: `${index}`,
    startedAt: index,
    ruleSet: STANDARD,
    sides: ['human', 'normal'],
    names: ['Ana', ''],
    shots: [40, 35],
    winner: 0,
    cause: 'sunk',
    ...change,
  }));
const played = (...changes) => playersOf(games(...changes))[0].played;
const tallies = (...changes) =>
  playersOf(games(...changes)).map((player) => [player.key, player.name, standings.tallyOf(player.played)]);
const [WIN, LOSS] = [{}, { winner: 1 }];

test('spellings of one name are one player, shown as last spelt', () => {
  expect(tallies({ names: ['ana', ''] }, { names: ['ＡＮＡ', ''], winner: 1 }, WIN)).toEqual([
    ['ana', 'Ana', { wins: 2, losses: 1 }],
  ]);
});

test('a game at one device counts for both, and one online for the player here', () => {
  const local = { sides: ['human', 'human'], names: ['Ana', 'Bojan'] };
  expect(tallies(local, { sides: ['remote', 'human'], names: ['Carmen', 'Bojan'], winner: 1 })).toEqual([
    ['bojan', 'Bojan', { wins: 1, losses: 1 }],
    ['ana', 'Ana', { wins: 1, losses: 0 }],
  ]);
});

test('two unnamed players at one device are not one person', () => {
  expect(tallies({ sides: ['human', 'human'], names: ['', ''] })).toEqual([
    ['', '', { wins: 1, losses: 0 }],
    [GUEST, '', { wins: 0, losses: 1 }],
  ]);
});

test('streaks follow the order of play', () => {
  expect(standings.streaksOf(played(WIN, WIN, WIN, LOSS, WIN, LOSS, LOSS))).toEqual({
    current: { won: false, length: 2 },
    longestWinning: 3,
  });
});

test('the highest level beaten is not the highest played', () => {
  const against = (level, winner) => ({ sides: ['human', level], winner });
  const { highestLevelBeaten } = standings;
  expect(highestLevelBeaten(played(against('hard', 0), against('admiral', 1), against('easy', 0)))).toBe(
    'hard',
  );
  expect(highestLevelBeaten(played(against('remote', 0), LOSS))).toBeNull();
});

test('the fewest shots are kept by rule set, for sunk fleets only, and a tie stays with the first', () => {
  const custom = ruleSetOf({ size: 6, lengths: [2], touching: true, turns: 'again' });
  const players = playersOf(
    games(
      { ruleSet: custom, shots: [2, 0] },
      { shots: [30, 20], names: ['Bojan', ''] },
      { shots: [30, 20] },
      { shots: [3, 2], cause: 'resigned' },
      { shots: [3, 2], cause: 'absent' },
      { shots: [5, 14], winner: 1 },
    ),
  );
  expect(
    standings.bestsOf(players).map(({ holder, win }) => [win.game.ruleSet, win.shots, holder.name]),
  ).toEqual([
    [STANDARD, 30, 'Bojan'],
    [custom, 2, 'Ana'],
  ]);
});

test('a rule set is its rules, in whatever order the ships were listed', () => {
  expect(ruleSetOf({ ...PRESETS.standard, lengths: [2, 3, 4, 5] })).toBe(STANDARD);
  const drawn = { ...PRESETS.arsenal, islands: [3, 40] };
  for (const rules of [...Object.values(PRESETS), drawn])
    expect(rulesKey(rulesOf(ruleSetOf(rules)))).toBe(rulesKey(rules));
});

test('games on random islands share a rule set, and games on drawn ones only if the map is the same', () => {
  const { archipelago, arsenal } = PRESETS;
  expect(ruleSetOf({ ...archipelago, islands: [0] })).toBe(ruleSetOf(archipelago));
  const others = [archipelago, arsenal, { ...arsenal, islands: [0] }, { ...arsenal, islands: [1] }];
  expect(new Set(others.map(ruleSetOf)).size).toBe(4);
});

test('the trend has a point for each game fought to the end', () => {
  expect(shotsTrendOf(played(WIN, { cause: 'resigned' }, LOSS)).points).toEqual([
    { from: 0, to: 0, won: 40, lost: null },
    { from: 2, to: 2, won: null, lost: 40 },
  ]);
});

test('a long history is averaged in stretches that end with the latest game', () => {
  const trend = shotsTrendOf(
    played(...Array.from({ length: 61 }, (_, index) => ({ shots: [100 - index, 0] }))),
  );
  expect(trend).toMatchObject({ games: 61, gamesPerPoint: 3, points: { length: 21 } });
  expect([trend.points[0].won, trend.points.at(-1).won]).toEqual([100, 41]);
});
