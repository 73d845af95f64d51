import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { PRESETS } from '../../src/engine/internal.ts';
import { battleText } from '../../src/i18n/en/battle.ts';
import { customRulesText } from '../../src/i18n/en/menu.ts';
import { changeSettings } from '../../src/store/saved/settings.ts';
import { useDialogs } from '../../src/ui/kit/menu-state.ts';
import { LocalScreen } from '../../src/ui/modes/LocalScreen.tsx';
import { ComputerScreen } from '../../src/ui/modes/ComputerScreen.tsx';
import { rememberFleet } from '../../src/store/saved/memories.ts';
import { matchStore } from '../../src/store/match-store.ts';
import { ErrorBoundary } from '../../src/app/ErrorBoundary.tsx';
import { Crash } from '../../src/ui/kit/Message.tsx';
import { MatchScreen } from '../../src/ui/battle/MatchScreen.tsx';
import { ship } from '../support/boards.ts';
import { ANA, at, BEN, computer, LOW_FLEET, startMatch, TOP_FLEET } from '../support/matches.ts';
import { fakePlatform, settle } from '../support/platform.ts';

vi.mock('../../src/store/records/filing.ts', () => ({ archiveMatch: async () => {} }));

let world;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  world = fakePlatform();
});

async function show(options = {}, computerShots = ['J10', 'J9', 'J8']) {
  const script = computerShots.map(at);
  world.platform.opponent.aim = async ({ count }) => script.splice(0, count);
  await startMatch({ store: matchStore('test'), shown: false, ...options });
  render(<MatchScreen slot="test" />);
}

const status = () => document.querySelector('[role=status]').textContent;
const cell = (board, name) => document.querySelector(`[aria-label="${board}"] [aria-label^="${name},"]`);
const after = (action) =>
  act(async () => {
    action();
    await settle();
  });

async function shoot(...names) {
  for (const name of names) await after(() => fireEvent.click(cell('Enemy waters', name)));
}

async function type(text) {
  const box = screen.getByLabelText('Command');
  fireEvent.change(box, { target: { value: text } });
  await after(() => fireEvent.submit(box.form));
  return box;
}

const press = (name) => after(() => fireEvent.click(screen.getByText(name)));
const confirm = (name) => after(() => fireEvent.click(within(screen.getByRole('dialog')).getByText(name)));
const runner = () => matchStore('test').runner;
const shownStatus = () =>
  [...document.querySelectorAll('[role=status] > :not(.visually-hidden)')]
    .map((part) => part.textContent)
    .join(' ');

it('names every kind of square', async () => {
  await show({}, ['A1', 'J10']);
  await shoot('A7', 'B7', 'A10', 'J1');
  const names = (board, squares) => squares.map((name) => cell(board, name).getAttribute('aria-label'));
  expect(names('Enemy waters', ['A7', 'A10', 'J1', 'B10'])).toEqual([
    'A7, sunk Destroyer',
    'A10, hit',
    'J1, miss',
    'B10, unknown',
  ]);
  expect(names('Your waters', ['A1', 'B1', 'J10', 'J1'])).toEqual([
    'A1, Carrier, hit',
    'B1, Carrier',
    'J10, miss',
    'J1, water',
  ]);
});

it('tells a screen reader every result, however fast they came', async () => {
  await show({}, ['A4', 'B4', 'J10']);
  await shoot('J1');
  expect(status()).toMatch(
    /^Miss at J1\. \w+ hit your Destroyer at A4\. \w+ sank your Destroyer at B4\. \w+ missed at J10\. Your turn\./,
  );
});

it('draws the same page for two enemy fleets with the same results', async () => {
  const pages = [];
  for (const enemy of [LOW_FLEET, ['F1 F5', 'G1 G4', 'A10 C10', 'H1 H2'].map((ends) => ship(ends))]) {
    await show({ fleets: [TOP_FLEET, enemy] });
    await shoot('A10', 'B10', 'J5');
    pages.push(document.body.innerHTML);
    cleanup();
  }
  expect(pages[0]).toContain('B10, hit');
  expect(pages[0]).toBe(pages[1]);
});

it('gives a gentle notice for a square already fired at, and gives it again', async () => {
  await show();
  await shoot('A10', 'A10');
  const first = screen.getByText(/already fired/);
  await shoot('A10');
  expect(screen.getByText(/already fired/)).not.toBe(first);
});

it('fires from the Command box, and keeps a refused command', async () => {
  await show();
  expect(await type(' 10a ')).toHaveValue('');
  expect(status()).toContain('Hit at A10.');
  expect(await type('K1')).toHaveValue('K1');
  expect(status()).toContain('There is no column K');
  expect(await type('B1 B2')).toHaveValue('B1 B2');
  expect(status()).toContain('You have 1 shot this turn.');
});

