import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { FORMATS } from '../../../src/app/formats.ts';
import { hidingHabit, PRESETS } from '../../../src/engine/internal.ts';
import { archiveMatch } from '../../../src/store/records/filing.ts';
import { memoryOf, rememberFleet } from '../../../src/store/saved/memories.ts';
import { keepSkill } from '../../../src/store/saved/skills.ts';
import { changeSettings } from '../../../src/store/saved/settings.ts';
import { RecordsScreen } from '../../../src/ui/records/RecordsScreen.tsx';
import { useView } from '../../../src/ui/records/view.ts';
import { openReview } from '../../../src/ui/kit/review-address.ts';
import { STANDARD_FLEET } from '../../support/boards.ts';
import { newDevice } from '../../support/device.ts';
import { computer, finished, friend, NEW_YEAR, person } from '../../support/records.ts';

vi.mock('../../../src/ui/kit/review-address.ts', () => ({ openReview: vi.fn<typeof openReview>() }));

let database, platform;
beforeEach(async () => {
  ({ database, platform } = await newDevice());
  useView.setState(useView.getInitialState());
});

async function show(...matches) {
  for (const match of matches) await archiveMatch(match);
  render(<RecordsScreen loadFormats={async () => FORMATS} />);
  await screen.findByText('Records');
}

const rowsOf = (name) =>
  [...screen.getByLabelText(name, { selector: 'table' }).tBodies[0].rows].map((row) =>
    [...row.cells].map((cell) => cell.textContent).join('|'),
  );
const tile = (name) => screen.getByText(name, { selector: 'dt' }).nextSibling.textContent.trim();
const pastGames = () => [...document.querySelectorAll('.records-games li')];
const choose = (label, option) =>
  fireEvent.change(screen.getByLabelText(label), {
    target: { value: screen.getByText(option, { selector: 'option' }).value },
  });

test('the empty page invites a game, and fills by itself when one is filed', async () => {
  await show();
  expect(screen.getByText('Play a game')).toHaveAttribute('href', '#/');
  await act(() => archiveMatch(finished({ seats: [person(''), computer('easy')] })));
  expect(await screen.findByText('Won against Easy')).toBeVisible();
  expect(screen.getByLabelText('Player')).toHaveDisplayValue('Unnamed player');
});

test('each player has tallies, streaks, bests and a chart, under all rules or one set', async () => {
  changeSettings({ names: ['ANA', ''] });
  await show(
    finished({ misses: 6, seats: [person('Ana'), computer('hard')], startedAt: NEW_YEAR }),
    finished({ resigned: true, seats: [person('Ana'), friend('Carmen')] }),
    finished({ rules: PRESETS.classic, misses: 1 }),
    finished({ winner: 1, seats: [person('Ana'), computer('admiral')] }),
    finished({
      rules: PRESETS.classic,
      seats: [person('<img src=x>'), computer('easy')],
      startedAt: NEW_YEAR,
    }),
  );
  expect(['Wins', 'Current streak', 'Longest streak', 'Highest level beaten'].map(tile)).toEqual([
    '3 75% of 4 games',
    '1 loss',
    '3 wins',
    'Hard',
  ]);
  expect(rowsOf('By opponent')).toEqual(['Easy|0|0', 'Normal|1|0', 'Hard|1|0', 'Admiral|0|1', 'Online|1|0']);
  expect(rowsOf('By rule set')).toEqual(['Standard|2|1|20', 'Classic|1|0|18']);
  expect(rowsOf('Fewest shots to win')).toEqual([
    'Standard|20|Ana|1 Jan 2026',
    'Classic|17|<img src=x>|1 Jan 2026',
  ]);
  expect(
    screen.getByLabelText(/^Chart of the shots fired in 3 games.*20 shots at first and 18/),
  ).toBeVisible();
  expect(rowsOf('Shots over time')).toHaveLength(3);
  expect(pastGames()[2]).toHaveTextContent(/Won against Carmen, online.*Standard · 0 shots · by resignation/);

  choose('Rules', 'Classic');
  expect(rowsOf('By opponent')).toEqual(['Easy|0|0', 'Normal|1|0', 'Hard|0|0', 'Admiral|0|0']);
  choose('Player', '<img src=x>');
  expect(tile('Highest level beaten')).toBe('Easy');
});

