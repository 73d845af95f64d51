import { otherSeat, type Rules, type Seat } from '../../engine/internal.ts';
import { AbsenceTimer } from './absence-timer.ts';
import { Connection, type ConnectionView } from './connection.ts';
import type { KeptFrame, Reaction, Status } from './messages.ts';
import type { Network } from './network.ts';
import { follow, followKept, hasPlaced, isFaulty, stageOf, type MatchControl, type Side } from './rounds.ts';
import { HOST, type Series } from './series.ts';

export const REACTION_MS = 4000;

/** The absence is saved this often, so that a later page can tell how long there was none. */
const CHECKPOINT_MS = 5000;

export interface SessionHost {
  readonly network: Network;
  readonly control: MatchControl;
  readonly now: () => number;
  readonly name: () => string;
  readonly save: (series: Series) => void;
  readonly publish: (view: SessionView) => void;
}

export interface SessionView extends ConnectionView {
  readonly series: Series;
  /** The friend keeps sending something that the rules refuse. */
  readonly faulty: boolean;
  readonly friendPlaced: boolean;
  readonly friendWantsRematch: boolean;
  readonly mayClaim: boolean;
  /** The friend has been missing for long enough, but may have claimed while this side was away. */
  readonly mayHaveLost: boolean;
  /** The friend has heard all that this side has to say, and no fleet is still to be revealed. */
  readonly settled: boolean;
  readonly ownReaction: Status['reaction'];
  readonly friendsReaction: Status['reaction'];
}

/** One seat of an online series, from the invite to the last rematch. Call `tick` every second. */
export class Session {
  readonly #host: SessionHost;
  readonly #connection: Connection;
  readonly #absence: AbsenceTimer;
  #series: Series;
  #theirs: Status | null = null;
  /** The friend's kept frame, and how long this side had been away when it was fetched. */
  #kept: (KeptFrame & { readonly awayMs: number }) | null = null;
  #faulty = false;
  #reaction: Status['reaction'] = null;
  #queued = false;
  #closed = false;

