import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../src/engine/internal.ts';
import { useAttention } from '../../src/store/attention.ts';
import { matchStore } from '../../src/store/match-store.ts';
import { getSettings } from '../../src/store/saved/settings.ts';
import { MatchScreen } from '../../src/ui/battle/MatchScreen.tsx';
import { ANA, at, BEN, computer, fire, LOW_FLEET, startMatch, TOP_FLEET } from '../support/matches.ts';
import { fakePlatform, settle } from '../support/platform.ts';
import { fakeDatabase } from '../support/records.ts';

/** Every square has one chance in four, so that skill is 100 and luck is easy to count. */
const EVEN_ODDS = { odds: Array(100).fill(0.25), exact: true, best: [0], merits: null };
const ENEMY_SQUARES = LOW_FLEET.flat();

let world, appraise;
let games = 0;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  appraise = vi.fn(async () => EVEN_ODDS);
  const database = fakeDatabase();
  world = fakePlatform({ analyst: async () => ({ appraise }), database: async () => database });
});

const runner = () => matchStore('test').runner;
const after = (action) =>
  act(async () => {
    await action();
    await settle();
  });
const shoot = (...squares) => after(() => fire(runner(), ...squares));

async function show(options = {}, computerShots = ['J10', 'J9']) {
  const script = computerShots.map((square) => (typeof square === 'string' ? at(square) : square));
  world.platform.opponent.aim = async () => script.splice(0, 1);
  // A match of its own, since the appraisals of the latest are kept.
  await startMatch({ store: matchStore('test'), shown: false, random: seededRandom(++games), ...options });
  await after(() => render(<MatchScreen slot="test" />));
}

const card = () => document.querySelector('.result-card');
const buttons = () => [...card().querySelectorAll('.result-actions > *')].map((one) => one.textContent);
const rows = () =>
  [...card().querySelectorAll('tbody tr')].map((row) => [...row.cells].map((cell) => cell.textContent));

it('tells a victory, and leads to the next level', async () => {
  await show({ seats: [ANA, computer('hard')] }, ['A1', 'J10']);
  await shoot('J1', 'A7', ...ENEMY_SQUARES.filter((square) => square !== at('A7')));
  expect(screen.getByText('Victory!')).toHaveFocus();
  expect(card()).toHaveTextContent('You sank the fleet in 15 shots.');
  expect(rows()).toEqual([
    ['You', '15', '93%', '100', '+10.3'],
    ['Hard', '2', '50%', '100', '+0.5'],
  ]);
  expect(card()).toHaveTextContent('You took the lead for good at shot 3, by finding the Carrier.');
  expect(screen.getByLabelText(/^The race of hits/)).toHaveAccessibleName(
    'The race of hits. Halfway: You (5), Hard (1). At the end: You (14), Hard (1).',
  );
  expect(card()).toHaveTextContent('Fair play: enemy fleet verified, all answers true.');
  expect(await screen.findByText('First win under these rules')).toBeVisible();
  expect(buttons()).toEqual(['Take on the Admiral', 'Rematch', 'Review', 'Share', 'New game']);
  await after(() => fireEvent.click(screen.getByText('Take on the Admiral')));
  expect([getSettings().level, runner().view]).toEqual(['admiral', null]);
});

it('is kind in defeat, and leads to the review', async () => {
  await show({}, TOP_FLEET.flat());
  await shoot(...ENEMY_SQUARES.slice(2), 'J1');
  expect(card()).toHaveTextContent('Easy won in 14 shots. You were only 2 hits from winning.');
  expect(buttons()).toEqual(['Review', 'Rematch', 'Share', 'New game']);
});

it.each([
  ['a win over the Admiral', { seats: [ANA, computer('admiral')] }, () => shoot(...ENEMY_SQUARES)],
  [
    'a win with a hint',
    {},
    async () => {
      await after(() => runner().toggleHint());
      await shoot(...ENEMY_SQUARES);
    },
  ],
  ['a game of two players', { seats: [ANA, BEN], sideBySide: true }, () => shoot(...ENEMY_SQUARES)],
  ['a resignation before any shot', {}, () => after(() => runner().resign(0))],
])('leads to a rematch after %s', async (_, options, play) => {
  await show(options);
  await play();
  expect(buttons()).toEqual(['Rematch', 'Review', 'Share', 'New game']);
});

describe('grading during play', () => {
  it('asks once for each position, with public facts only, and leaves one for the end', async () => {
    await show();
    await shoot('J1', ...ENEMY_SQUARES.slice(0, -1));
    // Fifteen shots, but both sides' first were fired at an empty chart.
    expect(appraise).toHaveBeenCalledTimes(14);
    const empty = { misses: [], hits: [], sunk: [] };
    expect(appraise.mock.calls[0]).toEqual([runner().view.game.rules, empty, 1, undefined]);
    await shoot(ENEMY_SQUARES.at(-1));
    cleanup();
    await after(() => render(<MatchScreen slot="test" />));
    expect(appraise).toHaveBeenCalledTimes(15);
    expect(rows()[0]).toEqual(['You', '15', '93%', '100', '+10.3']);
  });

  it('follows Undo', async () => {
    await show();
    await shoot('A7', 'J1');
    await after(() => runner().undo());
    await shoot('B7');
    await after(() => runner().resign(0));
    expect(rows()[0]).toEqual(['You', '2', '100%', '100', '+1.5']);
  });

  it('waits for the computer’s shot', async () => {
    await show();
    let answer;
    world.platform.opponent.aim = () => new Promise((resolve) => (answer = resolve));
    await shoot('J1');
    expect(appraise).not.toHaveBeenCalled();
    await after(() => answer([at('J10')]));
    expect(appraise).toHaveBeenCalled();
  });

  it('rests in a hidden tab, and catches up afterwards', async () => {
    await show();
    await after(() => useAttention.setState({ hidden: true }));
    await shoot(...ENEMY_SQUARES);
    expect(appraise).not.toHaveBeenCalled();
    expect(rows()[0][3]).toBe('…being worked out');
    await after(() => useAttention.setState({ hidden: false }));
    expect(rows()[0][3]).toBe('100');
  });

  it('tries a failed worker once more at the end, and then says so', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    appraise.mockRejectedValue(new Error('The worker could not be loaded'));
    await show();
    await shoot(...ENEMY_SQUARES);
    expect(appraise).toHaveBeenCalledTimes(2);
    expect(rows()[0]).toEqual(['You', '14', '100%', '–could not be worked out', '–could not be worked out']);
  });
});
