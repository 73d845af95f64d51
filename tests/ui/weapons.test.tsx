import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { PRESETS, presetOf } from '../../src/engine/internal.ts';
import { beginMatch, matchStore } from '../../src/store/match-store.ts';
import { createDraftStore } from '../../src/store/saved/drafts.ts';
import { changeSettings, getSettings } from '../../src/store/saved/settings.ts';
import { MatchScreen } from '../../src/ui/battle/MatchScreen.tsx';
import { Sight, WeaponBar } from '../../src/ui/battle/weapons/on-demand.ts';
import { ship, squares } from '../support/boards.ts';
import { ANA, at, BEN, computer, LOW_FLEET, startMatch } from '../support/matches.ts';
import { fakePlatform, settle } from '../support/platform.ts';

vi.mock('../../src/store/records/filing.ts', () => ({ archiveMatch: async () => {} }));

const RULES = { ...PRESETS.standard, weapons: true, islands: squares('F6') };

let world;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  world = fakePlatform();
});

const after = (action) =>
  act(async () => {
    action();
    await settle();
  });
const status = () => document.querySelector('[role=status]').textContent;
const cell = (name) => document.querySelector(`[aria-label="Enemy waters"] [aria-label^="${name},"]`);
const radio = (name) => screen.getByLabelText(name);
const charges = () =>
  [...document.querySelectorAll('[role=meter]')].map((meter) => Number(meter.getAttribute('aria-valuenow')));
const click = (element) => after(() => fireEvent.click(element));

async function type(...commands) {
  for (const value of commands) {
    const box = screen.getByLabelText('Command');
    fireEvent.change(box, { target: { value } });
    await after(() => fireEvent.submit(box.form));
  }
}

/** The computer makes these moves, and then misses along its last rows. Asked as the Admiral, it advises a torpedo. */
async function show(moves = [], options = {}) {
  const script = [...moves];
  let next = 99;
  world.platform.opponent.move = async ({ level }) =>
    level === 'admiral'
      ? { weapon: 'torpedo', at: at('J10'), heading: 'west' }
      : (script.shift() ?? { weapon: 'shell', at: next-- });
  await Promise.all([Sight.preload(), WeaponBar.preload()]);
  await startMatch({ store: matchStore('test'), shown: false, rules: RULES, ...options });
  render(<MatchScreen slot="test" />);
}

const load = () => type('J1', 'J2', 'J3');

it('loads a weapon with three misses, says so once, and refuses it before', async () => {
  await show();
  await click(radio('Sonar'));
  expect(status()).toContain('not loaded yet');
  expect(radio('Shell')).toBeChecked();
  await load();
  expect(charges()).toEqual([3, 3]);
  expect(status()).toContain('Choose a weapon: sonar counts');
  expect(world.sounds.filter((sound) => sound === 'loaded')).toHaveLength(1);
  await type('strike H4', 'I1', 'I2');
  expect(charges()[0]).toBe(3);
  expect(status()).toContain('A weapon is ready.');
  expect(status()).not.toContain('sonar counts');
});

it('tells every result of each weapon, and takes the shell back in hand', async () => {
  await show();
  await type('J1', 'J2', 'J3', 'J4', 'J5', 'J6');
  await click(radio('Sonar'));
  await click(cell('B8'));
  expect(status()).toContain('Sonar at B8 finds 8 ship squares.');
  expect(cell('B8').getAttribute('aria-label')).toBe('B8, unknown, sonar 8');
  expect(radio('Shell')).toBeChecked();
  await type('sonar B2');
  expect(status()).toContain('Attack before you use sonar again.');
  await type('torpedo', 'J7');
  expect(status()).toContain('Torpedo! Hit at B7.');
  expect(status()).toContain('Only water at J7, I7, H7, G7, F7, E7, D7 and C7.');
  expect(world.sounds).toEqual(expect.arrayContaining(['ping', 'torpedo']));
});

