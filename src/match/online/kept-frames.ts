import type { Seat } from '../../engine/internal.ts';
import { privateRoom, sign, verified } from './keys.ts';
import { formatMessage, keptFrameSchema, parseMessage, type KeptFrame } from './messages.ts';
import type { Relay } from './network.ts';

/** A frame that the relay has not taken is offered again after this long. */
const OFFER_MS = 3000;

/** The relay is asked this often while the friend cannot be heard. */
const ASK_MS = 10_000;

export interface KeptFramesHost {
  readonly seat: Seat;
  readonly shared: string;
  readonly relay: Relay;
  readonly now: () => number;
  /** Null leaves the relay with what it has. */
  readonly frameToKeep: () => KeptFrame | null;
  /** Null where the relay has nothing that the friend signed. */
  readonly receiveKept: (frame: KeptFrame | null) => void;
}

/** Leaves this side's last word with the relay, and fetches the friend's, so that the two need not meet again. */
export class KeptFrames {
  readonly #host: KeptFramesHost;
  readonly #room: string;
  #offer = { text: '', at: -Infinity, answered: false };
  #askedAt = -Infinity;

  constructor(host: KeptFramesHost) {
    this.#host = host;
    this.#room = privateRoom(host.shared);
  }

  /** A new connection may be to a relay that has lost everything. */
  enter(): void {
    this.#offer.text = '';
    this.flush();
    this.ask();
  }

  /** Offers the frame if it has changed, or has not been taken. */
  flush(): void {
    const { frameToKeep, relay, seat, shared, now } = this.#host;
    const frame = frameToKeep();
    if (!frame) return;
    const [text, last] = [formatMessage(frame), this.#offer];
    if (text === last.text && (last.answered || Math.abs(now() - last.at) < OFFER_MS)) return;
    const offer = (this.#offer = { text, at: now(), answered: false as boolean });
    relay.keep(this.#room, seat, sign(shared, seat, text), () => (offer.answered = true));
  }

  ask(): void {
    this.#askedAt = this.#host.now();
    this.#host.relay.kept(this.#room);
  }

  tick(inTouch: boolean): void {
    if (!inTouch && Math.abs(this.#host.now() - this.#askedAt) >= ASK_MS) this.ask();
  }

  hear(payloads: readonly string[]): void {
    const { shared, seat, receiveKept } = this.#host;
    const [text = ''] = payloads.flatMap((payload) => verified(shared, seat, payload) ?? []);
    const frame = parseMessage(keptFrameSchema, text);
    receiveKept(frame.ok ? frame.value : null);
  }
}
