import { describe, expect, test } from 'vitest';
import { formatSquare, parseSquare, saltFleet, seededRandom } from '../../../src/engine/internal.ts';
import { guidanceIn, tipAfter } from '../../../src/match/campaign/coaching.ts';
import { countOf, isLost, starsOf } from '../../../src/match/campaign/goals.ts';
import { MISSIONS } from '../../../src/match/campaign/missions.ts';
import { newMatch } from '../../../src/match/match.ts';
import { FRESH_TURN, stateOf, withOwnersEvents } from '../../../src/match/state.ts';
import { ship } from '../../support/boards.ts';
import { attempt, missionCalled, shoot } from '../../support/campaign.ts';
import { ANA, computer } from '../../support/matches.ts';

const at = (name) => parseSquare(name, 10).value;
const names = (squares) => squares.map((square) => formatSquare(square, 10)).sort();

/** A hunt for ships on C3 to E3 and H7 to H9, after these shots. A weapon is written `sonar:E5`. */
function hunt(shots, more = {}) {
  const random = seededRandom(1);
  const rules = { size: 10, lengths: [3, 3], touching: true, turns: 'solo', ...more };
  const match = newMatch({ rules, seats: [ANA, computer()] }, random, 0);
  const secrets = [null, saltFleet([ship('C3 E3'), ship('H7 H9')], random)];
  const start = withOwnersEvents(stateOf({ match, secrets, turn: FRESH_TURN, paused: false }), random);
  const moves = (shots.match(/\S+/g) ?? []).map((shot) => {
    const [square, weapon] = shot.split(':').reverse();
    return {
      squares: [at(square)],
      ...(weapon && { weapon }),
      ...(weapon === 'torpedo' && { heading: 'east' }),
    };
  });
  return shoot(start, ...moves).game;
}

const ARMED = { weapons: true };

describe('goals', () => {
  test.each([
    ['firstHit', 'A1 A5 C3', 3],
    ['firstHit', 'A1 A5', 3],
    ['missesInARow', 'A1 C3 B3 C2 C4 D3 D2', 3],
    ['hitsInARow', 'C3 B3 D3 E3 H7 A1', 3],
    ['woundsLeft', 'C3 B3 D3 E3 A9', 0],
    ['woundsLeft', 'C3 A9 D4 D3', 2],
    ['besideMisses', 'A1 B2 A2 J1 J2', 2],
    // B3 was fired to follow the hit, so A3 is still on the lattice.
    ['besideMisses', 'C3 B3 D3 E3 A3', 0],
    ['noRoom', 'B1 A2 A1', 1],
    ['noRoom', 'B1 A4 A1', 0],
  ])('%s after %s is %i', (kind, shots, count) => expect(countOf(kind, hunt(shots))).toBe(count));

  test.each([
    ['sonar:D4', { weapons: 1, sonar: 1, shots: 3 }],
    ['sonar:B9', { weapons: 1, sonar: 0 }],
    ['torpedo:A3', { torpedo: 1, strike: 0, shots: 4, hitsAtOnce: 1 }],
    ['torpedo:A5', { weapons: 1, torpedo: 0 }],
    ['strike:D4', { strike: 1, hitsAtOnce: 2 }],
  ])('%s counts as %o', (move, counts) => {
    const game = hunt(`J1 J3 J5 ${move}`, ARMED);
    expect(Object.fromEntries(Object.keys(counts).map((kind) => [kind, countOf(kind, game)]))).toEqual(
      counts,
    );
  });

  test('stars come only with a win, and a limit that is just met counts', () => {
    const goals = [
      ['shots', 7],
      ['hitsInARow', 6],
    ];
    expect(starsOf(goals, hunt('C3 D3 E3 H7 H8'))).toEqual([false, false, false]);
    expect(starsOf(goals, hunt('A1 C3 D3 E3 H7 H8 H9'))).toEqual([true, true, true]);
    expect(starsOf(goals, hunt('A1 C3 D3 E3 A5 H7 H8 H9'))).toEqual([true, false, false]);
    expect(goals.map((goal) => isLost(goal, hunt('A1 A2 A3 A4 A5 A6 A7 A8')))).toEqual([true, false]);
  });
});

