/** The browser's connection to the server that keeps hosted games. `platform/hosted.ts` implements it. */
import type { Result } from '../../engine/internal.ts';
import type { RelayState } from '../online/network.ts';
import type { RelayConfig } from '../online/relay-protocol.ts';
import type {
  HandshakeRefusal,
  HostedRefusal,
  NewsName,
  NewsOf,
  RequestName,
  RequestOf,
  ValueOf,
} from './protocol.ts';

export type ServerState = RelayState | HandshakeRefusal;

/** After `offline` it is not known whether the request took effect. */
export type Failure = HostedRefusal | 'offline';

/** Never rejects. While the connection is down a request fails at once, and is not queued. */
export type Ask = <Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
) => Promise<Result<ValueOf<Name>, Failure>>;

export type News = { [Name in NewsName]: { readonly name: Name; readonly value: NewsOf<Name> } }[NewsName];

export interface HostedListener {
  configured(config: RelayConfig): void;
  /** Each `up` is a new connection, which follows nothing yet. */
  changed(state: ServerState): void;
  heard(news: News): void;
}

/** It mends itself until it is closed. */
export interface HostedConnection {
  readonly ask: Ask;
  close(): void;
}

export interface HostedNetwork {
  /** Does not call the listener before it has returned. */
  hosted(secret: string, listener: HostedListener): HostedConnection;
}
