import { readFileSync } from 'node:fs';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { FORMATS } from '../../src/app/formats.ts';
import { formatSquare, gamesRemembered } from '../../src/engine/internal.ts';
import { exportBackup } from '../../src/store/backup/export.ts';
import { importBackup } from '../../src/store/backup/import.ts';
import { decode } from '../../src/store/format.ts';
import { loadProgress } from '../../src/store/progress.ts';
import { loadRecords } from '../../src/store/records/reading.ts';
import { parseReview } from '../../src/store/review/link.ts';
import { campaignFormat, savedCampaign } from '../../src/store/saved/campaign.ts';
import { matchFormat, savedMatch } from '../../src/store/saved/matches.ts';
import { memoryOf } from '../../src/store/saved/memories.ts';
import { getSettings } from '../../src/store/saved/settings.ts';
import { MatchScreen } from '../../src/ui/battle/SlotScreen.tsx';
import { CampaignScreen } from '../../src/ui/campaign/CampaignScreen.tsx';
import { parseAddress, useAddress } from '../../src/ui/kit/address.ts';
import { ReviewScreen } from '../../src/ui/review/ReviewScreen.tsx';
import { waterOf } from '../support/campaign.ts';
import { newDevice } from '../support/device.ts';
import { settle } from '../support/platform.ts';

vi.mock('../../src/ui/result/celebrate.ts', () => ({ celebrate: () => () => {} }));

let device;
beforeEach(async () => {
  await MatchScreen.preload();
  device = await newDevice();
});

function Page() {
  const { page, rest } = useAddress();
  return page === 'review' ? <ReviewScreen rest={rest} /> : <CampaignScreen rest={rest} />;
}

const after = (action) =>
  act(async () => {
    action();
    dispatchEvent(new HashChangeEvent('hashchange'));
    await settle();
  });

async function visit(rest = '') {
  cleanup();
  history.replaceState(null, '', `#/campaign/${rest}`);
  await after(() => render(<Page />));
}

const control = (name) => screen.queryByText(name, { selector: 'button, button *, a.button' });
const click = (name) => after(() => fireEvent.click(control(name)));
const openMissions = () =>
  [...document.querySelectorAll('nav a')].map((link) =>
    Number(/^Mission (\d+), /.exec(link.getAttribute('aria-label'))[1]),
  );
const saved = (number) => savedMatch(`campaign.${number}`).getState();
const cardText = () => document.querySelector('.result-card').textContent;

function winUpTo(last) {
  const result = { stars: [true, false, false], shots: 50 };
  const won = Object.fromEntries(Array.from({ length: last }, (_, index) => [index + 1, result]));
  savedCampaign.set({ won, skipsLessons: false });
}

async function setSail(number) {
  await visit(number);
  await click('Set sail');
  if (control('Start battle')) await click('Start battle');
}

async function shoot(number, squares) {
  const { size } = saved(number).match.rules;
  for (const square of squares) {
    const selector = `[aria-label="Enemy waters"] [aria-label^="${formatSquare(square, size)},"]`;
    await after(() => fireEvent.click(document.querySelector(selector)));
  }
}

const sinkAll = (number) => shoot(number, saved(number).secrets[1].fleet.flat());

async function resign() {
  await click('Resign');
  await after(() => fireEvent.click(document.querySelector('dialog .primary')));
}

async function review() {
  await click('Review');
  await screen.findByText('Share replay');
}

describe('the chart', () => {
  test('opens the first mission, and the first battle for one who skips the lessons', async () => {
    await setSail(1);
    await visit();
    expect(openMissions()).toEqual([1]);
    await click('Skip the lessons');
    expect((await loadProgress()).games).toEqual([]);
    expect([openMissions(), location.hash, control('Skip the lessons')]).toEqual([
      [1, 2, 3, 4, 5, 6],
      '#/campaign/6',
      null,
    ]);
  });

  test('lets a link into any lesson, but into no battle that is not open', async () => {
    await setSail(3);
    expect(saved(3).match.mission.number).toBe(3);
    for (const rest of ['7', '7/battle']) {
      await visit(rest);
      expect(screen.getByText('Win mission 6 to open this one.')).toBeVisible();
      expect([control('Set sail'), control('Start battle')]).toEqual([null, null]);
    }
  });

  test.each(['0', '19', 'x', '1.5', '-1'])('says that there is no mission %s', async (rest) => {
    await visit(rest);
    expect(screen.getByRole('alert')).toHaveTextContent('They run from 1 to 18.');
  });

  test('offers only the flags and paints that the stars have unlocked', async () => {
    winUpTo(6);
    await visit();
    await click('Flags and paint');
    const offered = [...document.querySelectorAll('dialog input:enabled')];
    expect(offered.map((input) => input.parentElement.textContent)).toEqual([
      'Papa',
      'Tango',
      'Steel',
      'Ivory',
    ]);
    await after(() => fireEvent.click(offered[3]));
    expect(getSettings().paint).toBe('ivory');
  });
});

