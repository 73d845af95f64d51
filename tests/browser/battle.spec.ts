import {
  button,
  centreOf,
  clickSquare,
  command,
  enemy,
  fireAt,
  labels,
  mayFire,
  own,
  peek,
  resign,
  savedMatch,
  square,
  startBattle,
  status,
  verdict,
} from './support/game.ts';
import { drag, gripOn, rawInput, shipButton, squareCentre, touchDrag } from './support/pointer.ts';
import { heard, listen, soundsLoaded } from './support/sound.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const FLEET = [
  ['Carrier', 5, 'A1'],
  ['Battleship', 4, 'B3'],
  ['Cruiser', 3, 'C5'],
  ['Destroyer', 2, 'D7'],
];

test('a whole game by mouse, with every sound, confetti and a rematch @quick', async ({ page }) => {
  await listen(page);
  await page.goto('./');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Easy' }).check();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await soundsLoaded(page);
  const mouse = await rawInput(page);
  for (const [name, length, bow] of FLEET)
    await drag(mouse, await gripOn(page, name, 0, length), await squareCentre(page, bow));
  await button(page, 'Start battle').click();
  await mayFire(page);

  const { ships, water } = await peek(page);
  await fireAt(page, [water[0], ...ships.slice(0, 6)]);
  await expect(square(enemy(page), water[0])).toHaveAccessibleName(`${water[0]}, miss`);
  await expectAccessible(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await fireAt(page, ships.slice(6));
  await expect(verdict(page)).toHaveText('Victory!');
  await page.waitForFunction(() => {
    const canvas = document.querySelector('canvas');
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.getByRole('row', { name: /^You 15 93%/ })).toBeVisible();
  await expect(page.getByText('fleet verified')).toBeVisible();
  // Whether the computer's one turn strikes anything is left to chance.
  await expect
    .poll(async () => new Set((await heard(page)).filter((sound) => sound !== 'struck')))
    .toEqual(new Set(['place', 'miss', 'hit', 'sink', 'victory']));
  await expectAccessible(page);

  await button(page, 'Rematch').click();
  await expect(button(page, 'Carrier, A1 to E1')).toBeVisible();
  await button(page, 'Start battle').click();
  await mayFire(page);
  expect((await savedMatch(page)).match.log[2]).toMatchObject({ type: 'fire', seat: 1 });
  await resign(page);
  await expect(verdict(page)).toHaveText('Defeat');
  expect((await labels(enemy(page))).filter((label) => label.endsWith('Carrier'))).toHaveLength(5);
  await expect.poll(() => heard(page)).toContain('defeat');
  await expectAccessible(page);
  await button(page, 'New game').click();
  await expect(page.getByRole('dialog')).toContainText('The series, which stands at 1–1, will end.');
  await button(page, 'Start over').click();
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Ana');
  await expect(shipButton(page, 'Carrier, in dock')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a whole game by touch @quick', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByText('Tap it to turn it')).toBeVisible();
    const finger = await rawInput(page);
    await touchDrag(finger, await gripOn(page, 'Carrier', 0, 5), await squareCentre(page, 'A1'));
    await expect(button(page, 'Carrier, A1 to E1')).toBeVisible();
    await button(page, 'Start battle').tap();
    await expect(status(page)).toContainText('3 of your ships were placed at random');
    const { ships, water } = await peek(page);
    await fireAt(page, [water[0], ...ships], (_, name) => square(enemy(page), name).tap());
    await expect(verdict(page)).toHaveText('Victory!');
    await expectAccessible(page);
  });
});

test('a whole game by keyboard alone, with focus kept through the computer’s turns @quick', async ({
  page,
}) => {
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 40 && (await focused()) !== name; tabs++) await press('Tab');
    expect(await focused()).toBe(name);
  };
  await page.goto('./');
  await expect(button(page, 'Shuffle')).toBeVisible();
  await tabTo('Carrier, in dock');
  for (const key of ['Enter', 'ArrowRight', 'r', 'Enter']) await press(key);
  await press('Enter', 6);
  await expect(page.getByText('All placed')).toBeVisible();
  await tabTo('Start battle');
  await press('Enter');
  await expect(square(enemy(page), 'A1')).toBeFocused();

  const { ships, water } = await peek(page);
  let [column, row] = [0, 0];
  await fireAt(page, [water[0], ...ships], async (_, name) => {
    expect(await focused()).toMatch(new RegExp(`^${String.fromCharCode(65 + column)}${row + 1},`));
    const [across, down] = [name.charCodeAt(0) - 65 - column, Number(name.slice(1)) - 1 - row];
    await press(across > 0 ? 'ArrowRight' : 'ArrowLeft', Math.abs(across));
    await press(down > 0 ? 'ArrowDown' : 'ArrowUp', Math.abs(down));
    await press('Enter');
    [column, row] = [column + across, row + down];
  });
  await expect(verdict(page)).toBeFocused();
  await tabTo('Rematch');
});

