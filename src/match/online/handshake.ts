import { agree, tag } from './keys.ts';
import { formatMessage, greetingSchema, parseMessage, type Greeting, type Mismatch } from './messages.ts';
import type { Relay } from './network.ts';
import { inviteRoom } from './relay-protocol.ts';
import { HOST, type Pair, type Series } from './series.ts';

const KNOCK_MS = 3000;

/** However fast strangers knock, the host stays well within the relay's rate. */
const ANSWER_MS = 250;

export interface HandshakeHost {
  readonly relay: Relay;
  readonly now: () => number;
  readonly series: () => Series;
  readonly paired: (pair: Pair) => void;
}

/** The meeting in the invite's room. The host keeps its public key back until it has chosen a guest. */
export class Handshake {
  /** Hints only, since anyone with the link can cause them: a true welcome still gets through. */
  full = false;
  mismatch: Mismatch | null = null;
  readonly #host: HandshakeHost;
  #enteredAt = -Infinity;
  #answeredAt = -Infinity;

  constructor(host: HandshakeHost) {
    this.#host = host;
  }

  /** Joins afresh each time, which undoes an eviction and asks again whether the invite is sealed. */
  enter(): void {
    const { relay, now, series } = this.#host;
    this.#enteredAt = now();
    relay.join(series().invite);
    this.#greet();
  }

  tick(): void {
    if (Math.abs(this.#host.now() - this.#enteredAt) >= KNOCK_MS) this.enter();
  }

  hear(payload: string): void {
    const { now, series } = this.#host;
    const greeting = parseMessage(greetingSchema, payload);
    if (!greeting.ok) {
      if (greeting.error !== 'malformed') this.mismatch = greeting.error;
    } else if (series().seat !== HOST) this.#hearHost(greeting.value);
    else if (greeting.value.type === 'knock') {
      const admitted = this.#admit(greeting.value.guest);
      if (!admitted && Math.abs(now() - this.#answeredAt) < ANSWER_MS) return;
      this.#answeredAt = now();
      this.#greet();
    }
  }

  #admit(key: string): boolean {
    const { pair, keys } = this.#host.series();
    const shared = pair ? null : agree(keys, key);
    if (shared) this.#host.paired({ key, shared });
    return shared !== null;
  }

  #hearHost(greeting: Greeting): void {
    const { invite, keys } = this.#host.series();
    if (greeting.type === 'waiting' && Math.abs(this.#host.now() - this.#answeredAt) >= ANSWER_MS) {
      this.#answeredAt = this.#host.now();
      this.#greet();
    }
    if (greeting.type !== 'welcome' || inviteRoom(greeting.host) !== invite) return;
    if (greeting.guest !== keys.public) this.full = true;
    else {
      const shared = agree(keys, greeting.host);
      if (shared && greeting.proof === tag(shared, 'welcome'))
        this.#host.paired({ key: greeting.host, shared });
    }
  }

  #greet(): void {
    const { invite, seat, keys, pair } = this.#host.series();
    const say = (greeting: Greeting): void => this.#host.relay.send(invite, formatMessage(greeting));
    if (seat !== HOST) say({ type: 'knock', guest: keys.public });
    else if (!pair) say({ type: 'waiting' });
    else say({ type: 'welcome', host: keys.public, guest: pair.key, proof: tag(pair.shared, 'welcome') });
  }
}