it.each([
  ['last', /Miss at J1\. \w+ missed at J10\.$/],
  [
    'ships',
    /has afloat: Carrier, Battleship and Cruiser\. You have afloat: Carrier, Battleship, Cruiser and Destroyer\.$/,
  ],
  ['row 7', /A7 sunk Destroyer\. B7 sunk Destroyer\. C7 unknown\./],
  ['my column a', /A1 Carrier\. A2 Battleship\. A3 Cruiser\. A4 Destroyer\. A5 water\./],
])('answers “%s”', async (question, answer) => {
  await show();
  await shoot('A7', 'B7', 'J1');
  await type(question);
  expect(document.querySelector('.battle-remark').textContent).toMatch(answer);
});

it('marks the water round a wreck where ships may not touch, and spares a shot at it', async () => {
  const fleet = [ship('A1 B1'), ship('E5')];
  await show({ rules: { ...PRESETS.seaBattle, lengths: [2, 1] }, fleets: [fleet, fleet] });
  await shoot('E5', 'F6');
  expect(cell('Enemy waters', 'F6')).toHaveAccessibleName('F6, water');
  expect(status()).toContain('next to a wreck');
});

it('shows a hint with the best square marked, and counts the game as practice', async () => {
  await show();
  await shoot('A10', 'B10');
  await type('row 5');
  await type('h');
  await confirm('Hint');
  await after(() => {});
  expect(cell('Enemy waters', 'C10').getAttribute('aria-label')).toMatch(
    /^C10, unknown, \d+% chance, best shot$/,
  );
  expect(screen.getByText('Practice')).toBeInTheDocument();
  expect(status()).toContain('Best shot: C10');
});

it('resigns for the player who asked, though the turn passes while the question is up', async () => {
  await show({ seats: [ANA, BEN], sideBySide: true });
  await after(() => fireEvent.click(screen.getByText('Resign')));
  await after(() => matchStore('test').runner.fire([at('J1')]));
  expect(matchStore('test').runner.view.viewer).toBe(1);
  const question = screen.getByRole('dialog', { name: /Ana, resign/ });
  await after(() => fireEvent.click(within(question).getByText('Resign')));
  expect(status()).toContain('Ana resigned');
});

it('has no board behind the curtain', async () => {
  await show({ seats: [ANA, BEN] });
  expect(document.querySelector('[role=grid]')).toBeNull();
  await after(() => fireEvent.click(screen.getByText('Ready')));
  expect(within(screen.getByLabelText('Your waters')).getByLabelText('A1, Carrier')).toBeInTheDocument();
});

it('shows a name as text', async () => {
  await show({ seats: [{ kind: 'human', name: '<img src=x onerror=alert(1)>' }, computer()] });
  expect(document.querySelector('img')).toBeNull();
  expect(document.querySelector('.own h2').textContent).toContain('<img src=x onerror=alert');
});

it('offers a way back from a screen that breaks', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Broken = () => {
    throw new Error('Broken');
  };
  render(
    <ErrorBoundary fallback={<Crash />}>
      <Broken />
    </ErrorBoundary>,
  );
  expect(screen.getByRole('button', { name: 'Reload' })).toBeInTheDocument();
  expect(screen.getByRole('link')).toHaveAttribute('href', '#/menu');
});

it.each(['Hint', 'Undo'])(
  'says before the first %s that the game will not count, and says it once',
  async (aid) => {
    await show();
    await shoot('A10');
    await press(aid);
    expect(screen.getByRole('dialog')).toHaveTextContent('does not count in Records');
    await confirm('Keep playing');
    expect(runner().view.match.practice).toBe(false);
    await press(aid);
    await confirm(aid);
    expect(runner().view.match.practice).toBe(true);

    cleanup();
    await show();
    await shoot('A10');
    await press(aid);
    expect(runner().view.match.practice).toBe(true);
  },
);

it.each([
  [{ key: 'h', code: 'KeyH' }, 'types'],
  [{ key: 'F', code: 'KeyF' }, 'types'],
  [{ key: 'р', code: 'KeyR' }, 'types'],
  [{ key: 'u', code: 'KeyU' }, 'undoes'],
  [{ key: 'г', code: 'KeyU' }, 'undoes'],
  [{ key: '↓', code: 'KeyU' }, 'does nothing'],
  [{ key: 'u', code: 'KeyU', ctrlKey: true, altKey: true }, 'does nothing'],
  [{ key: 'u', code: 'KeyU', isComposing: true }, 'does nothing'],
])('on the grid, %o %s', async (key, result) => {
  await show();
  await after(() => fireEvent.keyDown(document.activeElement, key));
  expect(document.activeElement === screen.getByLabelText('Command')).toBe(result === 'types');
  expect(status().includes('no shot to take back')).toBe(result === 'undoes');
});

