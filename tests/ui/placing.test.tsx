import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, it, vi } from 'vitest';
import { fleetFault, PRESETS } from '../../src/engine/internal.ts';
import { Placing } from '../../src/ui/placing/Placing.tsx';
import { ship } from '../support/boards.ts';
import { fakePlatform } from '../support/platform.ts';

const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
const ships = () =>
  [...document.querySelectorAll('[data-ship]')].map((button) => button.getAttribute('aria-label'));
const status = () => document.querySelector('[role=status]').textContent;

function show(rules = PRESETS.standard) {
  const onStart = vi.fn();
  return { onStart, ...render(<Placing slot="test" seat={0} rules={rules} onStart={onStart} />) };
}

function type(text) {
  const box = screen.getByLabelText('Command');
  fireEvent.change(box, { target: { value: text } });
  fireEvent.submit(box.form);
  return box;
}

beforeEach(() => void fakePlatform());

it('picks up, moves, turns and drops by keyboard, and Escape puts a ship back', async () => {
  show();
  screen.getByLabelText('Carrier, in dock').focus();
  await user.keyboard('{Enter}{ArrowRight}{ArrowDown}r{Enter}');
  expect(ships()).toContain('Carrier, B2 to B6');
  expect(screen.getByLabelText('Battleship, in dock')).toHaveFocus();
  await user.keyboard('{Enter}{ArrowDown}{Escape}');
  expect(screen.getByLabelText('Battleship, in dock')).toHaveFocus();
});

it('makes no phantom ship from arrows or R with none picked, or from Shuffle with one picked', async () => {
  show();
  await user.keyboard('{ArrowRight}r');
  expect(ships().filter((name) => name.endsWith('in dock'))).toHaveLength(4);
  screen.getByLabelText('Cruiser, in dock').focus();
  await user.keyboard('{Enter}');
  await user.click(screen.getByText('Shuffle'));
  const shuffled = ships();
  await user.click(screen.getByLabelText(/^J10, /));
  expect(ships()).toEqual(shuffled);
  expect(shuffled.join()).not.toMatch(/dock|not allowed/);
  expect(shuffled).toHaveLength(4);
});

it('blames the ship that moved last for an overlap, and blocks the start until it is mended', () => {
  show();
  type('F6 H6');
  type('H4 H7');
  expect(ships()).toContain('Battleship, H4 to H7, not allowed: Battleship overlaps Cruiser');
  expect(screen.getByText('Start battle')).toBeDisabled();
  type('A1 C1');
  expect(screen.getByText('Start battle')).toBeEnabled();
});

it('shows margins and refuses touching ships where they may not touch', () => {
  show(PRESETS.seaBattle);
  type('A1');
  expect(screen.getByLabelText('B2, water, next to a ship')).toBeInTheDocument();
  type('B2,B3');
  expect(ships()).toContain('Destroyer, B2 to B3, not allowed: Destroyer touches Submarine');
});

it.each([
  ['K1', 'There is no column K'],
  ['A0', 'There is no row 0'],
  ['A11', 'There is no row 11'],
  ['D3,F5', 'one row or one column'],
  ['A1,F1', 'No ship in this fleet is 6 squares long'],
  ['В5', 'not a Latin letter'],
])('keeps %s for correcting and names the cause', (typed, cause) => {
  show();
  expect(type(typed)).toHaveValue(typed);
  expect(status()).toContain(cause);
});

it('fills in the dock at random round the ships that are placed', () => {
  const { onStart } = show();
  type('F1 J1');
  fireEvent.click(screen.getByText('Start battle'));
  const [{ fleet, placedForYou }] = onStart.mock.calls[0];
  expect(placedForYou).toBe(3);
  expect(fleet).toContainEqual(ship('F1 J1'));
  expect(fleetFault(fleet, PRESETS.standard)).toBeNull();
});

it('says so when the placed ships leave no room for the rest', () => {
  const { onStart } = show({ size: 6, lengths: [6, 6, 6, 1], touching: false });
  type('A2 F2');
  type('A5 F5');
  fireEvent.click(screen.getByText('Start battle'));
  expect(status()).toContain('No room');
  expect(onStart).not.toHaveBeenCalled();
});

it('keeps the draft over a reload, and the ships that a change of rules keeps', () => {
  const { unmount } = show();
  type('B2 F2');
  type('A9 B9');
  unmount();
  show(PRESETS.batalhaNaval);
  expect(ships().filter((name) => !name.endsWith('in dock'))).toEqual(['Carrier, B2 to F2']);
});
