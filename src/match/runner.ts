import { armamentOf, fireEvent, NO_MEMORY, otherSeat, saltFleet, withSeat } from '../engine/internal.ts';
import type {
  BySeat,
  FireEvent,
  Fleet,
  Game,
  GameEvent,
  Memory,
  Move,
  Random,
  Refusal,
  Seat,
  Secret,
  Square,
} from '../engine/internal.ts';
import { abilitiesOf, awaitedHuman, needsCurtain, studiedPlayer, undoPoint } from './abilities.ts';
import { fireAs } from './campaign/commanders.ts';
import { clocksOf, timeoutShot, withTimePassed, type Clocks } from './clocks.ts';
import { rematchOf, type Match } from './match.ts';
import type { Opponent } from './opponent.ts';
import { asPractice, defaultViewer, FRESH_TURN, isArmed, rewound, stateOf } from './state.ts';
import { withEvent, withMarkToggled, withOwnersEvents, type MatchState, type SavedMatch } from './state.ts';
import { viewOf, type MatchView } from './view.ts';

/** However fast the game is set, a shooter gets this long to see the result before the curtain. */
const BEFORE_CURTAIN_MS = 1300;

/** Side by side, the boards change hands after the first pause, and take shots again after the second. */
const BEFORE_SWAP_MS = 1000;
const AFTER_SWAP_MS = 500;

/** A weapon's motion outlasts a shell's flight by about this much, and so does any pause that follows it. */
const AFTER_WEAPON_MS = 450;

/** All that a runner is given from outside. */
export interface RunnerHost {
  /** Gives the same object as was last saved, for as long as nobody else has written. */
  readonly load: () => SavedMatch | null;
  /** Null removes the match. Returns false where the match is no longer this runner's to write. */
  readonly save: (saved: SavedMatch | null) => boolean;
  readonly now: () => number;
  /** Resolves after the time, or at once when aborted. */
  readonly wait: (milliseconds: number, signal: AbortSignal) => Promise<void>;
  readonly random: Random;
  readonly opponent: Opponent;
  readonly memoryOf: (player: string) => Memory;
  /** The pause before a computer's shot, and the shot clock's limit in seconds. */
  readonly pace: () => { readonly pauseMs: number; readonly shotClock: number };
  /** While only time passes, the view is left out. */
  readonly publish: (change: Clocks & { readonly view?: MatchView | null }) => void;
  readonly reportError: (error: unknown) => void;
}

/** What subscribers hear, once it is saved. A shot and the report of a fleet on this device come together. */
export interface MatchUpdate {
  readonly match: Match;
  readonly game: Game;
  /** The events just added to the log. There are none when a saved match is loaded, or a shot is undone. */
  readonly appended: readonly GameEvent[];
}

/**
 * Runs one match after another in one slot, whether or not a screen shows it. People and the network hand it their
 * events. It answers for the fleets on this device, takes the computer's turns, and saves every step.
 */
export class MatchRunner {
  readonly #host: RunnerHost;
  readonly #subscribers = new Set<(update: MatchUpdate) => void>();
  #state: MatchState | null = null;
  #saved: SavedMatch | null = null;
  #view: MatchView | null = null;
  #shown = false;
  #run = new AbortController();

  constructor(host: RunnerHost) {
    this.#host = host;
  }

  get view(): MatchView | null {
    return this.#view;
  }

  get shown(): boolean {
    return this.#shown;
  }

