import { CATALOGUES } from '../../src/i18n/catalogues.ts';
import { test } from '../browser/support/test.ts';
import { tour } from '../browser/support/tour.ts';
import { expectFits, LARGE_TEXT, PHONES, windowSetter, zoomed } from '../browser/support/windows.ts';

const WINDOWS = [
  ...PHONES,
  zoomed(2),
  zoomed(3),
  zoomed(4),
  LARGE_TEXT,
  { width: 844, height: 390, fontSize: 24 },
];

for (const [language, load] of Object.entries(CATALOGUES)) {
  test(`every screen in ${language} fits on phones, zoomed and with large text`, async ({ openProfile }) => {
    test.slow();
    const page = await openProfile({ shotClock: 60 }, { locale: language });
    const setWindow = await windowSetter(page);
    const { translation } = await load();
    await tour(page, await openProfile(), translation, (name) => expectFits(page, setWindow, name, WINDOWS));
  });
}