  constructor(series: Series, host: SessionHost) {
    this.#host = host;
    this.#series = series;
    this.#absence = new AbsenceTimer(series.awayMs, series.activeAt);
    this.#connection = new Connection({
      network: host.network,
      now: host.now,
      series: () => this.#series,
      paired: (pair) => this.#update({ pair }),
      status: () => this.#status(),
      receive: (status) => this.#receive(status),
      frameToKeep: () => this.#frameToKeep(),
      receiveKept: (frame) => this.#receiveKept(frame),
      beforeNews: () => this.#attend(),
      changed: () => this.refresh(),
    });
    this.#connection.arrange();
    this.refresh();
  }

  tick(): void {
    if (this.#closed) return;
    this.#attend();
    const { awayMs, at } = this.#absence;
    if (Math.abs(at - this.#series.activeAt) >= CHECKPOINT_MS) this.#update({ awayMs, activeAt: at });
    if (this.#reaction && Math.abs(at - this.#reaction.id) >= REACTION_MS) this.#reaction = null;
    this.#connection.tick();
    this.refresh();
  }

  /** Follows the friend, sends any news and publishes. Deferred, so that it never runs inside a step of the match. */
  refresh(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#closed) return;
      if (this.#kept?.status) followKept(this.#side(), this.#kept.status);
      if (this.#theirs) follow(this.#side(), this.#theirs);
      if (this.#closed) return;
      this.#connection.flush();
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
    if (this.#host.control.game()?.ending) this.#update({ rematch: true });
  }

  react(kind: Reaction): void {
    this.#reaction = { id: this.#host.now(), kind };
    this.refresh();
  }

  claim(): void {
    if (this.#view().mayClaim) this.#quit({ seat: otherSeat(this.#series.seat), absent: true });
  }

  /** Resigns any battle and says goodbye, as every later frame does too. */
  leave(): void {
    this.#quit({ seat: this.#series.seat });
    this.#update({ left: true });
    if (this.#closed) return;
    this.#connection.flush();
    this.#connection.sync?.send(true);
  }

  close(): void {
    this.#closed = true;
    this.#connection.close();
  }

  #quit(resignation: { seat: Seat; absent?: true }): void {
    const { control } = this.#host;
    const game = control.game();
    if (game && !game.ending) control.append([{ type: 'resign', ...resignation }]);
  }

  #update(change: Partial<Series>): void {
    this.#series = { ...this.#series, ...change };
    this.#host.save(this.#series);
    this.refresh();
  }

  #attend(): void {
    const { relay, path } = this.#connection.view;
    const won = this.#host.control.game()?.ending?.winner === this.#series.seat;
    this.#absence.pass(this.#host.now(), { connected: relay === 'up', inTouch: path !== null, won });
  }

  #receive(status: Status): boolean {
    this.#attend();
    this.#faulty = isFaulty(this.#side(), status);
    if (this.#faulty) return false;
    this.#theirs = status;
    this.#kept = null;
    const [{ stage }, { awayMs }] = [status, this.#series];
    this.#noteFriend(status);

    // The friend has seen this side come back, and has made no claim, so the absence is forgiven.
    if (this.#host.control.game()?.ending || (stage.type === 'playing' && stage.account.quit)) return true;
    this.#absence.awayMs = 0;
    if (awayMs > 0) this.#update({ awayMs: 0, activeAt: this.#absence.at });
    return true;
  }

  /** However old, it says what the friend once did. It never shows that they are here, nor forgives an absence. */
  #receiveKept(frame: KeptFrame | null): void {
    const isUsable =
      frame && !this.#connection.view.path && !(frame.status && isFaulty(this.#side(), frame.status));
    this.#kept = isUsable ? { ...frame, awayMs: this.#absence.awayMs } : null;
    if (this.#kept?.status?.leaving) this.#noteFriend(this.#kept.status);
  }

  #noteFriend({ name, leaving }: Status): void {
    const { friend } = this.#series;
    const left = leaving || (friend?.left ?? false);
    if (friend?.name !== name || friend.left !== left) this.#update({ friend: { name, left } });
    if (!friend) this.#connection.arrange();
  }

  #frameToKeep(): KeptFrame | null {
    const { round, left } = this.#series;
    const game = this.#host.control.game();
    if (!game && !left) return null;
    const status = left || game?.ending ? this.#status() : null;
    if (!status) return { type: 'kept', round, waited: this.#absence.hasWaited, status };
    const stage = status.stage.type === 'playing' ? { ...status.stage, rematch: false } : status.stage;
    return { type: 'kept', round, waited: true, status: { ...status, stage, reaction: null } };
  }

  /** One who has been away needs the friend's own word, fetched since, that they were not kept waiting. */
  #isClearOfClaims(): boolean {
    const [kept, { wasAway, awayMs }] = [this.#kept, this.#absence];
    return !wasAway || (kept?.round === this.#series.round && !kept.waited && kept.awayMs === awayMs);
  }

  #side(): Side {
    const { control, name, now } = this.#host;
    const { wasAway } = this.#absence;
    const update = (change: Partial<Series>): void => this.#update(change);
    return { series: this.#series, control, name: name(), now: now(), wasAway, update };
  }

  #status(): Status | null {
    const side = this.#side();
    const stage = stageOf(side);
    const [reaction, leaving] = [this.#reaction, side.series.left];
    return stage && { name: side.name, round: side.series.round, stage, reaction, leaving };
  }

  #view(): SessionView {
    const [series, theirs, connection] = [this.#series, this.#theirs, this.#connection.view];
    const game = this.#host.control.game();
    const stage = theirs?.round === series.round ? theirs.stage : null;
    const left = series.friend?.left ?? false;
    const path = left || series.left ? null : connection.path;
    const missing = this.#absence.mayClaim && connection.relay === 'up' && !path;
    const isClaimable = game !== null && !game.ending && (missing || left);
    return {
      ...connection,
      series,
      path,
      faulty: this.#faulty,
      friendPlaced: theirs !== null && hasPlaced(series, theirs),
      friendWantsRematch: !left && stage?.type === 'playing' && stage.rematch,
      mayClaim: isClaimable && this.#isClearOfClaims(),
      mayHaveLost: isClaimable && !this.#isClearOfClaims(),
      settled: !game?.due && (left || (this.#connection.sync?.acknowledged ?? false)),
      ownReaction: path && this.#reaction,
      friendsReaction: path && (theirs?.reaction ?? null),
    };
  }
}
