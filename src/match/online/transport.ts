import type { Seat } from '../../engine/internal.ts';
import { privateRoom, sign, verified } from './keys.ts';
import { formatMessage, frameSchema, parseMessage, type Frame, type Mismatch } from './messages.ts';
import type { Direct, Network, Relay } from './network.ts';
import type { IceServer } from './relay-protocol.ts';
import { HOST } from './series.ts';

/** The direct path counts as up for this long after anything came over it: two heartbeats. */
const DIRECT_SILENCE_MS = 7000;

const FIRST_REDIAL_MS = 10_000;
const LAST_REDIAL_MS = 120_000;

export type StatusFrame = Extract<Frame, { type: 'status' }>;

export interface TransportHost {
  readonly seat: Seat;
  readonly shared: string;
  readonly relay: Relay;
  readonly network: Network;
  readonly iceServers: () => readonly IceServer[];
  readonly now: () => number;
  /** A frame that the friend signed, or how their version differs. */
  readonly heard: (frame: StatusFrame | Mismatch) => void;
  /** The direct path has opened or closed. */
  readonly rerouted: () => void;
}

/** The two ways to the friend. It signs and checks every frame, and keeps trying for the direct one. */
export class Transport {
  readonly room: string;
  readonly #host: TransportHost;
  readonly #direct: Direct | null;
  /** The highest serial to have come by each path. The direct one lags behind when it has failed. */
  readonly #highest = { direct: 0, relay: 0 };
  #directAt = -Infinity;
  #calledAt = -Infinity;
  #redialMs = FIRST_REDIAL_MS / 2;

  constructor(host: TransportHost) {
    this.#host = host;
    this.room = privateRoom(host.shared);
    this.#direct = host.network.direct(host.iceServers, {
      signal: (signal) => host.relay.send(this.room, this.#signed({ type: 'signal', signal })),
      message: (payload) => this.receive(payload, true),
      opened: host.rerouted,
      closed: () => {
        this.#directAt = -Infinity;
        host.rerouted();
      },
    });
  }

  get isDirect(): boolean {
    return Math.abs(this.#host.now() - this.#directAt) < DIRECT_SILENCE_MS;
  }

  /** The relay is spared only while the direct path is known to work. */
  send(frame: StatusFrame, everyWay: boolean): void {
    const payload = this.#signed(frame);
    this.#direct?.send(payload);
    const lags = this.#highest.direct < this.#highest.relay;
    if (everyWay || lags || !this.isDirect) this.#host.relay.send(this.room, payload);
  }

  receive(payload: string, direct: boolean): void {
    const { shared, seat, now, heard } = this.#host;
    const text = verified(shared, seat, payload);
    if (text === null) return;
    if (direct) this.#directAt = now();
    const frame = parseMessage(frameSchema, text);
    if (!frame.ok) {
      if (frame.error !== 'malformed') heard(frame.error);
    } else if (frame.value.type === 'signal') this.#direct?.hear(frame.value.signal);
    else {
      const path = direct ? 'direct' : 'relay';
      this.#highest[path] = Math.max(this.#highest[path], frame.value.serial);
      heard(frame.value);
    }
  }

  /** Only the host calls, so offers never cross. A path that keeps failing is tried less and less often. */
  dial(): void {
    const { seat, now } = this.#host;
    if (this.isDirect) this.#redialMs = FIRST_REDIAL_MS / 2;
    if (seat !== HOST || this.isDirect || Math.abs(now() - this.#calledAt) < this.#redialMs) return;
    this.#calledAt = now();
    this.#redialMs = Math.min(2 * this.#redialMs, LAST_REDIAL_MS);
    this.#direct?.call();
  }

  /** The friend's page is new, so whatever led to the old one is dead. */
  startOver(): void {
    this.#directAt = this.#calledAt = -Infinity;
    this.#redialMs = FIRST_REDIAL_MS / 2;
  }

  close(): void {
    this.#direct?.close();
  }

  #signed(frame: Frame): string {
    return sign(this.#host.shared, this.#host.seat, formatMessage(frame));
  }
}
