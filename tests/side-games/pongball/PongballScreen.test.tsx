import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { BOTTOM, TOP } from '../../../src/side-games/pongball/field.ts';
import { followKeys } from '../../../src/side-games/pongball/controls.ts';
import { PongballScreen } from '../../../src/side-games/pongball/PongballScreen.tsx';
import { step } from '../../../src/side-games/pongball/step.ts';
import { publish, usePongball } from '../../../src/side-games/pongball/store.ts';
import { savedRecord, savedRun } from '../../../src/side-games/pongball/saved.ts';
import { connectFakePlatform } from '../support.ts';

// jsdom has no canvas. The browser tests cover the field.
vi.mock('../../../src/side-games/pongball/Field.tsx', () => ({ Field: () => null }));

let fake;
beforeEach(() => {
  fake = connectFakePlatform();
  usePongball.setState(usePongball.getInitialState());
});

const press = (key) => fireEvent.keyDown(document.activeElement, { key });
const click = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));
const status = () => document.querySelector('[role=status]');

/** Puts balls past one side's paddle. */
function concede(side, balls = 6) {
  for (let count = 0; count < balls; count++) {
    const { game } = usePongball.getState();
    const ball = { ...game.next, x: 1, y: side === TOP ? 1.21 : 19.79, dy: side === TOP ? -0.8 : 0.8 };
    act(() => publish(step({ ...game, balls: [ball] }, [null, null])));
  }
}

test('wins advance the level, and the name is asked for when the run ends', () => {
  render(<PongballScreen />);
  click('Player against computer');
  concede(TOP, 1);
  expect(status()).toHaveTextContent('The computer lost a block: 5 left.');
  expect(screen.getByText('Computer').nextSibling).toHaveTextContent('5 blocks');
  concede(TOP, 5);
  expect(status()).toHaveTextContent('Victory at level 1');
  click('Next level');
  expect(status()).toHaveTextContent('Level 2: Convoy.');
  concede(BOTTOM);
  expect(fake.sounds.at(-1)).toBe('defeat');
  expect(document.querySelector('form')).toHaveTextContent('Defeat at level 2New record: level 2');
  fireEvent.change(screen.getByLabelText('Your name'), { target: { value: '  <b>Ana\u202e  B ' } });
  click('Save');
  expect(screen.getByText('Play again')).toHaveFocus();
  expect(savedRun.getState()).toBe(1);
  press('Escape');
  click('Record');
  expect(screen.getByText('Level 2, reached by <b>Ana B.')).toBeVisible();
});

test('a record that is only equalled stands, even one just set in another tab', () => {
  render(<PongballScreen />);
  click('Player against computer');
  fake.otherTab(savedRecord, { level: 2, name: 'Bo' }, { heard: false });
  concede(TOP);
  press('Escape');
  expect(screen.queryByLabelText('Your name')).toBeNull();
  expect(savedRecord.getState()).toEqual({ level: 2, name: 'Bo' });
});

test('after a reload the run resumes at its level, and an unnamed record is still asked about', () => {
  savedRun.set(9);
  savedRecord.set({ level: 9, name: null });
  render(<PongballScreen />);
  expect(screen.getByText('New record: level 9')).toBeVisible();
  click('Save');
  click('Player against computer');
  click('Keep this run');
  click('Resume level 9');
  expect(status()).toHaveTextContent('Level 9: Open water.');
});

test('two players on any map leave the record and the run alone', async () => {
  savedRun.set(3);
  render(<PongballScreen />);
  click('Two players');
  fireEvent.click(await screen.findByText('Maelstrom', {}, { timeout: 60_000 }));
  concede(BOTTOM);
  expect(status()).toHaveTextContent('Victory for the top player');
  expect([savedRecord.getState(), savedRun.getState()]).toEqual([null, 3]);
});

test('Escape keeps the game for Resume', () => {
  render(<PongballScreen />);
  click('Player against computer');
  concede(BOTTOM, 2);
  press('Escape');
  click('Resume');
  expect(screen.getByText('You').nextSibling).toHaveTextContent('4 blocks');
});

test('losing the first game is a defeat, and no record', () => {
  render(<PongballScreen />);
  click('Player against computer');
  concede(BOTTOM);
  expect(document.querySelector('h2')).toHaveTextContent('Defeat at level 1');
  expect(savedRecord.getState()).toBeNull();
});

test.each(['Player against computer', 'Two players'])(
  '%s asks before it replaces a game under way',
  (choice) => {
    render(<PongballScreen />);
    click('Player against computer');
    concede(TOP, 2);
    press('Escape');
    for (const name of [choice, 'Keep this game', 'Resume']) click(name);
    expect(screen.getByText('Computer').nextSibling).toHaveTextContent('4 blocks');
  },
);

test('on AZERTY the top paddle’s keys go by position, and the legend names them', () => {
  render(<PongballScreen />);
  const [clock, done] = [{ steer: vi.fn() }, new AbortController()];
  followKeys(clock, false, done.signal);
  for (const [key, code] of [
    ['a', 'KeyQ'],
    ['q', 'KeyA'],
    ['d', 'KeyD'],
  ])
    fireEvent.keyDown(document.body, { key, code });
  done.abort();
  expect(clock.steer.mock.calls.map((call) => call.slice(1))).toEqual([
    [TOP, 0],
    [TOP, 15],
  ]);
  expect(screen.getByText('Top paddle').previousSibling).toHaveTextContent('QD');
});
