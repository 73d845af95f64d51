import { afterEach, beforeEach, expect, it, vi } from 'vitest';

const loads = vi.hoisted(() => ({}));
vi.mock('../../src/i18n/catalogues.ts', () => {
  const load = (language) => () =>
    new Promise((resolve, reject) => {
      const settled = () => new Promise((done) => setTimeout(done));
      loads[language] = {
        arrive: () => settled(resolve({ language, translation: {} })),
        fail: () => settled(reject(new Error('Offline'))),
      };
    });
  return { CATALOGUES: { mk: load('mk'), ro: load('ro') } };
});

beforeEach(() => vi.resetModules());
afterEach(() => vi.unstubAllGlobals());

async function visit(...languages) {
  (await import('../support/platform.ts')).fakePlatform();
  const { followLanguage } = await import('../../src/app/page.ts');
  const { useLanguage } = await import('../../src/i18n/current.ts');
  const { useNotices } = await import('../../src/store/notices.ts');
  const { changeSettings } = await import('../../src/store/saved/settings.ts');
  const [browser, window, shown] = [{ languages }, new EventTarget(), []];
  vi.stubGlobal('navigator', browser);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  followLanguage(() => shown.push(useLanguage.getState().language));
  return {
    shown,
    notices: () => useNotices.getState().showing,
    choose: (language) => changeSettings({ language }),
    setBrowser: (...next) => {
      browser.languages = next;
      window.dispatchEvent(new Event('languagechange'));
    },
  };
}

it('shows English at once where no preferred language is spoken', async () => {
  expect((await visit('de', 'fr')).shown).toEqual(['en']);
});

it('shows nothing until another language has arrived', async () => {
  const { shown } = await visit('de', 'ro-MD', 'en');
  expect(shown).toEqual([]);
  await loads.ro.arrive();
  expect(shown).toEqual(['ro']);
  expect(document.documentElement.lang).toBe('ro');
});

it('follows the browser only while the settings name no language', async () => {
  const { shown, choose, setBrowser } = await visit('en');
  setBrowser('mk');
  await loads.mk.arrive();
  choose('en');
  setBrowser('ro');
  expect(shown).toEqual(['en', 'mk', 'en']);
  choose(null);
  await loads.ro.arrive();
  expect(shown.at(-1)).toBe('ro');
});

it.each(['arrive', 'fail'])('keeps the later choice when an earlier load is slow to %s', async (outcome) => {
  const { shown, choose, notices } = await visit('mk');
  choose('ro');
  await loads.ro.arrive();
  await loads.mk[outcome]();
  expect([shown, notices()]).toEqual([['ro'], []]);
});

it('falls back to English, with a notice, when a load fails', async () => {
  const { shown, notices } = await visit('mk');
  await loads.mk.fail();
  expect([shown, notices(), document.documentElement.lang]).toEqual([['en'], ['load-failed'], 'en']);
});
