import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import {
  appraise,
  appraiseTurn,
  fireEvent as fired,
  ownersEvent,
  PRESETS,
  replayOf,
  type Game,
} from '../../src/engine/internal.ts';
import { DAILY_RULES, dailyFleet, finishedHunt, saltFleet, seededRandom } from '../../src/engine/internal.ts';
import { parseDay } from '../../src/store/daily/days.ts';
import { connectPlatform } from '../../src/store/platform.ts';
import { formatReview } from '../../src/store/review/link.ts';
import { keepResult } from '../../src/store/saved/daily.ts';
import { ReviewScreen } from '../../src/ui/review/ReviewScreen.tsx';
import { applied } from '../support/arbitraries.ts';
import { battle, exchange, SECRET, square, STANDARD_FLEET } from '../support/boards.ts';
import { fakePlatform } from '../support/platform.ts';

const SEATS = [
  { kind: 'human', name: '<b>Ana</b>', title: 'captain' },
  { kind: 'remote', name: 'Rui', title: 'ensign' },
];
/** Ana's shots are I10, J9, J10 (wasted), A1, B1 and H8 (which passes over C1). */
const SHOTS = 'I10 E5 J9 F6 J10 J1 A1 B1 H8 D4'.split(' ');

let analyst;
beforeEach(() => {
  history.replaceState(null, '');
  analyst = {
    appraise: vi.fn(async (...position) => appraiseTurn(...position)),
    trialHunt: vi.fn(async (_, fleet, seed) => (fleet ? 50 : 30) + (seed % 2) * 2),
    stop: vi.fn(),
  };
  connectPlatform({ analyst: async () => analyst });
});

function resigned(played: Game, reveal = true): Game {
  let game = applied(played, { type: 'resign', seat: 0 });
  while (reveal && game.due) game = applied(game, ownersEvent(game, SECRET)!);
  return game;
}

const GAME = resigned(exchange(battle(), SHOTS));
const show = (game: Game) =>
  render(<ReviewScreen rest={formatReview({ replay: replayOf(game), seats: SEATS }, 250)} />);
const patiently = (check: () => void) => waitFor(check, { timeout: 60_000 });
const analysed = () => patiently(() => expect(document.querySelector('progress, [role=alert]')).toBeNull());
const status = () => document.querySelector('[role=status]');
const cell = (name: string) => document.querySelector(`[role=gridcell][aria-label^="${name},"]`)!;
const ring = () => document.querySelector('.better');
const press = (...keys: string[]) => keys.forEach((key) => fireEvent.keyDown(document.body, { key }));
const click = (text: string) => fireEvent.click(screen.getByText(text, { selector: 'button' }));

