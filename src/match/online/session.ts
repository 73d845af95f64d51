import { otherSeat, type Rules } from '../../engine/index.ts';
import { Attendance } from './attendance.ts';
import { Doorway } from './doorway.ts';
import { Line } from './line.ts';
import type { Mismatch, Reaction, Status } from './messages.ts';
import type { Network, Relay, RelayListener, RelayState } from './network.ts';
import type { RelayConfig, RequestRefusal } from './relay-protocol.ts';
import { follow, hasPlaced, isFaulty, stageOf, type Desk, type Side } from './rounds.ts';
import { HOST, type Series } from './series.ts';

/** How long a reaction, or a refusal by the relay, stays on show. */
const PASSING_MS = 5000;

/** The attendance is saved this often, so that a later page can tell how long there was none. */
const CHECKPOINT_MS = 5000;

export interface SessionHost {
  readonly network: Network;
  readonly desk: Desk;
  readonly now: () => number;
  readonly name: () => string;
  readonly save: (series: Series) => void;
  readonly publish: (view: SessionView) => void;
}

export interface SessionView {
  readonly series: Series;
  readonly relay: RelayState;
  readonly config: RelayConfig | null;
  readonly refusal: RequestRefusal | null;
  /** Null while the friend cannot be heard. */
  readonly path: 'direct' | 'relayed' | null;
  readonly full: boolean;
  readonly mismatch: Mismatch | null;
  /** The friend keeps sending something that the rules refuse. */
  readonly faulty: boolean;
  readonly friendPlaced: boolean;
  readonly friendWantsRematch: boolean;
  readonly mayClaim: boolean;
  readonly ownReaction: Status['reaction'];
  readonly friendsReaction: Status['reaction'];
}

/** One seat of an online series, from the invite to the last rematch. Call `tick` every second. */
export class Session {
  readonly #host: SessionHost;
  readonly #relay: Relay;
  readonly #attendance: Attendance;
  #series: Series;
  #doorway: Doorway | null = null;
  #line: Line | null = null;
  #state: RelayState = 'connecting';
  #config: RelayConfig | null = null;
  #refusal: { readonly code: RequestRefusal; readonly at: number } | null = null;
  #theirs: Status | null = null;
  #faulty = false;
  #reaction: Status['reaction'] = null;
  #leaving = false;
  #queued = false;
  #closed = false;

  constructor(series: Series, host: SessionHost) {
    this.#host = host;
    this.#series = series;
    this.#attendance = new Attendance(series.awayMs, series.activeAt);
    this.#relay = host.network.relay(this.#listener());
    this.#arrange();
    this.refresh();
  }

