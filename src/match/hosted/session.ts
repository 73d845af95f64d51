/**
 * Keeps a runner in step with one game on the server. The server's log is the truth. The runner's is a prefix of it
 * while the opponent's moves are being replayed, and one event ahead of it while the player's shot is on its way.
 */
import { audit, replay, withSeat } from '../../engine/internal.ts';
import type { BySeat, Fleet, GameEvent, Seat, Secret } from '../../engine/internal.ts';
import type { MatchRunner } from '../runner.ts';
import type { Ask, Failure, News } from './connection.ts';
import { hasBattle, matchOf, receivedAt, type HostedGame, type Names } from './games.ts';
import type { HostedView, Opened } from './protocol.ts';

/** Where a game is found. A spectator needs the code of its room. */
export interface GameAddress {
  readonly id: string;
  readonly room?: string;
}

/** `faulty`: the server's log breaks the rules, or lies about the player's own fleet. */
export type Problem = Failure | 'faulty';

export interface GameView {
  /** Null until the server has answered. */
  readonly game: HostedGame | null;
  readonly seat: Seat | null;
  /** The player's own. */
  readonly fleet: Fleet | null;
  readonly online: BySeat<boolean>;
  /** The runner has the battle, and may be shown. */
  readonly running: boolean;
  /** The runner has yet to be given some of what happened while the player was away. */
  readonly replaying: boolean;
  /** Why the game cannot be opened, or cannot go on. */
  readonly problem: Problem | null;
  /** Why the server did not take the latest shot. */
  readonly refusal: Failure | null;
}

export const UNOPENED: GameView = {
  game: null,
  seat: null,
  fleet: null,
  online: [false, false],
  running: false,
  replaying: false,
  problem: null,
  refusal: null,
};

export interface SessionHost {
  readonly ask: Ask;
  readonly runner: Pick<MatchRunner, 'view' | 'start' | 'append' | 'subscribe'>;
  readonly names: () => Names;
  readonly now: () => number;
  /** Waits between two replayed moves, and until the player can see the next. Resolves at once when aborted. */
  readonly pause: (signal: AbortSignal) => Promise<void>;
  readonly isHidden: () => boolean;
  readonly publish: (view: GameView) => void;
}

/** These say nothing about the game, so what is on screen stays. */
const PASSING: readonly Failure[] = ['offline', 'no-database', 'too-fast', 'server-error'];

/** The order of an event's keys depends on where it has been. */
function textOf(event: GameEvent): string {
  return JSON.stringify(event, (_, value: unknown) =>
    value instanceof Object && !Array.isArray(value)
      ? Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1))
      : value,
  );
}

function sharedLength(one: readonly GameEvent[], other: readonly GameEvent[]): number {
  const differs = one.findIndex((event, at) => !other[at] || textOf(event) !== textOf(other[at]));
  return differs < 0 ? one.length : differs;
}

/** Where the move that starts at `from` ends, with its report and any reveals. */
function endOfMove(log: readonly GameEvent[], from: number): number {
  const next = log.findIndex(({ type }, at) => at > from && (type === 'fire' || type === 'resign'));
  return next < 0 ? log.length : next;
}

/** How much of the log the player must have seen: all up to the answer to their own latest shot. */
function seenLength(log: readonly GameEvent[], seat: Seat): number {
  const latest = log.findLastIndex((event) => event.type === 'fire' && event.seat === seat);
  return endOfMove(log, Math.max(0, latest));
}

export class HostedSession {
  readonly #address: GameAddress;
  readonly #host: SessionHost;
  readonly #closed = new AbortController();
  #view = UNOPENED;
  #log: readonly GameEvent[] = [];
  #version = -1;
  #secret: Secret | null = null;
  #replay: AbortController | null = null;
  #isSending = false;