  subscribe(subscriber: (update: MatchUpdate) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /** Takes up the saved match, unless it is the one in hand. */
  load(): void {
    const saved = this.#host.load();
    if (saved === this.#saved) return;
    if (saved) this.#advance(stateOf(saved));
    else this.#unload();
  }

  /** Starts a match in place of any other. A person whose secret is missing is asked to place. */
  start(match: Match, secrets: BySeat<Secret | null>, placedForYou: number = 0): void {
    const paused = this.#state?.paused ?? false;
    this.#advance({ ...stateOf({ match, secrets, turn: FRESH_TURN, paused }), placedForYou });
  }

  rematch(): void {
    const [state, { random, now }] = [this.#state, this.#host];
    if (state?.game.ending) this.start(rematchOf(state.match, state.game, random, now()), [null, null]);
  }

  discard(): void {
    this.#unload();
    this.#host.save(null);
  }

  /** Off screen, the computer holds its fire and the curtain is up. */
  setShown(shown: boolean): void {
    this.#shown = shown;
    // These are news of the moment, which would be stale on the player's return.
    if (this.#state && !shown) this.#state = { ...this.#state, placedForYou: 0, timedOutAt: null };
    this.handOver();
    this.#restart();
  }

  /** Cuts the log to `keep` events and adds these, all or none. Returns why not, or null. */
  append(events: readonly GameEvent[], keep: number = this.#state?.match.log.length ?? 0): Refusal | null {
    if (!this.#state) return 'game-over';
    let state = rewound(this.#state, keep);
    for (const event of events) {
      const next = withEvent(state, event);
      if (!next.ok) return next.error;
      state = next.value;
    }
    this.#advance(state, keep);
    return null;
  }

  place(fleet: Fleet, placedForYou: number): void {
    const state = this.#state;
    if (!state || state.viewer === null || !this.#view?.placing) return;
    this.#advance({
      ...state,
      secrets: withSeat(state.secrets, state.viewer, saltFleet(fleet, this.#host.random)),
      placedForYou: abilitiesOf(state.match).shared ? 0 : placedForYou,
    });
  }

  /** Fires for the viewer. Returns why not, or null once the shot is away. */
  fire(squares: readonly Square[]): Refusal | null {
    return this.#fireForViewer((seat) => ({ type: 'fire', seat, squares }));
  }

  /** Like `fire`, with any weapon. */
  move(move: Move): Refusal | null {
    return this.#fireForViewer((seat) => fireEvent(seat, move));
  }

  /** What a click on a square means: a shot, or in a salvo a mark put on or taken off. */
  choose(square: Square): Refusal | null {
    const state = this.#state;
    if (state?.game.rules.turns !== 'salvo' || !isArmed(state)) return this.fire([square]);
    const next = withMarkToggled(state, square);
    if (next.ok) this.#commit(next.value);
    return next.ok ? null : next.error;
  }

  resign(seat: Seat): void {
    this.append([{ type: 'resign', seat }]);
  }

  /** Returns whether there was a shot to take back. */
  undo(): boolean {
    const state = this.#state;
    const length =
      state && abilitiesOf(state.match).practice ? undoPoint(state.game, state.viewer ?? 0) : null;
    if (state && length !== null) this.#advance(asPractice(rewound(state, length)));
    return length !== null;
  }

  toggleHint(): void {
    const state = this.#state;
    if (!state || !isArmed(state) || !abilitiesOf(state.match).practice) return;
    this.#commit({ ...asPractice(state), turn: { ...state.turn, hinted: !state.turn.hinted } });
  }

  /** Gives the screen to whoever comes next, behind a curtain where one is needed. */
  handOver(): void {
    const state = this.#state;
    if (state) this.#commit({ ...state, viewer: defaultViewer(state), changingHands: false });
  }

  liftCurtain(): void {
    const state = this.#state;
    if (state) this.#commit({ ...state, viewer: state.viewer ?? awaitedHuman(state.match, state.game) });
  }

  setPaused(paused: boolean): void {
    if (this.#state && this.#commit({ ...this.#state, paused })) this.#restart(!paused);
  }

  /** Has the computer fire now: one step of a paused match, or another try after a failure. */
  step(): void {
    if (this.#state && this.#commit({ ...this.#state, failure: null })) this.#restart(true);
  }

  /** Tells the clocks how long the player has had the match in view since the last call. */
  passTime(milliseconds: number): void {
    const before = this.#state;
    if (!before) return;
    const { shotClock } = this.#host.pace();
    const state = (this.#state = withTimePassed(before, milliseconds, shotClock));
    const clocks = clocksOf(state, shotClock);
    // A page can go without warning, and must not come back with more time on the shot clock.
    if (clocks.secondsLeft !== clocksOf(before, shotClock).secondsLeft && !this.#save(state)) return;
    this.#host.publish(clocks);
    if (state.timedOutAt === before.timedOutAt) return;
    void timeoutShot(state, this.#host.opponent).then((shot) => {
      if (shot && this.#state?.game === state.game) this.append([shot]);
    });
  }

  #fireForViewer(eventOf: (seat: Seat) => GameEvent): Refusal | null {
    const state = this.#state;
    if (!state || state.viewer === null || !isArmed(state))
      return state?.game.ending ? 'game-over' : 'out-of-turn';
    return this.append([eventOf(state.viewer)]);
  }

  /** Lets the owners answer, saves, tells subscribers of all past the first `known` events, and plays on. */
  #advance(from: MatchState, known: number = from.match.log.length): void {
    const state = withOwnersEvents({ ...from, failure: null, changingHands: false }, this.#host.random);
    if (!this.#commit(state)) return;
    this.#restart();
    const { match, game } = state;
    for (const subscriber of this.#subscribers) {
      try {
        subscriber({ match, game, appended: game.log.slice(known) });
      } catch (error) {
        this.#host.reportError(error);
      }
    }
  }

  /** Returns whether the match is still this runner's. */
  #save(state: MatchState): boolean {
    const { match, secrets, turn, paused } = state;
    this.#state = state;
    this.#saved = { match, secrets, turn, paused };
    const isOurs = this.#host.save(this.#saved);
    if (!isOurs) this.#unload();
    return isOurs;
  }

  /** Saves and publishes. Nothing is published that could not be saved. */
  #commit(state: MatchState): boolean {
    if (!this.#save(state)) return false;
    this.#view = viewOf(state);
    this.#host.publish({ view: this.#view, ...clocksOf(state, this.#host.pace().shotClock) });
    return true;
  }

  #unload(): void {
    this.#run.abort();
    this.#state = this.#saved = this.#view = null;
    this.#host.publish({ view: null, elapsedSeconds: 0, secondsLeft: null });
  }

  /** Abandons whatever was awaited, so that no late reply can land in a position that it was not meant for. */
  #restart(atOnce: boolean = false): void {
    this.#run.abort();
    const { signal } = (this.#run = new AbortController());
    if (!this.#state || !this.#shown) return;
    this.#play(this.#state, atOnce, signal).catch((error: unknown) => {
      if (signal.aborted || !this.#state) return;
      this.#host.reportError(error);
      this.#commit({ ...this.#state, failure: error instanceof Error ? error.message : String(error) });
    });
  }

  /** Does the one thing that the match waits for and nobody will bring: a computer's shot, or a hand-over. */
  async #play(
    { match, game, viewer, paused }: MatchState,
    atOnce: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const { wait, pace, opponent, memoryOf } = this.#host;
    const { due, rules } = game;
    const isAfterWeapon = (game.moves?.at(-1)?.weapon ?? 'shell') !== 'shell';
    const pause = (milliseconds: number): Promise<void> =>
      wait(milliseconds > 0 && isAfterWeapon ? milliseconds + AFTER_WEAPON_MS : milliseconds, signal);
    if (due?.type !== 'fire') return;
    const shooter = match.seats[due.seat];
    if (shooter.kind === 'computer' && (atOnce || !paused)) {
      if (!atOnce) await pause(pace().pauseMs);
      if (signal.aborted) return;
      const studied = studiedPlayer(match);
      const memory = studied ? memoryOf(studied.name) : NO_MEMORY;
      const [{ seat, count }, chart] = [due, game.charts[otherSeat(due.seat)]];
      const event = await fireAs(shooter, rules, chart, async (seed): Promise<FireEvent> => {
        const request = { level: shooter.level, seed, rules, chart, memory };
        return rules.weapons
          ? fireEvent(seat, await opponent.move({ ...request, armament: armamentOf(game, seat) }))
          : { type: 'fire', seat, squares: await opponent.aim({ ...request, count }) };
      });
      if (signal.aborted) return;
      const refusal = this.append([event]);
      if (refusal) throw new Error(`The computer's shot was refused: ${refusal}`);
    } else if (abilitiesOf(match).shared && viewer !== null && viewer !== due.seat) {
      const curtained = needsCurtain(match, game);
      await pause(curtained ? BEFORE_CURTAIN_MS : BEFORE_SWAP_MS);
      if (!curtained && !signal.aborted && this.#state) {
        this.#commit({ ...this.#state, viewer: due.seat, changingHands: true });
        await wait(AFTER_SWAP_MS, signal);
      }
      if (!signal.aborted) this.handOver();
    }
  }
}
