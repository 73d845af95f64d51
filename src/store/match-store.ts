import { createStore, type StoreApi } from 'zustand';
import { saltFleet, soloRules } from '../engine/internal.ts';
import { abilitiesOf } from '../match/abilities.ts';
import { clocksRun, type Clocks } from '../match/clocks.ts';
import { newMatch, type Lineup } from '../match/match.ts';
import { MatchRunner } from '../match/runner.ts';
import type { MatchView } from '../match/view.ts';
import { createTicker } from './attention.ts';
import { giveFeedback } from './feedback.ts';
import type { Quarry } from './hunts.ts';
import { renewIslands } from './islands.ts';
import { reportError } from './notices.ts';
import { platform } from './platform.ts';
import { createPlayback, type Playback } from './playback.ts';
import { discardDrafts, type Placed } from './saved/drafts.ts';
import { savedMatch } from './saved/matches.ts';
import { memoryOf } from './saved/memories.ts';
import { getSettings, settingsStore } from './saved/settings.ts';
import { hasSavedMatch, ownsSlot } from './slots.ts';
import { SUBSCRIBERS } from './subscribers.ts';

/** From one shot to the computer's next, so the first quarter of a second is a shell's flight. */
const PAUSE_MS = { slow: 1350, normal: 800, fast: 350, instant: 0 };

/** How long a watched game's result stays up before the next game. */
const BETWEEN_GAMES_MS = 2500;

export interface MatchSnapshot extends Clocks {
  readonly view: MatchView | null;
}

/** The match in one slot: what screens may see of it, and the runner that takes the player's actions. */
export interface MatchStore extends StoreApi<MatchSnapshot> {
  readonly slot: string;
  readonly runner: MatchRunner;
  readonly playback: Playback;
}

export function createMatchStore(slot: string): MatchStore {
  const store = createStore<MatchSnapshot>(() => ({ view: null, elapsedSeconds: 0, secondsLeft: null }));
  const saved = savedMatch(slot);
  let before: MatchView | null = null;
  const runner = new MatchRunner({
    load: saved.getState,
    save(value) {
      if (!ownsSlot(slot)) return false;
      saved.set(value);
      if (!value) discardDrafts(slot);
      return true;
    },
    now: () => Date.now(),
    wait: (milliseconds, signal) => platform().wait(milliseconds, signal),
    random: () => platform().random(),
    get opponent() {
      return platform().opponent;
    },
    memoryOf,
    pace: () => ({ pauseMs: PAUSE_MS[getSettings().speed], shotClock: getSettings().shotClock }),
    publish(change) {
      if (change.view) before = store.getState().view;
      store.setState(change);
    },
    reportError,
  });
  const playback = createPlayback((cue) => giveFeedback(cue, runner));
  runner.subscribe((update) => runner.view && playback.follow(update, before, runner.view));
  for (const subscriber of SUBSCRIBERS) runner.subscribe((update) => subscriber({ ...update, slot }));
  return { ...store, slot, runner, playback };
}

const stores = new Map<string, MatchStore>();

export function matchStore(slot: string): MatchStore {
  const store = stores.get(slot) ?? createMatchStore(slot);
  stores.set(slot, store);
  return store;
}

/** These modes play in the slot of their own name. */
const LOCAL_MODES = ['computer', 'local', 'watch'] as const;

/** Starts a first match in an empty slot, with the fleet of seat 0 if a person sits there. */
export function beginMatch(slot: string, lineup: Lineup, placed: Placed | null): void {
  if (hasSavedMatch(slot)) return;
  const { random } = platform();
  const secret = placed && saltFleet(placed.fleet, random);
  matchStore(slot).runner.start(newMatch(lineup, random, Date.now()), [secret, null], placed?.placedForYou);
  const mode = LOCAL_MODES.find((name) => name === slot);
  if (mode) renewIslands(mode);
}

/** Starts the hunt, unless its slot already holds one. */
export function beginHunt({ slot, rules, fleet, name, practice }: Quarry): void {
  if (hasSavedMatch(slot)) return;
  const { random } = platform();
  const hunter = { kind: 'human', name: getSettings().names[0] } as const;
  const match = newMatch(
    { rules: soloRules(rules), seats: [hunter, { kind: 'quarry', name }] },
    random,
    Date.now(),
  );
  matchStore(slot).runner.start({ ...match, practice }, [null, saltFleet(fleet, random)]);
}

function awaitsNextGame(view: MatchView | null): boolean {
  if (!view?.game.ending || view.paused) return false;
  const { watched, remote } = abilitiesOf(view.match);
  return watched && !remote && getSettings().watchedRepeat;
}

/** The time played is shown in seconds. A turn's limit and the wait between games must be kept more closely. */
const TICK_MS = { coarse: 1000, fine: 200 };

function tickPeriodOf(view: MatchView | null): number | null {
  if (awaitsNextGame(view)) return TICK_MS.fine;
  if (!view || !clocksRun(view)) return null;
  return getSettings().shotClock > 0 && abilitiesOf(view.match).clocked ? TICK_MS.fine : TICK_MS.coarse;
}

/** Puts the slot's match on screen and runs its clocks, until the returned function is called. */
export function showMatch({ runner, getState, subscribe }: MatchStore): () => void {
  runner.load();
  runner.setShown(true);
  let overForMs = 0;
  const onTick = (milliseconds: number): void => {
    runner.passTime(milliseconds);
    if (awaitsNextGame(getState().view)) overForMs += milliseconds;
    if (overForMs >= BETWEEN_GAMES_MS) runner.rematch();
  };
  const ticker = createTicker(onTick, () => runner.handOver());
  const pace = (): void => {
    const { view } = getState();
    if (!awaitsNextGame(view)) overForMs = 0;
    ticker.setPeriod(tickPeriodOf(view));
  };
  const stops = [subscribe(pace), settingsStore.subscribe(pace), ticker.stop];
  pace();
  return () => {
    for (const stop of stops) stop();
    runner.setShown(false);
  };
}
