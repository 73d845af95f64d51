import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as deprecated from '../../src/engine/deprecated.ts';
import * as api from '../../src/engine/index.ts';
import * as engine from '../../src/engine/internal.ts';
import { playGame } from '../support/arbitraries.ts';
import { battle, refusal, SECRET, ships, STANDARD_FLEET, valueOf } from '../support/boards.ts';

const PAGE = readFileSync('docs/api.md', 'utf8');
const NAMED = Object.keys(api).filter((name) => !(name in deprecated));
const call = (entry, name, values) => entry[name](...values);

describe('docs/api.md', () => {
  test('lists exactly the named exports', () => {
    const listed = PAGE.match(/^\| `[^|]+/gm)!.flatMap((cell) => cell.match(/\w+/g)!);
    expect(listed.toSorted()).toEqual(NAMED.toSorted());
  });

  test('has an example that prints what it says', () => {
    const [, example, printed] = /```js\n([^]+)\/\/ (.+\n)```/.exec(PAGE)!;
    const program = example!.replaceAll(`'battleship'`, `'./src/engine/index.ts'`);
    const options = ['--import', 'tsx', '--input-type=module', '--eval', program];
    expect(execFileSync(process.execPath, options, { encoding: 'utf8' })).toBe(printed);
  });
});

const { EMPTY_CHART: chart, NO_MEMORY } = api;
const rules = api.PRESETS.standard;
const fleet = STANDARD_FLEET;
const random = api.seededRandom(1);
const game = battle();
const fired = valueOf(engine.apply(game, { type: 'fire', seat: 0, squares: [0] }));
const shot = { level: 'admiral', rules, chart, count: 1, seed: 1 };
const armed = { ...shot, rules: api.PRESETS.arsenal, armament: { charge: 3, pinged: false } };
const large = { ...rules, size: 20 };
const long = { ...rules, lengths: [7, 3] };
const crowded = { ...rules, size: 6, lengths: Array(7).fill(6) };
const overlapping = ships('A1 E1', 'A1 A4', 'A5 C5', 'A7 B7');
const challenge = { rules, fleet, hider: 'Ana' };
const tooHardToPack = { size: 16, lengths: Array.from('6666666655555544444433333', Number), touching: false };

const WRONG_CALLS = [
  ['aim', [], 'request'],
  ['aim', [{ ...shot, rules: large }], 'rules.size'],
  ['aim', [{ ...shot, rules: long }], 'rules.lengths[0]'],
  ['aim', [{ ...shot, rules: crowded }], 'rules.lengths'],
  ['aim', [{ ...shot, count: undefined }], 'count'],
  ['aim', [{ ...shot, count: 1.5 }], 'count'],
  ['aim', [{ ...shot, level: 'Admiral' }], 'level'],
  ['aim', [{ ...shot, seed: NaN }], 'seed'],
  ['aim', [{ ...shot, memory: [] }], 'memory'],
  ['aim', [{ ...shot, chart: { ...chart, misses: [3, 'A1'] } }], 'chart.misses[1]'],
  ['aim', [{ ...shot, chart: { ...chart, hits: [100] } }], 'chart.hits[0]'],
  ['aim', [{ ...shot, chart: { ...chart, sunk: [[0, 11]] } }], 'chart.sunk'],
  ['aim', [{ ...shot, chart: { ...chart, hits: [0], sunk: [[0, 1]] } }], 'chart'],
  ['aim', [{ ...shot, level: 'hard', chart: { ...chart, sunk: fleet } }], 'chart.sunk.length'],
  ['odds', [large, chart], 'rules.size'],
  ['odds', [long, chart], 'rules.lengths[0]'],
  ['odds', [{ size: 10, lengths: [3] }, chart], 'rules.touching'],
  ['odds', [rules, { misses: [] }], 'chart.hits'],
  ['appraise', [large, chart, 1], 'rules.size'],
  ['appraise', [rules, chart], 'count'],
  ['trialHunt', [rules, overlapping, 1], 'fleet'],
  ['trialHunt', [rules, fleet.slice(1), 1], 'fleet'],
  ['trialHunt', [large, null, 1], 'rules.size'],
  ['seededRandom', ['x'], 'seed'],
  ['seededRandom', [1, undefined], 'seed'],
  ['dailyFleet', [new Date(0)], 'day'],
  ['dailyFleet', [1_800_000_000_000], 'day'],
  ['dailyFleet', [NaN], 'day'],
  ['packFleet', [{ ...rules, size: 1e9 }], 'rules.size'],
  ['packFleet', [tooHardToPack], 'rules'],
  ['shuffleFleet', [rules, 1], 'random'],
  ['shuffleFleet', [crowded, random], 'rules.lengths'],
  ['hideFleet', [rules, random], 'level'],
  ['fleetFault', [rules, fleet], 'fleet'],
  ['learn', [NO_MEMORY, rules, overlapping], 'fleet'],
  ['newGame', ['standard'], 'rules'],
  ['newGame', [{ ...rules, turns: 'never' }], 'rules.turns'],
  ['newGame', [{ ...rules, lengths: [] }], 'rules.lengths'],
  ['newGame', [rules, 2], 'opener'],
  [
    'apply',
    [
      { ok: true, value: game },
      { type: 'resign', seat: 0 },
    ],
    'game',
  ],
  ['apply', [game, null], 'event'],
  ['apply', [game, { type: 'resign', seat: 2 }], 'event.seat'],
  ['apply', [game, { type: 'fire', seat: 0, square: 5 }], 'event.squares'],
  ['apply', [fired, { type: 'report', seat: 1, answers: [null] }], 'event.answers[0]'],
  ['replay', [rules, 0, [{ type: 'commit', seat: 0 }]], 'log[0].hash'],
  ['otherSeat', ['0'], 'seat'],
  ['newGame', [{ ...rules, islands: ['C3'] }], 'rules.islands[0]'],
  ['newGame', [{ ...rules, islands: [5, 4] }], 'rules.islands'],
  ['newGame', [{ ...rules, turns: 'salvo', weapons: true }], 'rules.weapons'],
  ['fireEvent', [0, { weapon: 'torpedo', at: 0 }], 'move.heading'],
  ['armamentOf', [game], 'seat'],
  ['chooseMove', [{ ...armed, armament: undefined }], 'armament'],
  ['chooseMove', [{ ...armed, armament: { charge: 7, pinged: false } }], 'armament.charge'],
  ['chooseMove', [{ ...armed, armament: { charge: 3 } }], 'armament.pinged'],
  ['chooseMove', [{ ...armed, rules: { ...armed.rules, turns: 'salvo' } }], 'rules.weapons'],
  ['chooseMove', [{ ...armed, chart: { ...chart, pings: [{ at: 100, count: 1 }] } }], 'chart.pings[0].at'],
  ['chooseMove', [{ ...armed, chart: { ...chart, misses: engine.allSquares(10) } }], 'chart'],
  ['chooseMove', [{ ...armed, rules, chart: { ...chart, sunk: fleet } }], 'chart.sunk.length'],
  ['odds', [rules, { ...chart, pings: [{ at: 5 }] }], 'chart.pings[0].count'],
  ['withNewIslands', [rules], 'random'],
  ['saltFleet', [fleet], 'random'],
  ['ownersEvent', [fired, fleet], 'secret'],
  ['audit', [game], 'seat'],
  ['answerShot', [fleet, chart, 'A1'], 'square'],
  ['markChart', [chart, 0, 'miss'], 'answer'],
  ['openSquares', [{ ...rules, size: Infinity }, chart], 'rules.size'],
  ['parseSquare', ['E5'], 'size'],
  ['formatSquare', [100, 10], 'square'],
  ['parseShip', ['A1 E1', 10], 'rules'],
  ['formatShip', [[], 10], 'ship'],
  ['replayOf', [game.log], 'game'],
  ['volleysOf', [game.log], 'shots[0].outcome'],
  ['gradeShots', [[]], 'appraisalOf'],
  ['formatChallenge', [{ ...challenge, fleet: overlapping }], 'fleet'],
  ['formatChallenge', [{ ...challenge, rules: large }], 'rules.size'],
  ['formatScore', [{ ...challenge, hunter: '', shots: [1, 1] }], 'shots'],
  ['parseChallenge', [], 'text'],
  ['parseScore', [null], 'text'],
];

const WRONG_DEPRECATED_CALLS = [
  ['admiralScores', [large, chart], 'rules.size'],
  ['admiralScores', [long, chart], 'rules.lengths[0]'],
  ['allSquares', [1e4], 'size'],
  ['berthsOf', [3, Infinity], 'size'],
  ['chartFault', [{ ...rules, size: 1e4 }, chart], 'rules.size'],
  ['completeFleet', [{ ...rules, size: 1e4 }, [], random], 'rules.size'],
  ['findFleet', [crowded, chart, NaN], 'effort'],
  ['marginOf', [[0, 1e18], 1e9], 'size'],
  ['shipFrom', [0, 1e9, true, 10], 'length'],
  ['volleyInHand', [{ rules: { ...rules, size: 1e4 }, entries: [], volleySize: 1 }], 'rules.size'],
];

describe('a wrong argument', () => {
  test.each([...WRONG_CALLS, ...WRONG_DEPRECATED_CALLS])('of %s is named (%#)', (name, values, argument) => {
    const start = new RegExp(`^${argument.replace(/[.[\]]/g, '\\$&')} must `);
    expect(() => call(api, name, values)).toThrow(start);
  });

  test('is tried on every named function', () => {
    const functions = NAMED.filter((name) => typeof Reflect.get(api, name) === 'function');
    expect(new Set(WRONG_CALLS.map(([name]) => name))).toEqual(new Set(functions));
  });

  test('is shown beside what was wanted', () => {
    expect(() => api.odds(large, chart)).toThrow(
      new RangeError('rules.size must be a whole number from 1 to 16, not 20'),
    );
    expect(() => api.dailyFleet(new Date(0))).toThrow(
      new TypeError('day must be a number of days since 1 January 1970, not a Date'),
    );
  });
});

describe('the checks let through', () => {
  test.each([
    ['apply', [game, { type: 'fire', seat: 0, squares: ['A1'] }], 'off-board'],
    ['apply', [game, { type: 'fire', seat: 2, squares: [0] }], 'out-of-turn'],
    ['apply', [game, { type: 'dance', seat: 0 }], 'out-of-turn'],
    ['apply', [fired, { type: 'report', seat: 1, answers: [] }], 'impossible-report'],
    ['replay', [rules, 0, [{ type: 'fire', seat: 0 }]], { code: 'out-of-turn', index: 0 }],
    ['odds', [rules, { ...chart, misses: [100] }], 'off-board'],
    ['odds', [rules, { ...chart, hits: [0], misses: [1, 10] }], 'no-fleet-fits'],
    ['odds', [{ ...long, size: 6 }, chart], 'no-fleet-fits'],
    ['packFleet', [crowded], { code: 'too-many-squares' }],
  ])('a refusal by %s (%#)', (name, values, code) => {
    expect(call(api, name, values)).toEqual(refusal(code));
  });

  const over = playGame(api.PRESETS.salvo, 1).game;
  test.each([
    ['aim', [{ ...shot, rules: { ...rules, name: 'mine' }, seed: -2.5 }]],
    ['aim', [{ ...shot, seed: undefined, count: 200 }]],
    ['chooseMove', [armed]],
    ['aim', [{ ...shot, level: 'hard', rules: { ...large, lengths: [7, 3] } }]],
    ['aim', [{ ...shot, memory: api.learn(NO_MEMORY, rules, fleet) }]],
    ['newGame', [large, 1]],
    ['replay', [over.rules, over.opener, over.log]],
    ['ownersEvent', [fired, { ...SECRET, fleet: overlapping }]],
    ['volleysOf', [over.shots]],
    ['formatSquare', [399, 20]],
    ['formatScore', [{ ...challenge, hunter: 'Bojan', shots: [99, ...fleet.flat()] }]],
    ['dailyFleet', [20_000.5]],
    ['dailyFleet', [-1]],
  ])('a call of %s that has a right answer (%#)', (name, values) => {
    expect(call(api, name, values)).toEqual(call(engine, name, values));
  });

  test.each([[[]], [[-1]], [[0.5, 2 ** 40]], [['7']]])('the seeds %j', (seeds) => {
    expect(api.seededRandom(...seeds)()).toBe(engine.seededRandom(...seeds.map(Number))());
  });

  test.each([
    { size: 3, lengths: [2, 2], touching: true },
    { size: 16, lengths: [6, 4, 3, 2], touching: false },
    { size: 10, lengths: Array(14).fill(2), touching: true },
  ])('rules beyond the game’s limits that the Admiral can play: %j', (odd) => {
    const sum = valueOf(api.odds(odd, chart)).odds.reduce((total, chance) => total + chance);
    expect(sum).toBeCloseTo(engine.fleetSquares(odd), 1);
    expect(api.trialHunt(odd, null, 1)).toBeLessThan(odd.size ** 2);
  });
});