it('fires a marked salvo with F and Enter', async () => {
  await show({ rules: { ...PRESETS.standard, turns: 'salvo' } }, ['J10', 'J9', 'J8', 'J7']);
  await shoot('J1', 'J2', 'J3', 'J4');
  await type('F');
  expect(cell('Enemy waters', 'J4')).toHaveAccessibleName('J4, miss');
});

it('shows the whole of a turn that was played at instant speed', async () => {
  changeSettings({ speed: 'instant' });
  await show({}, ['A4', 'B4', 'J10']);
  await shoot('J1');
  expect(shownStatus()).toMatch(
    /^\w+ hit your Destroyer at A4\. \w+ sank your Destroyer at B4\. \w+ missed at J10\./,
  );
});

it('tells the one whose time ran out, and not the next player', async () => {
  changeSettings({ shotClock: 10 });
  await show({ seats: [ANA, BEN] });
  await press('Ready');
  await after(() => vi.advanceTimersByTime(10_000));
  expect(status()).toMatch(/Time ran out for Ana/);
  await press('Ready');
  expect(status()).not.toContain('Time ran out');
});

it('puts the right article before a figure', () => {
  const hinted = (share) => battleText.english.hinted('E5', share, true).split(', ')[1];
  expect([0.08, 0.11, 0.18, 0.19, 0.85, 1].map(hinted).join(' ')).toBe(
    'an 8% chance. an 11% chance. an 18% chance. a 19% chance. an 85% chance. a 100% chance.',
  );
  expect(customRulesText.english.noArrangement(8, true)).toContain('an 8×8 board');
});

it('tells the menu what New game would lose, from a placed fleet to a series', async () => {
  const loss = () => useDialogs.getState().game.loss?.detail;
  await show({ seats: [ANA, BEN], fleets: [TOP_FLEET, null] });
  expect(loss()).toBe('The fleet that is already placed will be thrown away.');
  await press('Ready');
  await press('Start battle');
  expect(loss()).toBe('The battle in progress will be thrown away.');
  await after(() => runner().resign(1));
  expect(loss()).toBeUndefined();
  await press('Rematch');
  expect(loss()).toBe('The series, which stands at 1–0, will end.');
  for (const name of ['Ready', 'Start battle', 'Ready', 'Start battle']) await press(name);
  await after(() => runner().resign(1));
  await press('New game');
  expect(useDialogs.getState().open).toBe('start-over');
  expect(loss()).toBe('The series, which stands at 2–0, will end.');
});

it('leaves a spectator’s tools and focus alone from game to game, and asks before the tally goes', async () => {
  await show({ seats: [computer(), computer()], shown: false }, []);
  await press('Pause');
  const play = screen.getByText('Play').closest('button');
  const tools = play.parentElement.innerHTML;
  play.focus();
  await after(() => runner().resign(0));
  expect(play.parentElement.innerHTML).toBe(tools);
  await press('Rematch');
  expect(play).toHaveFocus();
  expect(useDialogs.getState().game.loss.detail).toContain('0–1');
});

it('offers a new layout for a rematch against the Admiral, and asks before the old one is used', async () => {
  await show({ seats: [ANA, computer('admiral')], fleets: [null, LOW_FLEET] });
  for (const ends of ['A1 E1', 'A2 D2', 'A3 C3', 'A4 B4']) await type(ends);
  await press('Start battle');
  await after(() => runner().resign(0));
  await press('Rematch');
  expect(screen.getByText('All placed')).toBeInTheDocument();
  expect(screen.queryByLabelText('Carrier, A1 to E1')).toBeNull();
  await press('Bring it back');
  await press('Start battle');
  await confirm('Change it');
  expect(runner().view.placing).toBe(true);
  await press('Start battle');
  await confirm('Use it anyway');
  expect(runner().view.fleets[0]).toEqual(TOP_FLEET);
});

it('asks about a layout that the Admiral has seen in a new game too', async () => {
  changeSettings({ level: 'admiral', names: ['Ana', ''] });
  for (const fleet of [TOP_FLEET, LOW_FLEET]) rememberFleet('ana', PRESETS.standard, fleet);
  render(<ComputerScreen />);
  for (const ends of ['A4 B4', 'A1 E1', 'A2 D2', 'A3 C3']) await type(ends);
  await press('Start battle');
  expect(screen.getByRole('dialog')).toHaveTextContent('the Admiral has seen');
});

it('asks two players of one name for different names', async () => {
  changeSettings({ names: ['Cy', ' cy'] });
  render(<LocalScreen />);
  await press('Start battle');
  const second = screen.getByLabelText('Second player’s name');
  expect(second).toHaveFocus();
  expect(second).toHaveAccessibleDescription(/different names/);
  expect(matchStore('local').runner.view).toBeNull();
});
