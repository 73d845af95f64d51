import { button } from './support/game.ts';
import { expect, test } from './support/test.ts';

test('the built sheets keep the order of the layers, and leave no rule outside them', async ({ page }) => {
  await page.goto('./#/2048');
  await expect(button(page, 'New game')).toBeVisible();
  const mentions = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) =>
      [...sheet.cssRules].flatMap((rule) => rule.nameList ?? rule.name ?? rule.cssText),
    ),
  );
  expect([...new Set(mentions)]).toEqual(['theme', 'base', 'components', 'screens', 'utilities']);
});
