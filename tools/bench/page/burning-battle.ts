import type { Page } from '@playwright/test';
import { bySeat, PRESETS, saltFleet, seededRandom } from '../../../src/engine/internal.ts';
import type { BySeat, Fleet, Seat, Square } from '../../../src/engine/internal.ts';
import { newMatch } from '../../../src/match/match.ts';
import { FRESH_TURN, stateOf, withEvent, withOwnersEvents } from '../../../src/match/state.ts';
import type { SavedMatch } from '../../../src/match/state.ts';
import { centreOf, enemySquare, press, settle, store, type Device } from './driving.ts';

export type Turn = readonly [Seat, readonly Square[]];

/** Both sides hide this one. */
const FLEET: Fleet = [
  [42, 43, 44, 45, 46],
  [11, 12, 13, 14],
  [28, 38, 48],
  [71, 72, 73],
  [77, 87],
];

/** Five fires on each side and some misses. The enemy's Carrier, hit four times more, is a shot from sinking. */
const TURNS: readonly Turn[] = [
  [0, [11, 12, 13, 28, 38, 0]],
  [1, [42, 43, 44, 71, 72, 5]],
  [0, [42, 43, 44, 45, 63]],
  [1, [96]],
];

const LAST_OF_CARRIER = 46;

/** The save of a battle against the Admiral with five ships a side, in which a hit earns another shot. */
export function stagedBattle(fleets: BySeat<Fleet>, turns: readonly Turn[]): SavedMatch {
  const random = seededRandom(1);
  const seats = [
    { kind: 'human', name: '' },
    { kind: 'computer', level: 'admiral' },
  ] as const;
  const fresh = newMatch({ rules: { ...PRESETS.classic, turns: 'again' }, seats }, random, Date.now());
  const secrets = bySeat((seat) => saltFleet(fleets[seat], random));
  let state = withOwnersEvents(stateOf({ match: fresh, secrets, turn: FRESH_TURN, paused: false }), random);
  for (const [seat, squares] of turns) {
    for (const square of squares) {
      const fired = withEvent(state, { type: 'fire', seat, squares: [square] });
      if (!fired.ok) throw new Error(`The shot at square ${square} was refused: ${fired.error}`);
      state = withOwnersEvents(fired.value, random);
    }
  }
  return { match: state.match, secrets, turn: FRESH_TURN, paused: false };
}

/** Opens a saved battle in which ten fires will still burn once the Carrier has gone down. */
export async function openBurningBattle(page: Page, url: string): Promise<void> {
  await store(page, 'match.computer', stagedBattle([FLEET, FLEET], TURNS));
  await page.goto(url);
  await page.waitForSelector(enemySquare(LAST_OF_CARRIER));
  // A player who has come this far has made the gesture that loads the sounds.
  await page.keyboard.press('Shift');
  await settle(page);
}

/** The turn stays with the player afterwards. */
export async function sinkCarrier(page: Page, device: Device): Promise<void> {
  await press(page, device, await centreOf(page, enemySquare(LAST_OF_CARRIER)));
}

export async function expectCarrierSunk(page: Page): Promise<void> {
  await page.waitForSelector(`${enemySquare(LAST_OF_CARRIER)}[aria-label*="sunk Carrier"]`);
}
