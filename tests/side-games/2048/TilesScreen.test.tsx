import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useAttention } from '../../../src/store/attention.ts';
import { TilesScreen } from '../../../src/side-games/2048/TilesScreen.tsx';
import { savedBest, savedGame } from '../../../src/side-games/2048/saved.ts';
import { connectFakePlatform, tilesLog, WIN_THAT_LOCKS } from '../support.ts';

let fake;
beforeEach(() => {
  fake = connectFakePlatform();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

const press = (key) => fireEvent.keyDown(document.activeElement, { key });
const click = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));
const pass = (seconds) => act(() => void vi.advanceTimersByTime(seconds * 1000));
const movesMade = () => savedGame.getState().moves.length;
const status = () => document.querySelector('[role=status]');

function resume(rows, score) {
  if (rows) savedGame.set(tilesLog(rows, score));
  const view = render(<TilesScreen />);
  click('Resume');
  return view;
}

test('the status tells a screen reader the move, the new tile and the board', () => {
  resume([[0, 8, 8, 2]]);
  expect(status()).toHaveTextContent('Row 1: empty, 8, 8, 2. Row 2: empty,');
  press('A');
  expect(status()).toHaveTextContent(/^Moved left and made 16\. New [24] in row \d, column \d\. Score 16\.$/);
  expect(screen.getByLabelText('Left')).toBeVisible();
  press('r');
  expect(status()).toHaveTextContent('Row 1: 16, 2,');
});

test('a move that changes nothing says so each time, and adds no tile', () => {
  resume([[2, 4]]);
  press('ArrowLeft');
  const first = status().firstChild;
  press('ArrowLeft');
  expect(status()).toHaveTextContent('Nothing can move left.');
  expect(status().firstChild).not.toBe(first);
  expect(screen.getByLabelText('2048 board')).toHaveTextContent(/^24$/);
});

test('the game moves after ten idle seconds, but only once the player has', () => {
  resume([[2, 4]]);
  pass(30);
  expect(movesMade()).toBe(0);
  press('s');
  pass(7);
  expect(document.querySelector('[role=timer]')).toHaveTextContent('in 3 s');
  press('r');
  pass(9.9);
  expect(movesMade()).toBe(1);
  pass(0.1);
  expect(movesMade()).toBe(2);
  expect(status()).toHaveTextContent('Time ran out');
});

test.each([
  ['the tab is hidden', (on) => act(() => useAttention.setState({ hidden: on }))],
  ['a dialog is up', (on) => act(() => useAttention.setState({ dialogs: Number(on) }))],
  ['the menu is up', (on) => (on ? press('q') : click('Resume'))],
])('the countdown stops while %s', (_, cover) => {
  resume([[2, 4]]);
  press('s');
  cover(true);
  pass(60);
  cover(false);
  expect(movesMade()).toBe(1);
  pass(10);
  expect(movesMade()).toBe(2);
});

test('a touch that moves nothing starts the countdown again', () => {
  resume([[2, 4]]);
  press('s');
  pass(9);
  fireEvent.pointerDown(document.body);
  pass(9);
  expect(movesMade()).toBe(1);
});

test('the off switch is remembered', () => {
  const { unmount } = resume([[2, 4]]);
  fireEvent.click(screen.getByLabelText('Auto move'));
  unmount();
  resume();
  press('s');
  pass(60);
  expect(screen.getByLabelText('Auto move')).not.toBeChecked();
  expect(movesMade()).toBe(1);
});

test('the clock keeps time', () => {
  vi.setSystemTime(new Date(2030, 0, 31, 23, 59, 59));
  resume([[2]]);
  pass(1);
  expect(document.querySelector('time')).toHaveTextContent('1 Feb 2030, 00:00:00');
});

test('a win waits for an answer, and a loss can be undone', () => {
  resume(WIN_THAT_LOCKS);
  for (const key of 'awsd') press(key);
  expect(screen.getByText(/^Victory/, { selector: 'h2' })).toBeVisible();
  expect(fake.sounds).toEqual(['victory']);
  click('Keep going');
  expect(screen.getByText(/^Defeat/, { selector: 'h2' })).toBeVisible();
  press('u');
  expect(screen.getAllByText('1024')).toHaveLength(2);
  expect(savedBest.getState()).toBe(2048);
});

test('a game well under way is not replaced without asking, and keys wait for the answer', () => {
  resume([[0, 256]], 2000);
  press('q');
  click('New game');
  press('q');
  expect(location.hash).toBe('');
  click('Keep this game');
  expect(savedGame.getState().start.score).toBe(2000);
  click('New game');
  click('Start again');
  expect(savedGame.getState().start.score).toBe(0);
});

test('another tab’s game is followed, and its higher score is never overwritten', () => {
  resume([[2, 2]]);
  act(() => void fake.otherTab(savedGame, tilesLog([[64, 64]])));
  fake.otherTab(savedBest, 5000, { heard: false });
  press('a');
  expect(status()).toHaveTextContent('made 128');
  expect(savedBest.getState()).toBe(5000);
  expect(screen.getByText('5,000')).toBeVisible();
});

test('a game with any score is not replaced without asking', () => {
  resume([[4, 2]], 4);
  press('Escape');
  click('New game');
  expect(screen.getByText('Start a new game?')).toBeVisible();
});

test('on AZERTY the letters move by position, never leave, and are named by the legend', () => {
  resume([[0, 2]]);
  const keys = { q: 'KeyA', s: 'KeyS', d: 'KeyD', z: 'KeyW', a: 'KeyQ', w: 'KeyZ' };
  const pressOnAzerty = (key) => fireEvent.keyDown(document.activeElement, { key, code: keys[key] });
  for (const key of 'qsdzaw') pressOnAzerty(key);
  expect(savedGame.getState().moves).toEqual(['left', 'down', 'right', 'up']);
  expect(document.querySelector('.game-legend')).toHaveTextContent(/ZQSDSlide.*EscLeave/);
  press('Escape');
  pressOnAzerty('q');
  expect(location.hash).toBe('');
});

test('where Undo’s letter is on a movement key, as on BÉPO, the legend names its other key', () => {
  resume([[0, 2]]);
  fireEvent.keyDown(document.activeElement, { key: 'u', code: 'KeyS' });
  expect([movesMade(), screen.getByText('⌫').tagName]).toEqual([1, 'KBD']);
  press('Backspace');
  expect(movesMade()).toBe(0);
});
