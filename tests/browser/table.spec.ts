import { button, command, enemy, labels, square, status } from './support/game.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const expectSquare = (page, name, label) =>
  expect(square(enemy(page), name)).toHaveAttribute('aria-label', label);

async function advised(page, sentence) {
  await expect(status(page)).toContainText(sentence);
  return (await page.locator('.table-advice').textContent()).match(/[A-O]\d+/g);
}

test('results are entered by mouse, keys and typing, refused with a reason, undone and saved', async ({
  page,
}) => {
  await page.goto('./#/table');
  const [first] = await advised(page, 'The Admiral would fire at');
  await expectSquare(page, first, /\d+% chance, best shot$/);
  await button(page, 'Miss').click();
  await expectSquare(page, first, `${first}, miss`);
  await button(page, 'Undo').click();
  await expectSquare(page, first, /best shot$/);

  await square(enemy(page), 'C3').click();
  await button(page, 'Hit').click();
  await square(enemy(page), 'D2').click();
  for (const key of ['ArrowDown', 'h', 'Enter', 'ArrowRight', 's', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText('Destroyer, D3 to E3');
  await button(page, 'Cruiser, C3 to E3').click();
  await expectSquare(page, 'C3', 'C3, sunk Cruiser');

  for (const typed of ['a1 hit', 'B1, Miss', 'a2 miss']) await command(page, typed);
  await expect(status(page)).toContainText('That would leave no ship that could explain the hit at A1.');
  await expect(page.getByLabel('Command', { exact: true })).toHaveValue('a2 miss');
  await expectSquare(page, 'A2', /^A2, unknown, 100% chance/);
  await expectAccessible(page);
  await command(page, 'a2 sunk');
  await expectSquare(page, 'A1', 'A1, sunk Destroyer');

  await advised(page, 'The Admiral would fire at');
  await expect(page.getByText(/They are exact: [\d,]+ layouts fit/)).toBeVisible();
  const before = await labels(enemy(page));
  await page.reload();
  await expect.poll(() => labels(enemy(page))).toEqual(before);

  for (const typed of ['a8 h', 'b8 h', 'c8 h', 'd8 h', 'sunk a8 e8', 'j1 h', 'j2 h', 'j3 h', 'j4 s'])
    await command(page, typed);
  await expect(status(page)).toContainText('You sank the whole fleet in 15 shots.');
  await button(page, 'New game').click();
  await page.getByLabel('Rules').selectOption('Sea Battle');
  await expect(page.getByText(/They are estimates/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a salvo holds while its results are tapped in, and another tab follows', async ({
    page,
    context,
  }) => {
    await page.goto('./#/table');
    await page.getByLabel('Rules').selectOption('Salvo');
    await page.getByLabel('Your ships afloat').selectOption('3');
    await expect(status(page)).toContainText(/salvo: \w+, \w+ and \w+\./);
    const [first, second, third] = await advised(page, 'The Admiral’s salvo');
    await square(enemy(page), second).tap();
    await button(page, 'Hit').tap();
    expect(await advised(page, 'Left in this salvo')).toEqual([first, third]);
    await button(page, 'Miss').tap();
    await expect(status(page)).toContainText(`Left in this salvo: ${third}.`);
    await button(page, 'Miss').tap();
    expect(await advised(page, 'The Admiral’s salvo')).toHaveLength(3);

    const other = await context.newPage();
    await other.goto('./#/table');
    await button(other, 'New game').tap();
    await expectSquare(page, second, `${second}, hit`);
    await button(other, 'Clear the board').tap();
    await expectSquare(page, second, /unknown/);
  });
});
