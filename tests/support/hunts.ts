import { readFileSync } from 'node:fs';
import { beginHunt, matchStore } from '../../src/store/match-store.ts';
import { takeSlot } from '../../src/store/slots.ts';
import { settle } from './platform.ts';

/** Opens the hunt, fires, perhaps resigns, and leaves. Returns the game as it was left. */
export async function hunt(quarry, shots, { resign = false } = {}) {
  const { runner } = matchStore(quarry.slot);
  takeSlot(quarry.slot);
  beginHunt(quarry);
  runner.load();
  for (const square of shots) {
    runner.fire([square]);
  }
  if (resign) runner.resign(0);
  await settle();
  return runner.view.game;
}

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
