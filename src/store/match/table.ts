import type { StoreApi } from 'zustand';
import { apply, bySeat, openSquares, otherSeat, shooterOf, withSeat } from '../../engine/internal.ts';
import type { Game, GameEvent, Seat } from '../../engine/internal.ts';
import { abilitiesOf, awaitedHuman, maySeeFleet, needsCurtain } from '../../match/abilities.ts';
import type { Player } from '../../match/loop.ts';
import type { Match } from '../../match/match.ts';
import { likeliestFirst } from '../../match/players.ts';
import { platform } from '../platform.ts';
import { useSettings } from '../saved/settings.ts';
import { ownsSlot, refreshSlot } from '../slots.ts';
import { save } from '../storage.ts';
import { fileIfDecided, followEvent } from '../subscribers.ts';
import { Run } from './run.ts';
import { FRESH_TURN, gameOf, storedMatch, type SavedMatch, type Turn } from '../saved/matches.ts';
import { startTicker } from './ticker.ts';
import type { ClockView, MatchState, MatchView } from '../../match/view.ts';

/** How long a watched game's result stays up before the next game. */
const BETWEEN_GAMES_MS = 2500;

export interface TableOptions {
  readonly slot: string;
  readonly state: StoreApi<MatchState>;
  readonly remote: Player | null;
  readonly placedForYou: number;
  readonly rematch: () => void;
}

/** One open match. It holds the secrets, runs the loop, saves every step and publishes what may be seen. */
export class Table {
  #saved: SavedMatch;
  #game: Game;
  #viewer: Seat | null;
  #stalled = false;
  #run: Run;
  /** The position in which the shot clock ran out, so that it fires only once. */
  #timedOut: Game | null = null;
  #placedForYou: number;
  #overForMs = 0;
  readonly #options: TableOptions;
  readonly #stopTicker: () => void;