  tick(): void {
    this.#attend();
    const { awayMs, at } = this.#attendance;
    if (Math.abs(at - this.#series.activeAt) >= CHECKPOINT_MS) this.#update({ awayMs, activeAt: at });
    this.#doorway?.tick();
    this.#line?.tick();
    this.refresh();
  }

  /** Follows the friend, sends any news and publishes. Deferred, so that it never runs inside the match loop. */
  refresh(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#closed) return;
      if (this.#theirs) follow(this.#side(), this.#theirs);
      this.#line?.flush();
      this.#host.publish(this.#view());
    });
  }

  /** Both then place again. */
  changeRules(rules: Rules): void {
    const { seat, playing, terms } = this.#series;
    if (seat !== HOST || playing || !terms || JSON.stringify(rules) === JSON.stringify(terms.rules)) return;
    this.#update({ terms: { revision: terms.revision + 1, rules }, fleet: null });
  }

  /** `revision` names the terms that the player saw while placing. */
  place(fleet: NonNullable<Series['fleet']>, revision: number): void {
    if (!this.#series.fleet && revision === this.#series.terms?.revision) this.#update({ fleet });
  }

  offerRematch(): void {
    if (this.#host.desk.game()?.ending) this.#update({ rematch: true });
  }

  react(kind: Reaction): void {
    this.#reaction = { id: this.#host.now(), kind };
    this.refresh();
  }

  claim(): void {
    if (this.#mayClaim()) this.#quit({ seat: otherSeat(this.#series.seat), absent: true });
  }

  /** Resigns any battle, says goodbye once and closes. */
  leave(): void {
    this.#quit({ seat: this.#series.seat });
    this.#leaving = true;
    this.#line?.send(true);
    this.close();
  }

  close(): void {
    this.#closed = true;
    this.#line?.paths.close();
    this.#relay.close();
  }

  #quit(resignation: { seat: Series['seat']; absent?: true }): void {
    const { desk } = this.#host;
    const game = desk.game();
    if (game && !game.ending) desk.overrule(game.log.length, [{ type: 'resign', ...resignation }]);
  }

  #update(change: Partial<Series>): void {
    this.#series = { ...this.#series, ...change };
    this.#host.save(this.#series);
    this.refresh();
  }

  #listener(): RelayListener {
    const then =
      <Values extends unknown[]>(handle: (...values: Values) => void) =>
      (...values: Values): void => {
        this.#attend();
        handle(...values);
        this.refresh();
      };
    return {
      configured: then((config) => (this.#config = config)),
      changed: then((state) => {
        this.#state = state;
        if (state === 'up') this.#enterRooms();
      }),
      joined: then((room, sealed) => {
        if (this.#doorway && room === this.#series.invite) this.#doorway.full ||= sealed;
      }),
      message: then((room, payload) => {
        if (room === this.#series.invite) this.#doorway?.hear(payload);
        else this.#line?.paths.receive(payload, false);
      }),
      left: then((room) => {
        if (room === this.#line?.paths.room) this.#line.doubt();
      }),
      refused: then((code) => {
        if (code === 'not-in-room') this.#enterRooms();
        else this.#refusal = { code, at: this.#host.now() };
      }),
    };
  }

  /** Opens the line once there is a pair, and keeps the doorway for as long as this side needs it. */
  #arrange(): void {
    const { seat, invite, pair, friend } = this.#series;
    const { network, now } = this.#host;
    const relay = this.#relay;
    if (pair) {
      this.#line ??= new Line({
        seat,
        relay,
        network,
        now,
        shared: pair.shared,
        iceServers: () => this.#config?.iceServers ?? [],
        status: () => this.#status(),
        receive: (status) => this.#receive(status),
        changed: () => this.refresh(),
      });
    }
    if (seat === HOST ? !friend : !pair) {
      this.#doorway ??= new Doorway({
        relay,
        now,
        series: () => this.#series,
        paired: (made) => {
          this.#update({ pair: made });
          this.#arrange();
        },
      });
    } else if (this.#doorway) {
      this.#doorway = null;
      relay.leave(invite);
    }
    this.#enterRooms();
  }

  #enterRooms(): void {
    const { seat, keys, pair, friend } = this.#series;
    if (this.#line) this.#relay.join(this.#line.paths.room);
    if (pair && friend) this.#relay.seal(seat === HOST ? keys.public : pair.key);
    this.#doorway?.enter();
    this.#line?.send(true);
  }

  #attend(): void {
    this.#attendance.pass(this.#host.now(), {
      connected: this.#state === 'up',
      inTouch: this.#line?.inTouch ?? false,
      won: this.#host.desk.game()?.ending?.winner === this.#series.seat,
    });
  }

  #receive(status: Status): boolean {
    this.#attend();
    this.#faulty = isFaulty(this.#side(), status);
    if (this.#faulty) return false;
    this.#theirs = status;
    const { friend, awayMs } = this.#series;
    const left = status.leaving || (friend?.left ?? false);
    if (friend?.name !== status.name || friend.left !== left)
      this.#update({ friend: { name: status.name, left } });
    if (!friend) this.#arrange();
    const decided =
      this.#host.desk.game()?.ending ?? (status.stage.type === 'playing' && status.stage.account.quit);
    if (!decided) this.#attendance.awayMs = 0;
    if (!decided && awayMs > 0) this.#update({ awayMs: 0, activeAt: this.#attendance.at });
    return true;
  }

  #side(): Side {
    const { desk, name, now } = this.#host;
    const { wasAway } = this.#attendance;
    return {
      series: this.#series,
      desk,
      name: name(),
      now: now(),
      wasAway,
      update: (change) => this.#update(change),
    };
  }

  #passing<Value>(value: Value, since: number | undefined): Value | null {
    return since !== undefined && Math.abs(this.#host.now() - since) < PASSING_MS ? value : null;
  }

  #status(): Status | null {
    const side = this.#side();
    const stage = stageOf(side);
    const reaction = this.#passing(this.#reaction, this.#reaction?.id);
    return stage && { name: side.name, round: side.series.round, stage, reaction, leaving: this.#leaving };
  }

  #mayClaim(): boolean {
    const game = this.#host.desk.game();
    const missing = this.#attendance.mayClaim && this.#state === 'up' && !this.#line?.inTouch;
    return game !== null && !game.ending && (missing || (this.#series.friend?.left ?? false));
  }

  #view(): SessionView {
    const [series, line, theirs] = [this.#series, this.#line, this.#theirs];
    const stage = theirs?.round === series.round ? theirs.stage : null;
    const path = line?.inTouch && !series.friend?.left ? (line.paths.isDirect ? 'direct' : 'relayed') : null;
    return {
      series,
      path,
      relay: this.#state,
      config: this.#config,
      refusal: this.#passing(this.#refusal?.code ?? null, this.#refusal?.at),
      full: series.seat !== HOST && (this.#doorway?.full ?? false),
      mismatch: line?.mismatch ?? this.#doorway?.mismatch ?? null,
      faulty: this.#faulty,
      friendPlaced: theirs !== null && hasPlaced(series, theirs),
      friendWantsRematch: stage?.type === 'playing' && stage.rematch,
      mayClaim: this.#mayClaim(),
      ownReaction: this.#passing(this.#reaction, this.#reaction?.id),
      friendsReaction: path && (theirs?.reaction ?? null),
    };
  }
}