it('tells of the computer’s weapons', async () => {
  const misses = squares('J10 J9 J8').map((square) => ({ weapon: 'shell', at: square }));
  await show([...misses, { weapon: 'strike', at: at('B2') }]);
  await type('J1', 'J2', 'J3', 'J4');
  expect(status()).toContain('Air strike! Easy hit 5 of 5.');
  await click(screen.getByText('Log'));
  expect(screen.getByRole('dialog')).toHaveTextContent(
    'Air strike on B2: A1 hit, C1 hit, B2 hit, A3 hit, C3 hit',
  );
});

it('refuses an attack that reaches nothing, at no cost', async () => {
  await show();
  await load();
  await type('torpedo J1 south');
  await type('I1', 'I2', 'torpedo J1 south');
  expect(status()).toContain('no square that is still unknown');
  expect(charges()[0]).toBe(3);
  await click(cell('F6'));
  expect(status()).toContain('That square is an island.');
});

it('gives the charge back with Undo, and puts a hinted weapon in hand', async () => {
  changeSettings({ knowsPractice: true });
  await show();
  await load();
  await type('sonar E5', 'undo');
  expect([charges()[0], cell('E5').getAttribute('aria-label')]).toEqual([3, 'E5, unknown']);
  await type('hint');
  expect(status()).toContain('Best move: Torpedo from J10 heading west.');
  expect(radio('Torpedo')).toBeChecked();
});

it('spends no charge when the shot clock fires', async () => {
  changeSettings({ shotClock: 10 });
  await show();
  await load();
  await click(radio('Air strike'));
  await after(() => vi.advanceTimersByTime(10_200));
  const { moves } = matchStore('test').runner.view.game;
  expect(moves.filter(({ seat }) => seat === 0).map(({ weapon }) => weapon)).toEqual(Array(4).fill('shell'));
  expect(status()).toContain('Time ran out');
});

it('never leaves one player’s weapon in the other’s hand', async () => {
  await show([], { seats: [ANA, BEN], sideBySide: true });
  await type('J1', 'J1', 'J2', 'J2', 'J3', 'J3', 'strike');
  expect(radio('Air strike')).toBeChecked();
  await type('H4');
  expect(status()).toContain('Ana’s air strike on H4 missed.');
  expect(radio('Shell')).toBeChecked();
  expect(radio('Air strike')).toHaveAttribute('aria-disabled', 'false');
});

it('counts a torpedo as one shot on the result card', async () => {
  await show();
  await load();
  const rest = LOW_FLEET.flat().filter((square) => square !== at('E10'));
  await type('torpedo J10 west');
  for (const square of rest) await after(() => matchStore('test').runner.choose(square));
  expect(screen.getByText(/You sank the fleet in 17 shots/)).toBeVisible();
  expect(document.querySelector('.figures tbody tr')).toHaveTextContent('You1782%');
});

it('draws new islands for a rematch and for the next game, and docks the ships that would lie on them', async () => {
  const { archipelago } = PRESETS;
  changeSettings({ rules: archipelago });
  beginMatch('computer', { rules: archipelago, seats: [ANA, computer()] }, null);
  const { runner } = matchStore('computer');
  runner.resign(0);
  runner.rematch();
  const games = [archipelago, getSettings().rules, runner.view.match.rules];
  expect(games.map(presetOf)).toEqual(Array(3).fill('archipelago'));
  expect(new Set(games.map(({ islands }) => islands.join())).size).toBe(3);

  const draftUnder = (islands) =>
    createDraftStore('test', 0, { ...RULES, islands: squares(islands) }).getState();
  const { move } = draftUnder('A1');
  move(0, ship('A1 E1'));
  move(1, ship('A3 D3'));
  const placedUnder = (islands) =>
    draftUnder(islands)
      .draft.slice(0, 2)
      .map((placed) => placed.squares);
  expect(placedUnder('A1')).toEqual([ship('A1 E1'), ship('A3 D3')]);
  expect(placedUnder('B3')).toEqual([ship('A1 E1'), null]);
});
