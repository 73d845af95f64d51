import { Handshake } from './handshake.ts';
import { KeptFrames, type KeptFramesHost } from './kept-frames.ts';
import { StatusSync, type StatusSyncHost } from './status-sync.ts';
import type { Mismatch } from './messages.ts';
import type { Relay, RelayListener, RelayState } from './network.ts';
import type { RelayConfig, RequestRefusal } from './relay-protocol.ts';
import { HOST, type Pair, type Series } from './series.ts';

/** How long a refusal by the relay stays on show. */
const REFUSAL_MS = 10_000;

export interface ConnectionHost
  extends
    Pick<StatusSyncHost, 'network' | 'now' | 'status' | 'receive' | 'changed'>,
    Pick<KeptFramesHost, 'frameToKeep' | 'receiveKept'> {
  readonly series: () => Series;
  readonly paired: (pair: Pair) => void;
  /** Called before anything from the relay takes effect. */
  readonly beforeNews: () => void;
}

export interface ConnectionView {
  readonly relay: RelayState;
  readonly config: RelayConfig | null;
  readonly refusal: RequestRefusal | null;
  /** Null while the friend cannot be heard. */
  readonly path: 'direct' | 'relayed' | null;
  readonly full: boolean;
  readonly mismatch: Mismatch | null;
}

/** Keeps a seat in the right rooms: the invite's until the two have met, and then their own. */
export class Connection {
  sync: StatusSync | null = null;
  readonly #host: ConnectionHost;
  readonly #relay: Relay;
  #handshake: Handshake | null = null;
  #kept: KeptFrames | null = null;
  #state: RelayState = 'connecting';
  #config: RelayConfig | null = null;
  #refusal: { readonly code: RequestRefusal; readonly at: number } | null = null;

  constructor(host: ConnectionHost) {
    this.#host = host;
    this.#relay = host.network.relay(this.#listener());
  }

  get view(): ConnectionView {
    const [sync, refusal] = [this.sync, this.#refusal];
    return {
      // Two who have met did so through a server, so its absence is a passing fault.
      relay: sync && this.#state === 'missing' ? 'unreachable' : this.#state,
      config: this.#config,
      refusal: refusal && Math.abs(this.#host.now() - refusal.at) < REFUSAL_MS ? refusal.code : null,
      path: sync?.inTouch ? (sync.transport.isDirect ? 'direct' : 'relayed') : null,
      full: this.#host.series().seat !== HOST && (this.#handshake?.full ?? false),
      mismatch: sync?.mismatch ?? this.#handshake?.mismatch ?? null,
    };
  }

  /** Call it at the start, and again when the friend is first heard. */
  arrange(): void {
    const host = this.#host;
    const relay = this.#relay;
    const { seat, invite, pair, friend } = host.series();
    const iceServers = (): RelayConfig['iceServers'] => this.#config?.iceServers ?? [];
    if (pair) this.sync ??= new StatusSync({ ...host, seat, relay, iceServers, shared: pair.shared });
    if (pair) this.#kept ??= new KeptFrames({ ...host, seat, relay, shared: pair.shared });
    if (seat === HOST ? !friend : !pair) {
      const paired = (made: Pair): void => {
        host.paired(made);
        this.arrange();
      };
      this.#handshake ??= new Handshake({ ...host, relay, paired });
    } else if (this.#handshake) {
      this.#handshake = null;
      relay.leave(invite);
    }
    this.#enterRooms();
  }

  tick(): void {
    // Not at once, or a room that cannot be joined would be asked for without end.
    if (this.#refusal?.code === 'not-in-room') {
      this.#refusal = null;
      this.#enterRooms();
    }
    this.#handshake?.tick();
    this.sync?.tick();
    this.#kept?.tick(this.sync?.inTouch ?? false);
  }

  /** Sends any news. The relay's copy goes first, since the tab may be about to close. */
  flush(): void {
    this.#kept?.flush();
    this.sync?.flush();
  }

  close(): void {
    this.sync?.transport.close();
    this.#relay.close();
  }

  #enterRooms(): void {
    const { seat, keys, pair, friend } = this.#host.series();
    if (this.sync) this.#relay.join(this.sync.transport.room);
    if (pair && friend) this.#relay.seal(seat === HOST ? keys.public : pair.key);
    this.#handshake?.enter();
    this.#kept?.enter();
    this.sync?.send(true);
  }

  #listener(): RelayListener {
    const { beforeNews, changed, series, now } = this.#host;
    const news =
      <Values extends unknown[]>(handle: (...values: Values) => void) =>
      (...values: Values): void => {
        beforeNews();
        handle(...values);
        changed();
      };
    return {
      configured: news((config) => (this.#config = config)),
      changed: news((state) => {
        this.#state = state;
        if (state === 'up') this.#enterRooms();
        else this.sync?.doubt();
      }),
      joined: news((room, sealed) => {
        if (this.#handshake && room === series().invite) this.#handshake.full ||= sealed;
      }),
      message: news((room, payload) => {
        if (room === series().invite) this.#handshake?.hear(payload);
        else this.sync?.transport.receive(payload, false);
      }),
      kept: news((payloads) => this.#kept?.hear(payloads)),
      left: news((room) => {
        if (room !== this.sync?.transport.room) return;
        this.sync.doubt();
        this.#kept?.ask();
      }),
      refused: news((code) => {
        // A refused join is the cause, and being out of the room only its effect.
        if (code !== 'not-in-room' || !this.view.refusal) this.#refusal = { code, at: now() };
      }),
    };
  }
}