describe('the review', () => {
  test('opens on a verdict and the costliest shot, with one skill and no field of numbers', async () => {
    show(GAME);
    await analysed();
    expect(screen.getByText('Uneven shooting')).toBeVisible();
    expect(screen.getByText('Costliest habit: firing into tight spots (3 shots).')).toBeVisible();
    expect(screen.getAllByText('Take the lesson')[0]).toHaveAttribute('href', '#/campaign/3');
    expect(status()).toHaveTextContent(
      'Left the line of hits Costliest · Shot 6 of 6 The hits at A1 and B1 were in line, so the ship most likely ran on to C1.',
    );
    expect(document.querySelector('[data-mistake=left-line] rect')).not.toBeNull();
    expect(screen.getAllByText('Skill')).toHaveLength(1);
    expect(document.querySelector('.heat')).toBeNull();
    click('Rui');
    expect(status()).toHaveTextContent('Costliest · Shot 3 of 4');
    expect(screen.getByText('Too few shots to judge')).toBeVisible();
    expect(screen.queryByText(/^Costliest habit/)).toBeNull();
  });

  test('steps through either side, saying why each shot has its grade', async () => {
    show(GAME);
    await analysed();
    expect(screen.getAllByText(/^<b>Ana<\/b>/)).not.toHaveLength(0);
    press('Home');
    expect(status()).toHaveTextContent(
      /^Little room Shot 1 of 6 .* 12 ways there, and 28 at E5\. The shot missed\.$/,
    );
    fireEvent.click(screen.getByLabelText('Odds'));
    expect(cell('E5')).toHaveAccessibleName('E5, unknown, 18% chance, best shot');
    press('ArrowRight', 'ArrowRight');
    expect(status()).toHaveTextContent(
      'No ship fits here Shot 3 of 6 The gap at J10 is 1 square long, and the shortest ship that is left needs 2.',
    );
    press('ArrowRight');
    expect(status()).toHaveTextContent('The shot hit, against the odds.');
    expect(cell('A1')).toHaveAccessibleName(/^A1, unknown/);
    press('ArrowRight', 'n');
    expect(status()).toHaveTextContent('Shot 6 of 6');
    press('Home', 'f');
    expect(status()).toHaveTextContent('Best Shot 1 of 4 E5 had an 18% chance, and no square had more.');
    press('End', 'ArrowRight');
    expect(status()).toHaveTextContent(/^Final position 4 shots made 0 hits\. With even luck .* 0\.\d\.$/);
    expect(cell('A1')).toHaveAccessibleName('A1, Carrier');
    fireEvent.click(cell('J1'));
    expect(status()).toHaveTextContent('Shot 3 of 4');
    fireEvent.change(screen.getByLabelText('Position'), { target: { value: 1 } });
    expect(status()).toHaveTextContent('Shot 2 of 4');
  });

  test('keeps the odds back in Try again until the square is found or asked for', async () => {
    show(GAME);
    await analysed();
    click('Try again');
    expect(screen.getByText('Try again: 1 of 3')).toHaveFocus();
    expect(status()).toHaveTextContent('Shot 6 went to H8. Find a better square.');
    for (const [name, reply] of [
      ['A1', 'A1 is not open.'],
      ['H8', 'H8 was the shot in the game.'],
      ['E5', 'There is a better square'],
    ]) {
      fireEvent.click(cell(name));
      expect(status()).toHaveTextContent(reply);
    }
    expect(ring()).toBeNull();
    await userEvent.type(screen.getByLabelText('Command'), ' c 1{Enter}');
    expect(status()).toHaveTextContent(/^Found it! C1 had/);
    expect(screen.getByText('Next')).toHaveFocus();
    click('Next');
    expect(ring()).toBeNull();
    click('Show answer');
    expect(status()).toHaveTextContent('The gap at J10');
    expect(ring()).toHaveTextContent('19%');
    for (const name of ['Next', 'Show answer', 'Finish']) click(name);
    await patiently(() => expect(screen.getByText('Try again')).toHaveFocus());
  });

  test('keeps the exercise over a reload, and Back returns from it to the review', async () => {
    const { unmount } = show(GAME);
    await analysed();
    press('Home', 'ArrowRight');
    for (const name of ['Try again', 'Show answer', 'Next', 'Show answer']) click(name);
    unmount();
    show(GAME);
    expect(status()).toHaveTextContent('Grading the shots…');
    await analysed();
    expect(screen.getByText('Try again: 2 of 3')).toBeVisible();
    expect(status()).toHaveTextContent('The gap at J10');
    history.back();
    await patiently(() => expect(status()).toHaveTextContent('Shot 2 of 6'));
  });

  test('rates a fleet beside a known figure, or beside random fleets under custom rules', async () => {
    const { unmount } = show(GAME);
    await analysed();
    expect(document.querySelector('.review-placement')).toHaveTextContent(/Well hidden.*51 shots.*41 shots/);
    expect(analyst.trialHunt).toHaveBeenCalledWith(PRESETS.standard, STANDARD_FLEET, 0);
    unmount();
    show(resigned(battle({ touching: false })));
    await analysed();
    expect(document.querySelector('.review-placement')).toHaveTextContent(/51 shots.*31 shots/);
    expect(status()).toHaveTextContent('fired no shots.');
  });

  test('grades salvos against a fleet that was never revealed', async () => {
    show(resigned(exchange(battle({ turns: 'salvo' }), ['A1 A7 B7 J10']), false));
    await analysed();
    press('Home', 'k', 'k');
    expect(status()).toHaveTextContent(/Salvo 1, shot 3 of 4 .*B7 had .* sank the Destroyer/);
    expect(screen.getByText(/Rui’s fleet was never revealed/)).toBeVisible();
    expect(screen.getByText('There is no verified fleet to rate.')).toBeVisible();
  });

  test('gives no grade in a position that no fleet fits', async () => {
    analyst.appraise.mockResolvedValueOnce(null);
    show(GAME);
    await analysed();
    press('Home');
    expect(status()).toHaveTextContent('No fleet fits the answers given before I10');
  });

  test('works on the position in view first, and stops when it is left', async () => {
    const waiting = [];
    analyst.appraise.mockImplementation(
      (...request) => new Promise((resolve) => waiting.push(() => resolve(appraise(...request)))),
    );
    const { unmount } = show(GAME);
    await patiently(() => expect(waiting).toHaveLength(1));
    press('End', 'ArrowLeft');
    expect(status()).toHaveTextContent('Weighing up H8…');
    await act(async () => waiting[0]());
    expect(analyst.appraise.mock.lastCall[1].hits).toEqual([square('A1'), square('B1')]);
    await act(async () => waiting[1]());
    expect(status()).toHaveTextContent('Left the line');
    expect(document.querySelector('progress')!.value).toBeGreaterThan(0);
    unmount();
    await act(async () => waiting[2]());
    expect(analyst.stop).toHaveBeenCalled();
    expect(waiting).toHaveLength(3);
  });

  test('says when the worker fails, and resumes where it stopped', async () => {
    analyst.trialHunt.mockRejectedValueOnce(new Error('The worker stopped'));
    show(GAME);
    await patiently(() =>
      expect(document.querySelector('[role=alert]')).toHaveTextContent('The analysis stopped'),
    );
    click('Resume analysis');
    await analysed();
    expect(screen.getByText('This fleet')).toBeVisible();
    expect(analyst.appraise).toHaveBeenCalledTimes(SHOTS.length);
  });

  describe('of a hunt with weapons and islands', () => {
    const MOVES = ['J10', 'J8', 'J6', 'H10', 'H8', 'F10'].map((name) => ({
      weapon: 'shell',
      at: square(name),
    }));
    const hunt = [
      ...MOVES,
      { weapon: 'sonar', at: square('A1') },
      { weapon: 'torpedo', at: square('J3'), heading: 'west' },
    ].reduce(
      (game, move) => {
        const aimed = applied(game, fired(0, move));
        return applied(aimed, ownersEvent(aimed, SECRET));
      },
      battle({ turns: 'solo', weapons: true, islands: [square('F6')] }),
    );

    test('takes each weapon as one move, and says why it has its grade', async () => {
      show(resigned(hunt));
      await analysed();
      expect(cell('F6')).toHaveAccessibleName('F6, island');
      press('End', 'ArrowLeft', 'ArrowLeft');
      expect(status()).toHaveTextContent(
        /^Charge poorly spent .*Move 7 of 8 Sonar at A1 looked at 4 open squares\. It read 2\. .* was better/,
      );
      press('ArrowRight');
      expect(status()).toHaveTextContent(
        /Torpedo from J3 heading west: \d+% to hit, across 10 open squares\. The attack made 1 hit\./,
      );
      await patiently(() => expect(cell('A1')).toHaveAccessibleName(/sonar 2$/));
      expect(screen.getByLabelText(/^8\. Torpedo from J3 heading west, hit/)).toBeVisible();
      press('End');
      expect(status()).toHaveTextContent('7 shots made 1 hit.');
      expect(screen.getByText(/no memory and no weapons/)).toBeVisible();
    });

    test('takes a weapon as the answer in Try again', async () => {
      show(resigned(hunt));
      await analysed();
      click('Try again');
      expect(status()).toHaveTextContent('Find a better move, with any weapon that is ready.');
      const type = (text) =>
        userEvent.type(screen.getByLabelText('Command'), `{Control>}a{/Control}${text}{Enter}`);
      await type('torpedo E5');
      expect(status()).toHaveTextContent(/edge/);
      await type('strike J1');
      expect(status()).toHaveTextContent('Air strike on J1: there is a better move.');
      click('Show answer');
      const [, answer] = status().textContent.match(/\. ([^.]+) was better/);
      click('Back to review');
      await patiently(() => click('Try again'));
      await type(answer);
      expect(status()).toHaveTextContent(`Found it! ${answer}`);
    });
  });

  describe('of a Daily', () => {
    const DAY = parseDay('2026-12-25');
    const daily = (day) => finishedHunt(DAILY_RULES, saltFleet(dailyFleet(day), seededRandom(1)), [0, 1]);
    beforeEach(() => {
      vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-25T12:00') });
      fakePlatform({ analyst: async () => analyst });
      return () => vi.useRealTimers();
    });

    test('hides today’s fleet from one who has yet to play, and warns one who shares it', () => {
      show(daily(DAY));
      expect(document.querySelector('[role=grid]')).toBeNull();
      expect(screen.getByText('Play the Daily first')).toHaveAttribute('href', '#/daily/2026-12-25');
      click('Show it anyway');
      click('Share replay');
      expect(screen.getByText(/gives away today’s Daily fleet/)).toBeVisible();
    });

    test('opens at once after the day’s try, and spoils nothing two days on', () => {
      keepResult(DAY, { run: [], par: 40, zone: 0 });
      const { unmount } = show(daily(DAY));
      expect(screen.getByText('Review')).toBeVisible();
      unmount();
      show(daily(DAY - 2));
      click('Share replay');
      expect(screen.queryByText(/gives away/)).toBeNull();
    });
  });

  test('says what to do when there is no game', () => {
    render(<ReviewScreen rest="" />);
    expect(screen.getByRole('heading')).toHaveTextContent('No game to review');
  });
});
