import { FIRST_SOUND_FILES } from '../../src/platform/sound-files.ts';
import { button, command, fireAt, peek, placeBoth, startBattle, verdict } from './support/game.ts';
import { heard, listen, played, soundsLoaded } from './support/sound.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(async ({ page }) => {
  // A sound that is kept waiting is dropped, which a busy machine must not bring about.
  await page.clock.setFixedTime(Date.now());
  await listen(page);
});

const only = async (page, name) => (await played(page)).filter(({ sound }) => sound === name);

test('no sound is fetched before the first gesture, and every one after it', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(/sounds\/.*/.exec(request.url()) ?? [])));
  await page.goto('./');
  await button(page, 'Shuffle').hover();
  await page.waitForLoadState('networkidle');
  expect(fetched).toEqual([]);
  await button(page, 'Shuffle').click();
  await soundsLoaded(page);
  expect(new Set(fetched)).toEqual(new Set(FIRST_SOUND_FILES.map(({ path }) => path)));
  await expect.poll(() => heard(page)).toEqual(['place']);
});

test.describe('with motion', () => {
  test.use({ settings: { speed: 'fast' }, reducedMotion: 'no-preference' });

  test('a gun sounds on your side and its hit on theirs, never twice alike @quick', async ({ page }) => {
    await startBattle(page);
    await soundsLoaded(page);
    await fireAt(page, (await peek(page)).ships.slice(0, 4));
    await expect.poll(() => heard(page)).toEqual(['gun', 'hit', 'gun', 'hit', 'gun', 'hit', 'gun', 'hit']);
    const [guns, hits] = [await only(page, 'gun'), await only(page, 'hit')];
    expect(hits.map(({ take }) => take)).toEqual(['1', '2', '3', '1']);
    expect(new Set(hits.map(({ rate }) => rate)).size).toBe(4);
    for (const { rate } of hits) expect(Math.abs(rate - 1)).toBeLessThan(0.07);
    for (const { pan } of guns) expect(pan).toBeLessThan(-0.2);
    for (const { pan } of hits) expect(pan).toBeGreaterThan(0.2);
  });
});

test('a bell rings when the turn passes between two people', async ({ page }) => {
  await placeBoth(page, 'Side by side');
  await soundsLoaded(page);
  await fireAt(page, [(await peek(page, 'local', 1)).water[0]]);
  await expect.poll(async () => (await heard(page)).slice(-2)).toEqual(['miss', 'bell']);
});

test('the last sinking fades under the victory', async ({ page }) => {
  await startBattle(page);
  await soundsLoaded(page);
  await fireAt(page, (await peek(page)).ships);
  await expect.poll(async () => (await heard(page)).slice(-2)).toEqual(['sink', 'victory']);
  const [sinking, victory] = (await played(page)).slice(-2);
  expect(victory).toMatchObject({ rate: 1, pan: 0 });
  expect(sinking.pan).toBeGreaterThan(0);
  await expect.poll(async () => (await played(page)).at(-2).volume).toBeLessThan(victory.volume / 2);
});

test.describe('against Hard', () => {
  test.use({ settings: { level: 'hard' } });

  test('blows fall on your side, and defeat has its own sound', async ({ page }) => {
    await startBattle(page);
    await soundsLoaded(page);
    await fireAt(page, (await peek(page)).water, command);
    await expect(verdict(page)).toHaveText(/^Defeat/);
    await expect.poll(() => heard(page)).toContain('defeat');
    expect(await heard(page)).not.toContain('bell');
    expect(new Set((await only(page, 'struck')).map(({ pan }) => Math.sign(pan)))).toEqual(new Set([-1]));
  });
});

test('2048 knocks when tiles join', async ({ page }) => {
  await page.goto('./#/2048');
  await button(page, 'New game').click();
  await soundsLoaded(page);
  await expect(async () => {
    for (const key of ['Left', 'Down', 'Right', 'Up']) await page.keyboard.press(`Arrow${key}`);
    expect(await heard(page)).toContain('place');
  }).toPass();
});