describe('guidance', () => {
  test.each([
    ['follow-up', 'C3', 'around', ['B3', 'C2', 'C4', 'D3']],
    ['follow-up', 'C3 D3', 'line', ['B3', 'E3']],
    ['follow-up', 'C3 D3 B3', 'line', ['E3']],
    ['follow-up', 'C3 D3 A9', 'strayed', ['B3', 'E3']],
  ])('%s after %s says %s', (lesson, shots, step, lit) => {
    const guidance = guidanceIn(lesson, hunt(shots));
    expect([guidance.step, names(guidance.lit)]).toEqual([step, lit]);
  });

  test.each([
    ['follow-up', '', 'fire'],
    ['follow-up', 'A1', 'search'],
    ['follow-up', 'C3 D3 E3', 'nextShip'],
    ['lattice', 'B1 A2', 'lattice'],
    ['lattice', 'B1 B2', 'offLattice'],
    ['room', 'B1 A2', 'room'],
    ['room', 'B1 A2 A1', 'noRoom'],
    ['weapons', 'J1 J3', 'charging'],
    ['weapons', 'J1 J3 J5', 'loaded'],
    ['weapons', 'J1 J3 J5 sonar:D4', 'heard'],
    ['weapons', 'J1 J3 J5 sonar:D4 C3 D3 E3', 'charging'],
  ])('%s after "%s" says %s', (lesson, shots, step) =>
    expect(guidanceIn(lesson, hunt(shots, lesson === 'weapons' ? ARMED : {})).step).toBe(step),
  );

  test('crosses out just the squares where no ship fits', () => {
    expect(names(guidanceIn('room', hunt('B1 A2')).ruledOut)).toEqual(['A1']);
  });

  test.each(MISSIONS.slice(0, 3))(
    'followed to the letter, it wins lesson $number and its own star',
    (mission) => {
      for (let seed = 0; seed < 25; seed++) {
        let state = attempt(mission, seed);
        while (!state.game.ending) state = shoot(state, guidanceIn(mission.lesson, state.game).lit[0]);
        expect(starsOf(mission.goals, state.game).slice(0, 2)).toEqual([true, true]);
      }
    },
  );
});

test.each([
  ['firstShot', 'C3 A9 J1 F6', {}, 'follow-up'],
  ['firstShot', 'B1 A2 A1 I1 J2 J1 A9 B10 A10', {}, 'room'],
  ['firstShot', 'A5 B5 C5 D5 E5 F5 G5', {}, 'lattice'],
  ['firstShot', 'A1 A3 A5 A7 A9 J1 J3 J5 J7', ARMED, 'weapons'],
  ['broadsides', 'A1 J5 E10', { turns: 'solo' }, 'where-to-look'],
])('the tip in %s after %s', (id, shots, rules, tip) =>
  expect(tipAfter(missionCalled(id), hunt(shots, rules))).toBe(tip),
);

test('the loss of the envoy gets a tip on hiding, however the player shot', () => {
  const mission = missionCalled('escort');
  const start = attempt(mission);
  const { fleet } = start.secrets[0];
  const answers = [...fleet[0].slice(0, 2), ...fleet.at(-1)];
  const strays = ['A1', 'C4', 'E7', 'G10'].map(at);
  const { game } = shoot(start, ...strays.flatMap((square, turn) => [square, answers[turn]]));
  expect([game.ending.winner, tipAfter(mission, game)]).toEqual([1, 'where-to-hide']);
});

test('a battle lost with no fault in the shooting gets a tip on hiding', () => {
  const mission = missionCalled('broadsides');
  const shotAt = (squares) => shoot(attempt(mission), { squares: squares.split(' ').map(at) }).game;
  expect(tipAfter(mission, shotAt('C3 E5 G7 C7 G3'))).toBe('where-to-hide');
  expect(tipAfter(mission, shotAt('A3 A5 J7 C7 G3'))).toBe('where-to-look');
});