  constructor(saved: SavedMatch, options: TableOptions) {
    const game = gameOf(saved.match);
    if (!game) throw new Error('The log breaks the rules');
    this.#saved = saved;
    this.#game = game;
    this.#options = options;
    this.#placedForYou = options.placedForYou;
    this.#viewer = this.#unattendedViewer();
    this.#stopTicker = startTicker(
      (passed) => this.#tick(passed),
      () => this.handOver(),
    );
    this.#run = this.#startRun();
    fileIfDecided(saved.match, game);
  }

  get run(): Run {
    return this.#run;
  }

  /** Saves, and publishes whatever has changed. */
  update(change: { match?: Partial<Match>; turn?: Partial<Turn>; paused?: boolean } = {}): void {
    const { match, turn, paused, secrets } = this.#saved;
    this.#saved = {
      secrets,
      match: { ...match, ...change.match },
      turn: { ...turn, ...change.turn },
      paused: change.paused ?? paused,
    };
    if (this.#save()) this.#options.state.setState({ view: this.#view(), ...this.#clocks() });
  }

  /** Enters an event that comes out of turn. Returns whether the rules allowed it. */
  interrupt(event: GameEvent): boolean {
    const next = apply(this.#game, event);
    if (!next.ok) return false;
    this.#run.abort();
    this.#record(next.value);
    this.restart();
    return true;
  }

  /** Goes back to a prefix of the log. */
  rewind(length: number): void {
    const log = this.#game.log.slice(0, length);
    this.#timedOut = null;
    this.#game = gameOf({ ...this.#saved.match, log }) ?? this.#game;
    this.#saved = { ...this.#saved, match: { ...this.#saved.match, log }, turn: FRESH_TURN };
    this.restart();
  }

  restart(): void {
    this.#run.abort();
    this.#stalled = false;
    this.#run = this.#startRun();
    this.update();
  }

  /** Gives the screen to whoever comes next, behind a curtain where one is needed. */
  handOver(): void {
    this.#viewer = this.#unattendedViewer();
    this.update();
  }

  liftCurtain(): void {
    this.#viewer ??= awaitedHuman(this.#saved.match, this.#game);
    this.update();
  }

  notePlacedForYou(count: number): void {
    this.#placedForYou = abilitiesOf(this.#saved.match).shared ? 0 : count;
  }

  close(): void {
    this.#run.abort();
    this.#stopTicker();
    this.#save();
  }

  #save(): boolean {
    const { slot } = this.#options;
    if (ownsSlot(slot)) {
      save(storedMatch(slot), this.#saved);
      return true;
    }
    this.#run.abort();
    refreshSlot(slot);
    return false;
  }

  #startRun(): Run {
    return new Run(this.#game, {
      match: this.#saved.match,
      remote: this.#options.remote,
      secretOf: (seat) => this.#saved.secrets[seat],
      keepSecret: (seat, secret) => {
        this.#saved = { ...this.#saved, secrets: withSeat(this.#saved.secrets, seat, secret) };
      },
      viewer: () => this.#viewer,
      handOver: () => this.handOver(),
      isPaused: () => this.#saved.paused,
      record: (game) => this.#record(game),
      stall: () => {
        this.#stalled = true;
        this.update();
      },
    });
  }

  #record(game: Game): void {
    this.#game = game;
    // A fleet on this device answers within the same task, so a shot and its report are saved and drawn as one.
    if (game.due?.type === 'report' && this.#saved.match.seats[game.due.seat].kind !== 'remote') return;
    // A fleet just placed goes behind the curtain at once; there is no result to linger on.
    if (game.ending || game.log.at(-1)?.type === 'commit') this.#viewer = this.#unattendedViewer();
    this.update({ match: { log: game.log }, turn: FRESH_TURN });
    if (ownsSlot(this.#options.slot)) followEvent(this.#saved.match, game, this.#run.signal);
  }

  /** Who has the screen when nobody has lifted a curtain. */
  #unattendedViewer(): Seat | null {
    const { match } = this.#saved;
    const { owner, shared } = abilitiesOf(match);
    if (!shared) return owner ?? 0;
    return needsCurtain(match, this.#game) ? null : (this.#game.ending?.winner ?? shooterOf(this.#game) ?? 0);
  }

  #isArmed(): boolean {
    return (
      this.#game.due?.type === 'fire' &&
      this.#viewer !== null &&
      awaitedHuman(this.#saved.match, this.#game) === this.#viewer
    );
  }

  #clockFiredLast(): boolean {
    const { shots, ending } = this.#game;
    const latest = shots.findLast(({ seat }) => this.#saved.match.seats[seat].kind === 'human');
    const timed = this.#timedOut && shots[this.#timedOut.shots.length];
    return !ending && latest !== undefined && latest.volley === timed?.volley;
  }

  #view(): MatchView {
    const { match, secrets, turn, paused } = this.#saved;
    const [game, viewer] = [this.#game, this.#viewer];
    const fleets = bySeat(
      (seat) =>
        game.revealed[seat]?.fleet ??
        (maySeeFleet(match, viewer, seat) ? secrets[seat]?.fleet : null) ??
        null,
    );
    const { marked, hinted } = turn;
    const placing =
      viewer !== null &&
      game.due?.type === 'commit' &&
      awaitedHuman(match, game) === viewer &&
      !secrets[viewer];
    return {
      match,
      game,
      fleets,
      viewer,
      placing,
      armed: this.#isArmed(),
      marked,
      hinted,
      paused,
      stalled: this.#stalled,
      timedOut: this.#clockFiredLast(),
      placedForYou: this.#placedForYou,
    };
  }

  #clocks(): ClockView {
    const { match, turn } = this.#saved;
    const { shotClock } = useSettings.getState();
    const runs = shotClock > 0 && abilitiesOf(match).clocked && this.#isArmed();
    return {
      elapsedSeconds: Math.floor(match.elapsedMs / 1000),
      secondsLeft: runs ? Math.max(0, Math.ceil(shotClock - turn.usedMs / 1000)) : null,
    };
  }

  #tick(passed: number): void {
    const { match, turn, paused } = this.#saved;
    if (!this.#game.due && !paused && abilitiesOf(match).watched && useSettings.getState().watchedRepeat) {
      this.#overForMs += passed;
      if (this.#overForMs >= BETWEEN_GAMES_MS) this.#options.rematch();
    }
    if (shooterOf(this.#game) === null || this.#viewer === null || paused) return;
    const usedMs = this.#clocks().secondsLeft === null ? 0 : turn.usedMs + passed;
    this.#saved = {
      ...this.#saved,
      match: { ...match, elapsedMs: match.elapsedMs + passed },
      turn: { ...turn, usedMs },
    };
    const clocks = this.#clocks();
    this.#options.state.setState(clocks);
    if (clocks.secondsLeft === 0 && this.#timedOut !== this.#game) void this.#fireForViewer();
  }

  async #fireForViewer(): Promise<void> {
    const game = (this.#timedOut = this.#game);
    const { due, rules } = game;
    if (due?.type !== 'fire') return;
    const chart = game.charts[otherSeat(due.seat)];
    const open = openSquares(rules, chart);
    const odds = await platform()
      .opponent.odds(rules, chart)
      .catch(() => null);
    const chosen = new Set([...this.#saved.turn.marked, ...(odds ? likeliestFirst(open, odds) : open)]);
    if (game === this.#game) this.#run.shots.offer([...chosen].slice(0, due.count));
  }
}
