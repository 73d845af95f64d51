import { describe, expect, it } from 'vitest';
import { PRESETS, shuffleFleet, seededRandom } from '../../src/engine/internal.ts';
import { flightOf } from '../../src/ui/battle/motion/Tracer.tsx';
import { TOP_FLEET, at, published, startMatch } from '../support/matches.ts';
import { fakePlatform } from '../support/platform.ts';

const LEFT = { x: 0, y: 0, width: 100, height: 100 };
const RIGHT = { ...LEFT, x: 150 };
const BELOW = { ...LEFT, y: 150 };

async function viewWith(enemyFleet) {
  fakePlatform();
  await startMatch({ fleets: [TOP_FLEET, enemyFleet] });
  return published().view;
}

const fleet = (seed) => shuffleFleet(PRESETS.standard, seededRandom(seed));

describe('a shell’s flight', () => {
  it('runs from the bow of each of your ships in turn to the middle of its square', async () => {
    const shell = { view: await viewWith(fleet(1)), seat: 0, square: at('C5'), home: LEFT, target: RIGHT };
    expect([0, 1].map((index) => flightOf({ ...shell, index }))).toEqual([
      { from: { x: 45, y: 5 }, to: { x: 175, y: 45 } },
      { from: { x: 35, y: 15 }, to: { x: 175, y: 45 } },
    ]);
  });

  it.each([1, 2, 3])(
    'starts at the facing edge of a hidden fleet’s board, wherever its ships are',
    async (seed) => {
      const shell = { view: await viewWith(fleet(seed)), seat: 1, square: 0, index: 0 };
      expect(flightOf({ ...shell, home: RIGHT, target: LEFT }).from).toEqual({ x: 150, y: 50 });
      expect(flightOf({ ...shell, home: LEFT, target: BELOW }).from).toEqual({ x: 50, y: 100 });
    },
  );
});
