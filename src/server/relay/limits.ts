import type { RelayLimits } from '../../match/online/relay-protocol.ts';
import type { Connection } from './rooms.ts';

/** Allows `burst` events at once and `perSecond` sustained. Times are in milliseconds. */
export class TokenBucket {
  readonly #perSecond: number;
  readonly #burst: number;
  #tokens: number;
  #filledAt = 0;

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
    this.#tokens = burst;
  }

  left(now = performance.now()): number {
    return Math.min(this.#burst, this.#tokens + ((now - this.#filledAt) * this.#perSecond) / 1000);
  }

  /** Can leave a debt, for a cost that is known only afterwards. */
  spend(tokens: number, now = performance.now()): void {
    this.#tokens = this.left(now) - tokens;
    this.#filledAt = now;
  }

  take(now = performance.now()): boolean {
    if (this.left(now) < 1) return false;
    this.spend(1, now);
    return true;
  }
}

/** A client this many times over the rate limit is ignoring its refusals. */
const FLOOD_FACTOR = 4;

/** JSON spends at most six bytes on a character; the rest is room for the envelope. */
export function largestFrame({ payloadLength }: RelayLimits): number {
  return payloadLength * 6 + 1024;
}

/** Cuts off a connection that floods, sends binary frames, or lets unread messages pile up. */
export function limitConnection(connection: Connection, limits: RelayLimits): void {
  const flood = new TokenBucket(limits.messagesPerSecond * FLOOD_FACTOR, limits.messageBurst * FLOOD_FACTOR);
  const largestBacklog = limits.messageBurst * limits.payloadLength * 2;
  let backlog = 0;

  connection.on('packet', ({ data }: { data?: unknown }) => {
    if (!flood.take() || Buffer.isBuffer(data)) connection.close(true);
  });
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    backlog += data?.length ?? 0;
    if (backlog > largestBacklog) connection.close(true);
  });
  connection.on('flush', () => (backlog = 0));
}
