import { fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { browserPlatform } from '../../../src/platform/browser.ts';
import { MapEditor } from '../../../src/side-games/pongball/MapEditor.tsx';
import { MAP_SOURCES } from '../../../src/side-games/pongball/maps.ts';
import { savedMap } from '../../../src/side-games/pongball/saved.ts';
import { fakePlatform } from '../../support/platform.ts';

const { atoll, convoy, skerries } = MAP_SOURCES;
const click = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));
const find = (text) => screen.findByText(text, {}, { timeout: 60_000 });
const open = (content) =>
  fireEvent.change(document.querySelector('[type=file]'), {
    target: { files: [new File([content], 'a.txt')] },
  });

beforeEach(() => {
  fakePlatform({ readFile: browserPlatform.readFile });
  savedMap.set(atoll);
  render(<MapEditor onClose={() => {}} />);
});

test.each(['Milk\nEggs\nTennis balls: 2\n', ''])(
  'the file %j is refused, and the map kept',
  async (content) => {
    open(content);
    await find('That file is not a map. Your map is unchanged.');
    expect([savedMap.getState(), screen.getByLabelText('Map').value]).toEqual([atoll, atoll]);
  },
);

test.each([
  ['UTF-8', Buffer.from(convoy)],
  ['UTF-16', Buffer.from(`\uFEFF${convoy}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${convoy}`, 'utf16le').swap16()],
])('a map in %s replaces the saved one after a yes', async (_, bytes) => {
  open(new Uint8Array(bytes));
  await find('Replace your map?');
  expect(savedMap.getState()).toBe(atoll);
  click('Replace the map');
  expect(savedMap.getState()).toBe(convoy);
});

test('Reset asks first', () => {
  for (const name of ['Reset', 'Keep my map']) click(name);
  expect(savedMap.getState()).toBe(atoll);
  for (const name of ['Reset', 'Reset the map']) click(name);
  expect(savedMap.getState()).toBe(skerries);
});

test('text that is too long to save says so', () => {
  fireEvent.change(screen.getByLabelText('Map'), { target: { value: '.'.repeat(4001) } });
  expect(screen.getByText(/^This text is not being saved/)).toBeVisible();
});
