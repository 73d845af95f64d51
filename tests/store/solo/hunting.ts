import { readFileSync } from 'node:fs';
import { matchStore } from '../../../src/store/match-store.ts';
import { takeSlot } from '../../../src/store/slots.ts';
import { beginHunt } from '../../../src/store/hunts.ts';
import { settle } from '../../support/platform.ts';

/** Opens the hunt, fires, perhaps resigns, and leaves. Returns the game as it was left. */
export async function hunt(quarry, shots, { resign = false } = {}) {
  const store = matchStore(quarry.slot);
  takeSlot(quarry.slot);
  beginHunt(quarry);
  store.open();
  await settle();
  for (const square of shots) {
    store.fire([square]);
    await settle();
  }
  if (resign) store.resign();
  await settle();
  const { game } = store.view;
  store.close();
  return game;
}

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