test.describe('against Hard', () => {
  test.use({ settings: { level: 'hard' } });

  test('a game is lost, with no sound files to be had', async ({ page }) => {
    await page.route('**/sounds/*', (route) => route.abort());
    await startBattle(page);
    await fireAt(page, (await peek(page)).water, command);
    await expect(verdict(page)).toHaveText('Defeat');
    await expect(status(page)).toContainText('sank the whole fleet');
  });
});

test('the first shot after a reload sounds, and so does the first after a switch of apps', async ({
  page,
}) => {
  // A sound that is kept waiting is dropped, which a busy machine must not bring about.
  await page.clock.setFixedTime(Date.now());
  await listen(page);
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.speaker = this;
      }
    };
  });
  await startBattle(page);
  await page.reload();
  const [first, second] = (await peek(page)).ships;
  await square(enemy(page), first).click();
  await expect.poll(() => heard(page)).toEqual(['hit']);

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.waitForFunction(() => window.speaker.state === 'suspended');
  await square(enemy(page), second).click();
  await expect.poll(() => heard(page)).toHaveLength(2);
});

test('no sound from before the first gesture is played later, and mute is remembered', async ({ page }) => {
  await listen(page);
  await page.route('**/engine.worker*', (route) => route.abort());
  await startBattle(page);
  await clickSquare(page, (await peek(page)).water[0]);
  await expect(page.getByRole('alert')).toContainText(
    /could not take its turn.*The worker could not be loaded/,
  );
  await page.unrouteAll();
  await page.reload();
  await mayFire(page);
  expect((await labels(own(page))).join()).toContain('miss');

  await button(page, 'Menu').click();
  await soundsLoaded(page);
  await button(page, 'Settings').click();
  await page.getByRole('slider', { name: 'Volume' }).fill('40');
  await expect.poll(() => heard(page)).toEqual(['place']);
  await page.getByRole('switch', { name: 'Mute' }).check();
  await page.reload();
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('40');
  await soundsLoaded(page);
  await page.keyboard.press('Escape');
  await clickSquare(page, (await peek(page)).ships[0]);
  await expect(status(page)).toContainText('Hit at');
  expect(await heard(page)).toEqual([]);
});

test('both grids are wholly in view and nothing scrolls, at any size and with any name @quick', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('textbox', { name: 'Your name' }).fill(`שלום😀${'W'.repeat(500)}`);
  await button(page, 'Start battle').click();
  await mayFire(page);
  const expectFit = async () => {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
      [844, 390],
      [640, 400],
      [768, 1024],
      [1280, 800],
      [2560, 1440],
    ]) {
      await page.setViewportSize({ width, height });
      for (const board of [own(page), enemy(page)]) await expect(board).toBeInViewport({ ratio: 0.999 });
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
      ).toEqual([width, height]);
    }
  };
  await expectFit();
  expect((await centreOf(own(page))).x).toBeLessThan((await centreOf(enemy(page))).x);
  await resign(page);
  await expectFit();
});
