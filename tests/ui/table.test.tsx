import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { PRESETS } from '../../src/engine/internal.ts';
import { changeModeRules, rulesFor } from '../../src/store/saved/settings.ts';
import { TableScreen } from '../../src/ui/table/TableScreen.tsx';
import { fakePlatform, settle } from '../support/platform.ts';

let opponent;
beforeEach(() => {
  opponent = {
    aim: vi.fn(async () => [35]),
    odds: vi.fn(async ({ size }) => ({ layouts: 7, odds: Array.from({ length: size ** 2 }, () => 0.2) })),
  };
  fakePlatform({ opponent });
});

const status = () => document.querySelector('[role=status]');
const cell = (name) => document.querySelector(`[role=gridcell][aria-label^="${name},"]`);
const labels = (...names) => names.map((name) => cell(name).getAttribute('aria-label').split(', ')[1]);
const click = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));

async function open() {
  const view = render(<TableScreen />);
  await act(settle);
  return view;
}

function type(...commands) {
  const box = screen.getByLabelText('Command');
  for (const value of commands) {
    fireEvent.change(box, { target: { value } });
    fireEvent.submit(box);
  }
}

test('an early entry is corrected or taken back alone, and Undo takes back the correction', async () => {
  await open();
  type('c3 miss', 'e5 miss', 'g7 miss', 'j1 hit');
  fireEvent.click(cell('C3'));
  expect(status()).toHaveTextContent('C3: miss. Choose another result, or take it back.');
  click('Hit');
  expect(status()).toHaveTextContent('C3 changed from miss to hit.');
  expect(labels('C3', 'E5', 'G7', 'J1')).toEqual(['hit', 'miss', 'miss', 'hit']);
  click('Undo');
  expect(labels('C3', 'J1')).toEqual(['miss', 'hit']);
  fireEvent.click(cell('E5'));
  click('Take back');
  fireEvent.click(cell('C3'));
  fireEvent.keyDown(cell('C3'), { key: 'Delete' });
  type('undo g7', 'undo g7');
  expect(status()).toHaveTextContent('G7 has no result to take back.');
  expect(labels('C3', 'E5', 'G7', 'J1')).toEqual(['unknown', 'unknown', 'unknown', 'hit']);
});

test('later entries that would not fit are named first, and go only on a yes', async () => {
  await open();
  type('a1 hit', 'b1 sunk', 'j9 miss', 'a1 miss');
  expect(document.querySelector('dialog')).toHaveTextContent('would be taken back: B1 (sunk Destroyer).');
  click('Keep them');
  expect(labels('A1', 'B1')).toEqual(['sunk Destroyer', 'sunk Destroyer']);
  click('Miss');
  click('Change it');
  expect(status()).toHaveTextContent('Enter again: B1 (sunk Destroyer).');
  expect(labels('A1', 'B1', 'J9')).toEqual(['miss', 'unknown', 'miss']);
});

test('a hit becomes the sinking that it was, and an impossible correction is refused', async () => {
  await open();
  type('a1 hit', 'b1 hit', 'j9 miss', 'sunk a1 b1');
  expect(labels('A1', 'J9')).toEqual(['sunk Destroyer', 'miss']);
  type('j9 sunk');
  expect(status()).toHaveTextContent('Nothing can sink at J9');
});

test('a reload before the first entry asks for the same advice, whatever other modes have chosen', async () => {
  (await open()).unmount();
  changeModeRules('computer', PRESETS.salvo);
  await open();
  const [[first], [second]] = opponent.aim.mock.calls;
  expect(second).toEqual(first);
});

test('new rules are the table’s alone, and never show the old advice', async () => {
  await open();
  expect(document.querySelector('.heat')).not.toBeNull();
  fireEvent.change(screen.getByLabelText('Rules'), { target: { value: 'seaBattle' } });
  expect([document.querySelector('.heat'), screen.queryByText(/layouts fit/)]).toEqual([null, null]);
  expect([rulesFor('table'), rulesFor('computer')]).toEqual([PRESETS.seaBattle, PRESETS.standard]);
});

test('a command typed outside the box is read whole, and none of its letters acts alone', async () => {
  await open();
  await userEvent.keyboard('h6 miss{Enter}');
  await userEvent.click(cell('A1'));
  await userEvent.keyboard('undo h6');
  expect(labels('H6', 'F4')).toEqual(['miss', 'unknown']);
  await userEvent.keyboard('{Enter}');
  expect(labels('H6')).toEqual(['unknown']);
});
