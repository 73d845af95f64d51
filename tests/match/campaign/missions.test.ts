import { describe, expect, test } from 'vitest';
import * as engine from '../../../src/engine/internal.ts';
import { abilitiesOf } from '../../../src/match/abilities.ts';
import { newAttempt } from '../../../src/match/campaign/attempt.ts';
import { fireAs, hideAs } from '../../../src/match/campaign/commanders.ts';
import { chapterOf, MISSIONS } from '../../../src/match/campaign/missions.ts';
import { limitReached } from '../../../src/match/limits.ts';
import { playMission } from '../../../tools/bench/campaign-play.ts';
import { attempt, missionCalled, shoot, waterOf } from '../../support/campaign.ts';

const { audit, columnOf, gapBetween, rowOf, seededRandom } = engine;

test('there are three chapters of six, and the lessons are those that a review links to', () => {
  expect(MISSIONS.map(chapterOf).join('')).toBe('000000111111222222');
  const lessons = MISSIONS.flatMap(({ lesson, number }) => (lesson ? [[lesson, number]] : []));
  expect(Object.fromEntries(lessons)).toEqual(engine.LESSONS);
  expect(new Set(MISSIONS.slice(5).map(({ commander }) => commander)).size).toBe(6);
});

test('no two missions have the same rules and limits', () => {
  const keys = MISSIONS.map(({ rules, own, enemy, ambush }) =>
    JSON.stringify([engine.rulesKey(rules), own, enemy, ambush]),
  );
  expect(new Set(keys).size).toBe(MISSIONS.length);
});

describe.each(MISSIONS)('mission $number', (mission) => {
  test('plays to an end, and both fleets pass the audit', async () => {
    const game = await playMission(mission, { level: 'hard' }, seededRandom(mission.number));
    expect([game.ending !== null, game.due]).toEqual([true, null]);
    const owners = engine.isDuel(mission.rules) ? [0, 1] : [1];
    expect(owners.map((seat) => audit(game, seat).verdict)).toEqual(owners.map(() => 'verified'));
  });

  test('starts on the player’s turn, with a new enemy fleet, and offers aids only in a lesson', () => {
    const attempts = [1, 2, 3].map((seed) => attempt(mission, seed));
    expect(new Set(attempts.map(({ secrets }) => secrets[1].fleet.join())).size).toBe(3);
    for (const { game } of attempts) expect(game.due).toMatchObject({ type: 'fire', seat: 0 });
    expect(abilitiesOf(attempts[0].match)).toMatchObject({
      practice: mission.number <= 5,
      clocked: false,
      recorded: false,
    });
    const flagships = [mission.own?.flagship, mission.enemy?.flagship].filter(Boolean);
    for (const length of flagships)
      expect(mission.rules.lengths.filter((each) => each === length)).toHaveLength(1);
  });
});

describe('habits', () => {
  const onEdge = (square, size) =>
    [columnOf(square, size), rowOf(square, size)].some((line) => line % (size - 1) === 0);
  const gaps = (ship, fleet, size) =>
    fleet.filter((other) => other !== ship).map((other) => gapBetween(ship, other, size));
  const KEEPS = {
    shepherd: (ship, fleet, { size }) => gaps(ship, fleet, size).includes(1),
    hermit: (ship, fleet, { size }) => !gaps(ship, fleet, size).includes(1),
    smuggler: (ship, _, { size, islands }) => engine.marginOf(ship, size).some((at) => islands.includes(at)),
    duchess: (ship, _, { size }) => !ship.some((square) => onEdge(square, size)),
    surveyor: (ship, _, { size }) =>
      ship.every((square) => 'BDFHJ'.includes(engine.formatSquare(square, size)[0])),
    admiral: (ship, _, { size }) => ship.some((square) => onEdge(square, size)),
  };

  test.each(MISSIONS.slice(5))(
    'the $commander always hides true to the tip in mission $number',
    ({ commander, rules }) => {
      const random = seededRandom(7);
      for (let draw = 0; draw < 10; draw++) {
        const fleet = hideAs(commander, rules, random);
        expect(engine.fleetFault(fleet, rules)).toBeNull();
        expect(fleet.filter((ship) => !KEEPS[commander](ship, fleet, rules))).toEqual([]);
      }
    },
  );

  const rules = { size: 10, lengths: [3, 2], touching: true, islands: [77] };
  const WRECKED = { misses: [], hits: [], sunk: [[21, 22]] };
  const choice = async (commander, chart) => {
    const offered = [50, 44, 12, 66, 99, 5];
    const propose = async (seed) => ({ type: 'fire', seat: 1, squares: [offered[seed % offered.length]] });
    return (await fireAs({ commander, seed: 0 }, rules, chart, propose)).squares;
  };

  test.each([
    ['bosun', 44],
    ['shepherd', 12],
    ['smuggler', 66],
    ['hermit', 99],
    ['surveyor', 5],
  ])('the %s searches true to the tip, but follows a hit like anyone', async (commander, square) => {
    expect(await choice(commander, WRECKED)).toEqual([square]);
    expect(await choice(commander, { ...WRECKED, hits: [51] })).toEqual([50]);
  });

  test('the duchess takes a whole salvo from the edge', async () => {
    const propose = async (seed) => ({
      type: 'fire',
      seat: 1,
      squares: [
        [44, 45],
        [3, 55],
        [54, 90],
      ][seed % 3],
    });
    const salvo = await fireAs({ commander: 'duchess', seed: 0 }, rules, engine.EMPTY_CHART, propose);
    expect(salvo.squares).toEqual([3, 90]);
  });
});

