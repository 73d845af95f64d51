import { onTestFinished } from 'vitest';
import { parseSquare, PRESETS, saltFleet, seededRandom } from '../../src/engine/internal.ts';
import { newMatch } from '../../src/match/match.ts';
import { createMatchStore, showMatch } from '../../src/store/match-store.ts';
import { ship } from './boards.ts';
import { settle } from './platform.ts';

export const ANA = { kind: 'human', name: 'Ana' };
export const BEN = { kind: 'human', name: 'Ben' };
export const computer = (level = 'easy') => ({ kind: 'computer', level });

export const TOP_FLEET = ['A1 E1', 'A2 D2', 'A3 C3', 'A4 B4'].map((ends) => ship(ends));
export const LOW_FLEET = ['A10 E10', 'A9 D9', 'A8 C8', 'A7 B7'].map((ends) => ship(ends));

export const at = (name) => parseSquare(name, 10).value;

let onScreen = null;

/** Takes the latest match off the screen. */
export function leave() {
  onScreen?.hide();
  onScreen = null;
}

/** Shows a store's match in place of the last, as a screen would, and returns its runner. */
export async function show(store) {
  leave();
  onScreen = { store, hide: showMatch(store) };
  onTestFinished(leave);
  await settle();
  return store.runner;
}

/** What the store of the match on screen holds. */
export const published = () => onScreen.store.getState();

/** Starts a match in which seat 0 holds the top fleet and seat 1 the low one, unless others are given. */
export async function startMatch({
  store = createMatchStore('test'),
  seats = [ANA, computer()],
  rules = PRESETS.standard,
  fleets = [TOP_FLEET, LOW_FLEET],
  sideBySide = false,
  shown = true,
  random = seededRandom(5),
} = {}) {
  leave();
  const match = newMatch({ rules, seats, sideBySide }, random, 1_000);
  store.runner.start(
    match,
    fleets.map((fleet) => fleet && saltFleet(fleet, random)),
  );
  return shown ? show(store) : store.runner;
}

export async function fire(runner, ...squares) {
  for (const square of squares) {
    runner.choose(typeof square === 'string' ? at(square) : square);
    await settle();
  }
}

/** The same slot, as a reloaded page finds it. */
export const reloaded = () => show(createMatchStore('test'));
