import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { PRESETS } from '../../src/engine/internal.ts';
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
    /has afloat: Carrier, Battleship and Cruiser\. \w+ Ana has afloat: Carrier, Battleship, Cruiser and Destroyer\.$/,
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
  await after(() => fireEvent.keyDown(document.body, { key: 'h' }));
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
