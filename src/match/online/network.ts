import type { Seat } from '../../engine/internal.ts';
import type { Signal } from './messages.ts';
import type { ConnectionRefusal, IceServer, RelayConfig, RequestRefusal } from './relay-protocol.ts';

/** `missing`: the site has no relay. `misconfigured`: its relay.json cannot be used. */
export type RelayState =
  'connecting' | 'up' | 'unreachable' | 'missing' | 'misconfigured' | ConnectionRefusal;

export interface RelayListener {
  configured(config: RelayConfig): void;
  /** Each `up` is a new connection, which is in no room yet. */
  changed(state: RelayState): void;
  joined(room: string, sealed: boolean): void;
  message(room: string, payload: string): void;
  /** The answer to `kept`. A relay that keeps nothing gives none. */
  kept(payloads: readonly string[]): void;
  /** Someone else has left the room. */
  left(room: string): void;
  refused(refusal: RequestRefusal): void;
}

/** A connection that mends itself. While it is down, requests are dropped and never queued. */
export interface Relay {
  join(room: string): void;
  leave(room: string): void;
  send(room: string, payload: string): void;
  seal(key: string): void;
  /** Calls back once the relay has the payload, or has turned out to keep nothing. */
  keep(room: string, sender: Seat, payload: string, answered: () => void): void;
  kept(room: string): void;
  close(): void;
}

export interface DirectListener {
  /** Something that the other side's `hear` must be given. */
  signal(signal: Signal): void;
  opened(): void;
  closed(): void;
  message(payload: string): void;
}

/** A path straight to the other browser. A new call, made or heard, replaces the one before. */
export interface Direct {
  call(): void;
  hear(signal: Signal): void;
  /** Drops the payload unless the path is open. */
  send(payload: string): void;
  close(): void;
}

/** Neither function calls its listener before it has returned. */
export interface Network {
  relay(listener: RelayListener): Relay;
  /** Null where the browser has no WebRTC. */
  direct(iceServers: () => readonly IceServer[], listener: DirectListener): Direct | null;
}
