import { createStore, type StoreApi } from 'zustand';
import { apply, otherSeat, saltFleet, squareRefusal } from '../engine/internal.ts';
import type { BySeat, GameEvent, Refusal, Seat, Secret, Square } from '../engine/internal.ts';
import { abilitiesOf, undoPoint } from '../match/abilities.ts';
import type { Player } from '../match/loop.ts';
import { newMatch, rematchOf, type Lineup, type Match } from '../match/match.ts';
import { discardDrafts, type Placed } from './saved/drafts.ts';
import { platform } from './platform.ts';
import { matchNameOf, ownsSlot, refreshSlot } from './slots.ts';
import { load, writeText } from './storage.ts';
import { FRESH_TURN, storedMatch, type SavedMatch } from './saved/matches.ts';
import { Table } from './match/table.ts';
import type { MatchState, MatchView } from '../match/view.ts';

const NO_MATCH: MatchState = { view: null, elapsedSeconds: 0, secondsLeft: null };

/** The match in one slot: its published state, and what a player can do to it. */
export class MatchStore {
  readonly slot: string;
  readonly state: StoreApi<MatchState> = createStore(() => NO_MATCH);
  /** Plays a remote seat. Set it before opening a match that has one. */
  remote: Player | null = null;
  #table: Table | null = null;

  constructor(slot: string) {
    this.slot = slot;
  }

  get view(): MatchView | null {
    return this.state.getState().view;
  }

  /** Continues the saved match, if there is one and it is not running already. */
  open(): void {
    const saved = this.#table ? null : load(storedMatch(this.slot));
    if (saved) this.#seat(saved, 0);
    refreshSlot(this.slot);
  }

  /** Stops the match and keeps it for later. */
  close(): void {
    this.#table?.close();
    this.#table = null;
    this.state.setState(NO_MATCH);
  }

  /** Starts a match in place of any other. A person whose secret is missing is asked to place. */
  start(match: Match, secrets: BySeat<Secret | null>, placedForYou: number = 0): void {
    this.#table?.close();
    this.#seat({ match, secrets, turn: FRESH_TURN, paused: this.view?.paused ?? false }, placedForYou);
    refreshSlot(this.slot);
  }

  /** Starts a first match from a lineup, with the fleet of seat 0 if a person sits there. */
  begin(lineup: Lineup, placed: Placed | null): void {
    const { random } = platform();
    this.start(
      newMatch(lineup, random, Date.now()),
      [placed && saltFleet(placed.fleet, random), null],
      placed?.placedForYou,
    );
  }

  rematch(): void {
    const { view } = this;
    if (view?.game.ending)
      this.start(rematchOf(view.match, view.game, platform().random, Date.now()), [null, null]);
  }

  /** Forgets the match and its drafts. */
  discard(): void {
    this.close();
    if (ownsSlot(this.slot)) {
      writeText(matchNameOf(this.slot), null);
      discardDrafts(this.slot);
    }
    refreshSlot(this.slot);
  }

  place({ fleet, placedForYou }: Placed): void {
    this.#table?.notePlacedForYou(placedForYou);
    this.#table?.run.fleets.offer(saltFleet(fleet, platform().random));
  }

  /** Fires for the viewer. Returns why not, or null once the shot is away. */
  fire(squares: readonly Square[]): Refusal | null {
    const { view } = this;
    if (!view?.armed || view.viewer === null) return view?.game.ending ? 'game-over' : 'out-of-turn';
    const tried = apply(view.game, { type: 'fire', seat: view.viewer, squares });
    if (!tried.ok) return tried.error;
    return this.#table?.run.shots.offer(squares) ? null : 'out-of-turn';
  }

  /** What a click on a square means: a shot, or in a salvo a mark put on or taken off. */
  choose(square: Square): Refusal | null {
    const { view } = this;
    const due = view?.game.due;
    if (!view?.armed || view.game.rules.turns !== 'salvo' || due?.type !== 'fire') return this.fire([square]);
    const { game, marked } = view;
    const unmarking = marked.includes(square);
    const refusal = unmarking
      ? null
      : (squareRefusal(game.rules, game.charts[otherSeat(due.seat)], square) ??
        (marked.length < due.count ? null : 'wrong-count'));
    if (refusal) return refusal;
    this.#table?.update({
      turn: { marked: unmarking ? marked.filter((other) => other !== square) : [...marked, square] },
    });
    return null;
  }

  resign(seat: Seat | null = this.view?.viewer ?? null): void {
    if (seat !== null) this.interrupt({ type: 'resign', seat });
  }

  /** Enters an event that comes out of turn. Returns whether the rules allowed it. */
  interrupt(event: GameEvent): boolean {
    return this.#table?.interrupt(event) ?? false;
  }

  /** Cuts the log back to its first `length` events. */
  rewind(length: number): void {
    this.#table?.rewind(length);
  }

  /** Returns whether there was a shot to take back. */
  undo(): boolean {
    const { view } = this;
    const length = view && abilitiesOf(view.match).practice ? undoPoint(view.game, view.viewer ?? 0) : null;
    if (length === null) return false;
    this.#table?.update({ match: { practice: true } });
    this.rewind(length);
    return true;
  }

  toggleHint(): void {
    const { view } = this;
    if (!view?.armed || !abilitiesOf(view.match).practice) return;
    this.#table?.update({ match: { practice: true }, turn: { hinted: !view.hinted } });
  }

  liftCurtain(): void {
    this.#table?.liftCurtain();
  }

  setPaused(paused: boolean): void {
    this.#table?.update({ paused });
    if (!paused) this.step();
  }

  step(): void {
    this.#table?.run.steps.offer();
  }

  retry(): void {
    this.#table?.restart();
  }

  #seat(saved: SavedMatch, placedForYou: number): void {
    this.#table = new Table(saved, {
      slot: this.slot,
      state: this.state,
      remote: this.remote,
      placedForYou,
      rematch: () => this.rematch(),
    });
    this.#table.update();
  }
}

const stores = new Map<string, MatchStore>();

export function matchStore(slot: string): MatchStore {
  const store = stores.get(slot) ?? new MatchStore(slot);
  stores.set(slot, store);
  return store;
}