describe('a mission', () => {
  test('gives its stars and a flag, opens the next, and never takes a star back', async () => {
    await setSail(1);
    await sinkAll(1);
    expect(cardText()).toContain('New flag: Tango');
    await click('Use it');
    expect(getSettings().flag).toBe('tango');

    await click('Retry');
    await shoot(1, waterOf(saved(1)).slice(0, 12));
    await sinkAll(1);
    expect(cardText()).toContain('Win within 15 shots, missed');
    expect(cardText()).not.toContain('New flag');
    expect(savedCampaign.getState().won).toEqual({ 1: { stars: [true, true, true], shots: 7 } });
    await visit();
    expect(openMissions()).toEqual([1, 2]);
  });

  test('lost for want of shells says so, gives a tip, and is not reviewed as a resignation', async () => {
    await setSail(2);
    await shoot(2, waterOf(saved(2)).slice(0, 24));
    expect(cardText()).toMatch(/^DefeatYou ran out of shells\..*Tip: /);
    expect(savedCampaign.getState().won).toEqual({});
    await review();
    const { replay, seats, limit } = parseReview(parseAddress(location.hash).rest).value;
    expect([replay.shots.length, limit, seats[1].commander]).toEqual([24, 'shells', 'bosun']);
    expect(screen.getByText('You ran out of shells.')).toBeVisible();
  });

  test('is reviewed without the shots of its ambush, which nobody aimed', async () => {
    winUpTo(14);
    await setSail(15);
    await resign();
    expect(document.querySelectorAll('.figures [title=none]')).toHaveLength(5);
    await review();
    await click('Duchess');
    expect(screen.getByRole('status')).toHaveTextContent('Duchess fired no shots.');
  });

  test('can be resigned, unless it is the lesson that cannot be lost', async () => {
    await setSail(1);
    expect(control('Resign')).toBeNull();
    await setSail(2);
    expect(control('Resign')).not.toBeNull();
  });

  test('counts towards its goals as it goes', async () => {
    winUpTo(11);
    await setSail(12);
    await shoot(12, waterOf(saved(12)).slice(0, 3));
    await click('Goals');
    expect([...document.querySelectorAll('dialog .goals li')].map((goal) => goal.textContent.trim())).toEqual(
      [
        'Sink the Battleship, not won yet',
        'Win within 14 shots, not won yet (so far: 3)',
        'Hit within your first 2 shots, missed',
      ],
    );
  });

  test('has Undo and Hint only if it is a lesson', async () => {
    winUpTo(5);
    await setSail(4);
    await click('Hint');
    expect([saved(4).turn.hinted, control('Undo') !== null]).toEqual([true, true]);
    expect(saved(4).match.practice).toBe(false);
    await setSail(6);
    expect([control('Undo'), control('Hint')]).toEqual([null, null]);
  });

  test('is tried again in one click, with the same ships against a new fleet, and stays out of Records', async () => {
    winUpTo(5);
    await setSail(6);
    const [own, enemy] = saved(6).secrets.map(({ fleet }) => fleet);
    await resign();
    expect(document.querySelector('.battle-facts')).not.toHaveTextContent('Games');
    await click('Retry');
    expect(saved(6).secrets[0].fleet).toEqual(own);
    expect(saved(6).secrets[1].fleet).not.toEqual(enemy);
    expect(screen.getByLabelText('Enemy waters')).toHaveAttribute('aria-disabled', 'false');
    await resign();
    await click('Move ships');
    await click('Start battle');
    expect(saved(6).secrets[0].fleet).toEqual(own);
    expect((await loadRecords()).games).toEqual([]);
  });

  test('under way outlasts a visit to another, and is offered on the first screen', async () => {
    winUpTo(5);
    await setSail(6);
    await shoot(6, saved(6).secrets[1].fleet[0].slice(0, 1));
    const { log } = saved(6).match;
    await setSail(1);
    await visit();
    await click('Resume');
    expect([location.hash, saved(6).match.log]).toEqual(['#/campaign/6/battle', log]);
    expect((await loadProgress()).games.map(({ rest }) => rest)).toEqual(['1/battle', '6/battle']);
  });

  test('reports the player’s fleet to the Admiral, who is told nothing of the one in play', async () => {
    winUpTo(17);
    await setSail(7);
    await resign();
    const memory = memoryOf('');
    expect(gamesRemembered(memory)).toBe(1);
    await setSail(18);
    await shoot(18, waterOf(saved(18)).slice(0, 1));
    const { rules, seats } = saved(18).match;
    const chart = { misses: [], hits: [], sunk: [] };
    expect(device.requests[0]).toEqual({
      level: 'admiral',
      seed: seats[1].seed,
      rules,
      chart,
      memory,
      count: 1,
    });

    const { fleet } = saved(18).secrets[0];
    await resign();
    await click('Retry');
    expect(saved(18).secrets[0].fleet).not.toEqual(fleet);
  });
});

describe('saved data', () => {
  test('a backup brings a mission under way, and of two results the better stays', async () => {
    const result = (stars, shots) => ({ stars: [...stars].map((star) => star === '*'), shots });
    savedCampaign.set({ won: { 1: result('**.', 12), 2: result('*..', 20) }, skipsLessons: true });
    await setSail(3);
    const underway = saved(3);
    const backup = new Blob((await exportBackup(FORMATS)).files);

    cleanup();
    await newDevice();
    await setSail(3);
    await resign();
    cleanup();
    savedCampaign.set({ won: { 1: result('*.*', 9), 4: result('***', 16) }, skipsLessons: false });
    expect((await importBackup(FORMATS, backup)).ok).toBe(true);
    expect(savedCampaign.getState()).toEqual({
      won: { 1: result('***', 9), 2: result('*..', 20), 4: result('***', 16) },
      skipsLessons: true,
    });
    expect(saved(3)).toEqual(underway);
  });

  test.each([
    ['campaign', campaignFormat],
    ['mission', matchFormat],
  ])('the first version of a saved %s opens whole', (name, format) => {
    const text = readFileSync(`tests/fixtures/storage/${name}.v1.json`, 'utf8');
    expect(decode(format, text).value).toEqual(JSON.parse(text).data);
  });
});