  constructor(address: GameAddress, host: SessionHost) {
    this.#address = address;
    this.#host = host;
    const stop = host.runner.subscribe(() => void this.#sendShot());
    this.#closed.signal.addEventListener('abort', stop);
  }

  /** Asks for what may have been missed. A new connection asks for all, since the server may be back from a backup. */
  async refresh(isNewConnection: boolean = false): Promise<void> {
    if (isNewConnection) this.#version = -1;
    const { id, room } = this.#address;
    const from = this.#version < 0 ? 0 : this.#log.length;
    const reply = await this.#host.ask('open', { match: id, from, room });
    if (reply.ok) this.takeOpened(reply.value);
    else if (!this.#view.game || !PASSING.includes(reply.error)) this.#publish({ problem: reply.error });
  }

  takeOpened({ match, seat, secret, online }: Opened): void {
    const isArriving = !this.#view.game || this.#version < 0;
    this.#secret = secret ?? this.#secret;
    this.#view = { ...this.#view, seat, online, fleet: this.#secret?.fleet ?? null, problem: null };
    this.#take(match, isArriving);
  }

  hear({ name, value }: News): void {
    const { game, seat } = this.#view;
    if (name === 'match' && value.id === this.#address.id && game) {
      // No news of presence comes with the friend who accepts, since they were connected before.
      if (seat === 0 && !game.seats[1] && value.seats[1]) void this.refresh();
      this.#take(value);
    }
    if (name === 'presence' && value.match === this.#address.id)
      this.#publish({ online: withSeat(this.#view.online, value.seat, value.online) });
  }

  skipReplay(): void {
    if (!this.#replay) return;
    this.#stopReplay();
    this.#give(this.#given(), this.#log.length);
    this.#publish({});
  }

  close(): void {
    this.#closed.abort();
    this.#stopReplay();
  }

  #publish(change: Partial<GameView>): void {
    this.#view = { ...this.#view, ...change, replaying: this.#replay !== null };
    if (!this.#closed.signal.aborted) this.#host.publish(this.#view);
  }

  #take({ from, events, ...summary }: HostedView, isArriving: boolean = false): void {
    if (this.#closed.signal.aborted) return;
    if (summary.version >= this.#version) {
      if (from > this.#log.length) return void this.refresh(true);
      this.#version = summary.version;
      this.#log = [...this.#log.slice(0, from), ...events];
      this.#view = { ...this.#view, game: receivedAt(this.#host.now(), summary) };
    }
    this.#catchUp(isArriving);
    this.#publish({});
  }

  /** The runner checks the opponent's reports. Those about the player's own fleet are checked here. */
  #isHonest({ rules, opener }: HostedGame): boolean {
    const game = replay(rules, opener, this.#log);
    const { seat } = this.#view;
    if (!game.ok || seat === null) return game.ok;
    const revealed = withSeat(game.value.revealed, seat, this.#secret);
    return audit({ ...game.value, revealed }, seat).verdict === 'verified';
  }

  #catchUp(isArriving: boolean): void {
    const { game, seat } = this.#view;
    const { runner, names, isHidden } = this.#host;
    const log = this.#log;
    if (!game) return;
    // Only `open` says who has accepted an invite, and gives a fleet that the clock or another device has placed.
    const isAccepted = seat === null && game.kind === 'turns' && game.seats[1] !== null;
    if (isAccepted || (seat !== null && game.seats[seat]?.placed && !this.#secret))
      return void this.refresh();
    if (!hasBattle(game)) return this.#publish({ running: false });
    if (!this.#isHonest(game)) return this.#publish({ problem: 'faulty' });

    // Against the clock there is no time for a replay, and a game that is long over needs none.
    const replays = seat !== null && game.kind === 'turns' && (runner.view !== null || !game.result);
    const seen = replays ? seenLength(log, seat) : log.length;
    if (!runner.view) {
      const secrets = withSeat<Secret | null>([null, null], seat ?? 0, this.#secret);
      runner.start(matchOf(game, seat, names(), log.slice(0, seen)), secrets);
    }
    this.#view = { ...this.#view, running: true };
    if (this.#unsentShot()) return void this.#sendShot();

    const shared = this.#given();
    const given = Math.max(seen, shared);
    if (given > shared || shared !== runner.view?.game.log.length) this.#give(shared, given);
    if (given === log.length || this.#replay) return;
    const isLatestMove = endOfMove(log, given) === log.length;
    if (isLatestMove && !isArriving && !isHidden()) this.#give(given, log.length);
    else void this.#playBack();
  }

  /** How much of the server's log the runner has. */
  #given(): number {
    return sharedLength(this.#host.runner.view?.game.log ?? [], this.#log);
  }

  #give(from: number, to: number): void {
    if (this.#host.runner.append(this.#log.slice(from, to), from)) this.#publish({ problem: 'faulty' });
  }

  async #playBack(): Promise<void> {
    const { signal } = (this.#replay = new AbortController());
    while (this.#given() < this.#log.length && !this.#view.problem) {
      await this.#host.pause(signal);
      if (signal.aborted) return;
      const given = this.#given();
      this.#give(given, endOfMove(this.#log, given));
    }
    this.#stopReplay();
    this.#publish({});
  }

  #stopReplay(): void {
    this.#replay?.abort();
    this.#replay = null;
  }

  /** The player's shot, if the runner has it and the server's log stops just short of it. */
  #unsentShot(): GameEvent | null {
    const held = this.#host.runner.view?.game.log ?? [];
    const shot = held.length === this.#log.length + 1 ? held.at(-1) : undefined;
    const isOwn = shot?.type === 'fire' && shot.seat === this.#view.seat;
    return isOwn && this.#given() === this.#log.length ? shot : null;
  }

  /** A shot whose fate is unknown stays saved, and is sent again after the next refresh. */
  async #sendShot(): Promise<void> {
    const event = this.#unsentShot();
    const at = this.#log.length;
    if (!event || this.#isSending) return;
    this.#isSending = true;
    if (this.#view.refusal) this.#publish({ refusal: null });
    const reply = await this.#host.ask('fire', { match: this.#address.id, at, event });
    this.#isSending = false;
    if (reply.ok) return this.#take(reply.value);
    if (reply.error === 'offline' || this.#closed.signal.aborted) return;
    // The clock or another device has moved first, which the new log will show.
    const isLate = ['stale', 'out-of-turn', 'game-over'].includes(reply.error);
    if (!isLate) this.#publish({ refusal: reply.error });
    if (reply.error === 'no-database') return;
    if (this.#unsentShot() === event) this.#give(at, at);
    await this.refresh();
  }
}
