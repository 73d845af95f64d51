// Shares nothing with the other support files, which follow today's storage formats.
import { test as base, expect } from '@playwright/test';
import { sample, startServer } from '../../release/support.ts';

export { expect };

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Runs in the page: its boards, its words and the state of its controls. */
export function look() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const tidy = (text) => text.replace(/\s+/g, ' ').trim();
  // Advice and grades are left out, since a stronger Admiral may give others.
  const ungraded = (label) => label.replace(/^(\d+\. \w+, \w+),.*/, '$1');
  const nameOf = (cell) => (cell.ariaLabel ?? cell.textContent).replace(/, [^,]*chance|, best shot/g, '');
  const labelOf = (control) => {
    const label = control.labels?.[0]?.cloneNode(true);
    if (label) for (const inner of all('select, textarea', label)) inner.remove();
    return tidy(control.ariaLabel ?? label?.textContent ?? '');
  };
  const stateOf = (control) => {
    if (control.type === 'radio' || control.type === 'checkbox') return control.checked ? 'on' : 'off';
    return control.selectedOptions?.[0]?.text ?? control.value;
  };
  return {
    // The map in Records is newer than the release.
    boards: all('[role=grid][aria-label]:not(.records *)').map((grid) => ({
      name: grid.ariaLabel,
      squares: all('[role=gridcell]', grid).map(nameOf).join('; '),
    })),
    lines: [
      ...document.body.innerText.split('\n'),
      ...all('[aria-label]:not([role=gridcell])').map((element) => ungraded(element.ariaLabel)),
    ]
      .map(tidy)
      .filter(Boolean),
    controls: all('input, select, textarea').map((control) => {
      const group = control.type === 'radio' && control.closest('fieldset')?.querySelector('legend');
      return `${group ? `${tidy(group.textContent)}, ` : ''}${labelOf(control)}: ${stateOf(control)}`;
    }),
  };
}

/** Takes the one step that leads to a view from the one before it. */
export async function reach(page, { go, press, choose }) {
  if (go !== undefined) await page.goto(`./${go}`);
  if (press) await page.getByRole('button', { name: new RegExp(`^${press}`) }).click();
  if (choose) await page.getByRole('combobox', { name: choose[0] }).selectOption({ label: choose[1] });
}

const TITLE = /\b(?:Captain|Commodore|Commander|Lieutenant|Skipper|Navigator|Ensign)\b/gi;

/** The release called the computer by a drawn title, and today's game calls it by its level. */
const LEVELS_BY_TITLE = {
  'a watched game': { Navigator: 'Normal', Ensign: 'Easy' },
  'replay: Classic, lost': { Ensign: 'Hard' },
  'replay: watched': { Navigator: 'Normal' },
};

/** What the game says today in place of a released phrase. */
function reworded(phrase, viewName) {
  const score = /^Score (\d+) to (\d+), first to/.exec(phrase);
  if (score) return score.slice(1).map((hits) => `${hits} ${hits === '1' ? 'hit' : 'hits'}`);
  // The invite is now one of four choices.
  if (viewName === '#/online' && phrase === 'Invite link') return ['Invite a friend'];
  // Custom rules go by the size of their board.
  if (phrase === 'Rules: Custom') return ['Rules: 6×6'];
  const levels = Object.entries(LEVELS_BY_TITLE).find(([start]) => viewName.startsWith(start))?.[1] ?? {};
  const named = phrase.replace(TITLE, (title) => levels[title] ?? '§').replace(/§ (· )?/g, '');
  // The player's own is "Your fleet", under their name.
  return [named.replace(/: fleet$/, '')];
}

/** The page may say more than the release did, but nothing less and nothing else on a board. */
export async function expectShown(page, view) {
  const { name, controls } = view;
  const phrases = view.phrases.flatMap((phrase) => reworded(phrase, name));
  const boards = view.boards?.map((board) => ({ ...board, name: reworded(board.name, name)[0] }));
  const compare = async () => {
    const now = await page.evaluate(look);
    // Case is a matter of style sheets.
    const text = ` ${now.lines.join(' ')} `.toLowerCase();
    return {
      boards: now.boards,
      missing: [
        ...phrases.filter((phrase) => !text.includes(` ${phrase.toLowerCase()} `)),
        ...controls.filter((control) => !now.controls.includes(control)),
      ],
    };
  };
  await expect.poll(compare, { message: name, intervals: [25] }).toMatchObject({
    ...(boards && { boards }),
    missing: [],
  });
  expect(await page.getByRole('alert').filter({ hasText: /\S/ }).allTextContents(), name).toEqual([]);
}

export async function expectViews(page, views) {
  for (const view of views) {
    await reach(page, view);
    await expectShown(page, view);
  }
}

export const test = base.extend({
  /** Opens a page on the day of the samples, in a recorded profile or an empty one. */
  open: async ({ browser, baseURL }, provide) => {
    const { time, timezoneId } = sample('moment.json');
    const [contexts, faults] = [[], []];
    await provide(async (profile, relay) => {
      const site = relay?.url ?? baseURL;
      const origins = profile
        ? [{ ...sample(`profiles/${profile}.json`), origin: new URL(site).origin }]
        : [];
      const context = await browser.newContext({
        baseURL: site,
        timezoneId,
        storageState: { cookies: [], origins },
      });
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      // WebRTC would bind every network interface.
      await context.addInitScript(() => delete window.RTCPeerConnection);
      // Online, lost frames are sent again by the clock, so there it must run.
      await (relay ? context.clock.setSystemTime(time) : context.clock.setFixedTime(time));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
  /** A server for one test, since every test that plays online meets in the same recorded room. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  relay: async ({}, provide) => {
    const server = await startServer();
    await provide(server);
    await server.stop();
  },
});
