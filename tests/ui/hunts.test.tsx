import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dailyFleet, formatChallenge, formatScore, PRESETS, soloRules } from '../../src/engine/internal.ts';
import { gameOf } from '../../src/match/match.ts';
import { useAttention } from '../../src/store/attention.ts';
import { challengeQuarry } from '../../src/store/challenges.ts';
import { formatDay, parseDay } from '../../src/store/daily/days.ts';
import { dailyQuarry } from '../../src/store/daily/tries.ts';
import { createDraftStore } from '../../src/store/saved/drafts.ts';
import { ChallengeScreen } from '../../src/ui/challenge/ChallengeScreen.tsx';
import { DailyScreen } from '../../src/ui/daily/DailyScreen.tsx';
import { useAddress } from '../../src/ui/kit/address.ts';
import { STANDARD_FLEET } from '../support/boards.ts';
import { hunt } from '../support/hunts.ts';
import { fakePlatform } from '../support/platform.ts';

// Every replay of a saved match goes through `gameOf`.
vi.mock('../../src/match/match.ts', async (original) => {
  const module = await original();
  return { ...module, gameOf: vi.fn(module.gameOf) };
});
vi.mock('../../src/store/records/filing.ts', async (original) => ({
  ...(await original()),
  archiveMatch: async () => {},
}));

const DAY = parseDay('2026-12-25');
const CHALLENGE = { rules: soloRules(PRESETS.standard), fleet: STANDARD_FLEET, hider: 'Ana' };
const never = () => new Promise(() => {});
const newDevice = () => fakePlatform({ opponent: { aim: never, odds: never } });
const click = (name) => fireEvent.click(screen.getByText(name, { selector: 'button, a, button *' }));

function setDay(day) {
  vi.setSystemTime(`${formatDay(day)}T12:00`);
  act(() => useAttention.setState({ hidden: false }));
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  newDevice();
  setDay(DAY);
  history.replaceState(null, '', '#/');
});
afterEach(() => vi.useRealTimers());

/** What showing the screen costs on a device that has a hunt under way in each of these slots. */
async function costOf(element, slots) {
  const { texts, platform } = newDevice();
  const quarry = challengeQuarry(CHALLENGE);
  await hunt(quarry, [99, 98]);
  for (const slot of slots)
    texts.set(`battleship.match.${slot}`, texts.get(`battleship.match.${quarry.slot}`));
  const get = vi.spyOn(platform.storage, 'get');
  gameOf.mockClear();
  render(element);
  const cost = {
    replays: gameOf.mock.calls.length,
    reads: get.mock.calls.filter(([key]) => slots.includes(key.replace('battleship.match.', ''))).length,
  };
  cleanup();
  return cost;
}

describe('challenges', () => {
  const others = (count) => Array.from({ length: count }, (_, index) => `challenge.${index}`);

  test('one opens without reading any other', async () => {
    const link = <ChallengeScreen rest={formatChallenge(CHALLENGE)} />;
    const few = await costOf(link, others(5));
    expect(await costOf(link, others(500))).toEqual({ replays: few.replays, reads: 0 });
  });

  test('those under way are listed without a replay', async () => {
    expect(await costOf(<ChallengeScreen rest="" />, others(50))).toEqual({ replays: 0, reads: 50 });
  });

  test('a score says when the Admiral’s could not be worked out', async () => {
    fakePlatform({ opponent: { aim: async () => [] } });
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    render(<ChallengeScreen rest={formatScore({ ...CHALLENGE, hunter: 'Rui', shots: [] })} />);
    expect(await screen.findByText(/could not be worked out/, {}, { timeout: 60_000 })).toBeVisible();
  });

  test.each([
    ['the fleet that was sunk gives way to an empty board', STANDARD_FLEET, 4],
    ['another fleet, half placed, is kept', STANDARD_FLEET.slice(0, 2), 2],
  ])('after a score, %s', (_, placed, inDock) => {
    const draft = createDraftStore('challenge', 0, PRESETS.standard).getState();
    for (const [index, ship] of placed.entries()) draft.move(index, ship);
    const score = formatScore({ ...CHALLENGE, hunter: 'Rui', shots: STANDARD_FLEET.flat() });
    const { rerender } = render(<ChallengeScreen rest={score} />);
    click('Hide a fleet');
    rerender(<ChallengeScreen rest="" />);
    expect(screen.getAllByLabelText(/, in dock$/)).toHaveLength(inDock);
  });
});

describe('the Daily', () => {
  const Routed = () => <DailyScreen rest={useAddress().rest} />;
  const sink = (day) => hunt(dailyQuarry(day, false), dailyFleet(day).flat());

  test('opens without replaying other tries', async () => {
    const tries = (count) =>
      ['daily', 'daily-practice'].flatMap((kind) =>
        Array.from({ length: count }, (_, back) => `${kind}.${formatDay(DAY - 2 - back)}`),
      );
    const { replays } = await costOf(<DailyScreen rest="" />, tries(1));
    expect(await costOf(<DailyScreen rest="" />, tries(50))).toEqual({ replays, reads: 50 });
  });

  test('shows the calendar’s streak over an old try, and does not say that giving it up ends one', async () => {
    await sink(DAY - 6);
    await hunt(dailyQuarry(DAY - 5, false), [0]);
    render(<DailyScreen rest={formatDay(DAY - 5)} />);
    expect(screen.queryByText(/^Streak/)).toBeNull();
    click('Resign');
    expect(screen.getByText('This is the day’s only try that counts.')).toBeVisible();
    await act(() => sink(DAY - 5));
    expect(screen.getByText(/^Victory, \d+ under par$/)).toBeVisible();
    expect(screen.queryByText(/^Streak/)).toBeNull();
  });

  test.each(['left open', 'reloaded'])(
    'at a dated address, %s over midnight before a shot, gives the new day’s hunt',
    async (how) => {
      history.replaceState(null, '', '#/daily/2026-12-25');
      const { unmount } = render(<Routed />);
      if (how === 'reloaded') unmount();
      setDay(DAY + 1);
      if (how === 'reloaded') render(<Routed />);
      expect(await screen.findByText('Daily, 26 Dec 2026', {}, { timeout: 60_000 })).toBeVisible();
      expect([location.hash, screen.queryByText('Practice')]).toEqual(['#/daily', null]);
    },
  );
});