describe('limits', () => {
  test('the first lesson is won even by missing everywhere first', () => {
    let state = attempt(MISSIONS[0]);
    state = shoot(state, ...waterOf(state), ...state.secrets[1].fleet.flat());
    expect(state.game.ending).toEqual({ winner: 0, cause: 'sunk' });
  });

  test('the last shell loses, unless it sinks the last ship', () => {
    const start = attempt(missionCalled('net'));
    const [water, ships] = [waterOf(start), start.secrets[1].fleet.flat()];
    const spent = (misses) => shoot(start, ...water.slice(0, misses), ...ships.slice(0, 24 - misses));
    expect(shoot(start, ...water.slice(0, 23)).game.ending).toBeNull();
    const [lost, won] = [spent(21), spent(20)];
    expect([lost.game.ending.winner, limitReached(lost.match, lost.game)]).toEqual([
      1,
      { seat: 0, limit: 'shells' },
    ]);
    expect([won.game.ending.winner, limitReached(won.match, won.game)]).toEqual([0, null]);
  });

  test('only the pay ship ends the hunt for it, even with the last shell', () => {
    const mission = missionCalled('treasure');
    const start = attempt(mission);
    const { fleet } = start.secrets[1];
    const prize = fleet.find(({ length }) => length === mission.enemy.flagship);
    const decoys = fleet.filter((ship) => ship !== prize).flat();
    const misses = waterOf(start).slice(0, mission.own.shells - fleet.flat().length + 2);
    const { match, game } = shoot(start, ...decoys.slice(2), ...misses, ...prize);
    expect([game.ending.winner, limitReached(match, game)]).toEqual([0, { seat: 1, limit: 'flagship' }]);
  });

  test('the envoy’s ship loses the battle as it sinks', () => {
    const start = attempt(missionCalled('escort'));
    const [bow, stern] = start.secrets[0].fleet.find(({ length }) => length === 2);
    const [one, other] = waterOf(start);
    expect(shoot(start, one, bow, other).game.ending).toBeNull();
    const { match, game } = shoot(start, one, bow, other, stern);
    expect([game.ending.winner, limitReached(match, game)]).toEqual([1, { seat: 0, limit: 'flagship' }]);
  });
});

test.each([1, 2, 3, 4])('an ambush does just the damage that the mission names (seed %i)', (seed) => {
  const ambush = missionCalled('ambush');
  const burning = attempt(ambush, seed);
  const { hits, sunk } = burning.game.charts[0];
  const damage = burning.secrets[0].fleet
    .map((ship) => ({ length: ship.length, hits: ship.filter((square) => hits.includes(square)).length }))
    .filter((ship) => ship.hits > 0);
  expect([damage, sunk]).toEqual([ambush.ambush, []]);

  const { game } = attempt(missionCalled('odds'), seed);
  expect([game.charts[0].sunk.length, game.charts[0].hits, game.due.count]).toEqual([1, [], 7]);
});

test('the enemy’s fleet does not depend on where the player’s lies', () => {
  const mission = missionCalled('ambush');
  const [one, other] = [1, 2].map((seed) =>
    newAttempt(mission, '', engine.shuffleFleet(mission.rules, seededRandom(seed)), seededRandom(9), 0),
  );
  expect(one.secrets[1]).toEqual(other.secrets[1]);
});