/** Every open square is as good as any other, so any game has a skill of 100. */
const evenOdds = async () => ({ odds: Array(100).fill(0.1), exact: true, best: [0], merits: null });

test('skill is charted from what was kept, and a game that has none is graded once', async () => {
  const appraise = vi.fn(evenOdds);
  platform.analyst = async () => ({ appraise });
  const [kept, ungraded] = [finished(), finished({ misses: 2 })];
  keepSkill(kept.id, 0, 40);
  await show(kept, ungraded, finished({ resigned: true }));
  expect(await screen.findByLabelText(/^Chart of skill.* 40 at first and 100 most/)).toBeVisible();
  expect(rowsOf('Skill over time')).toHaveLength(2);
  expect(appraise).toHaveBeenCalledTimes(16);
  expect(screen.queryByText(/^Grading/)).toBeNull();
});

test('a failure to grade is named', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  platform.analyst = () => Promise.reject(new Error('No worker'));
  await show(finished());
  expect(await screen.findByText(/^1 game could not be graded/)).toBeVisible();
});

test.each([
  [2, 'It is not sure of any habit so far.'],
  [4, 'You use the same layouts again.'],
])(
  'after %i games the Admiral shows where a player hides, and can be made to forget',
  async (games, sentence) => {
    platform.analyst = async () => ({
      appraise: evenOdds,
      hidingHabit: async (memory) => hidingHabit(memory),
    });
    for (let game = 0; game < games; game++) rememberFleet('ana', PRESETS.standard, STANDARD_FLEET);
    await show(finished());
    expect(await screen.findByText(sentence)).toBeVisible();
    expect(screen.getByLabelText(`E1, a ship in ${games} of ${games} games`)).toBeVisible();
    fireEvent.click(screen.getByText('Make it forget'));
    expect([screen.queryByLabelText('Where you hide'), memoryOf('Ana').fleets]).toEqual([null, []]);
  },
);

test('the Admiral’s notes show to a player who has fought only missions', async () => {
  platform.analyst = async () => ({ hidingHabit: async () => null });
  rememberFleet('', PRESETS.standard, STANDARD_FLEET);
  await show();
  expect(await screen.findByText('It is not sure of any habit so far.')).toBeVisible();
});

test('past games come ten to a page, latest first, and each opens its review', async () => {
  const matches = Array.from({ length: 12 }, () => finished({ resigned: true }));
  await show(...matches);
  expect(pastGames()).toHaveLength(10);
  fireEvent.click(screen.getByLabelText('Older'));
  expect(screen.getByText('11 to 12 of 12')).toBeVisible();
  expect(screen.getByLabelText('Older')).toHaveAttribute('aria-disabled', 'true');
  fireEvent.click(within(pastGames()[1]).getByText('Review'));
  await waitFor(() => expect(openReview).toHaveBeenCalledWith(matches[0]));
});

test('a game found damaged at its review is named as such, even if it was the only one', async () => {
  const match = finished();
  await show(match);
  database.values.set(`game.${match.id}`, 'torn');
  fireEvent.click(screen.getByText('Review'));
  expect(await screen.findByText(/1 stored game cannot be read.*not been deleted/)).toBeVisible();
});

test('blocked storage is explained', async () => {
  database.refuses = 'all';
  await show();
  expect(screen.getByText(/blocking the storage/)).toBeVisible();
});

test('a file just over the limit is refused with its size', async () => {
  await show();
  fireEvent.change(screen.getByLabelText('Backup file'), { target: { files: [{ size: 50 * 2 ** 20 + 1 }] } });
  expect(await screen.findByText(/This file is 50.1 MB.* 50 MB\. Nothing was imported/)).toHaveRole('status');
});
