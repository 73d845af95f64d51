import { Doorway } from './doorway.ts';
import { Line, type LineHost } from './line.ts';
import type { Mismatch } from './messages.ts';
import type { Relay, RelayListener, RelayState } from './network.ts';
import type { RelayConfig, RequestRefusal } from './relay-protocol.ts';
import { HOST, type Pair, type Series } from './series.ts';

/** How long a refusal by the relay stays on show. */
const REFUSAL_MS = 10_000;

export interface ConnectionHost extends Pick<LineHost, 'network' | 'now' | 'status' | 'receive' | 'changed'> {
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
  line: Line | null = null;
  readonly #host: ConnectionHost;
  readonly #relay: Relay;
  #doorway: Doorway | null = null;
  #state: RelayState = 'connecting';
  #config: RelayConfig | null = null;
  #refusal: { readonly code: RequestRefusal; readonly at: number } | null = null;

  constructor(host: ConnectionHost) {
    this.#host = host;
    this.#relay = host.network.relay(this.#listener());
  }

  get view(): ConnectionView {
    const [line, refusal] = [this.line, this.#refusal];
    return {
      relay: this.#state,
      config: this.#config,
      refusal: refusal && Math.abs(this.#host.now() - refusal.at) < REFUSAL_MS ? refusal.code : null,
      path: line?.inTouch ? (line.paths.isDirect ? 'direct' : 'relayed') : null,
      full: this.#host.series().seat !== HOST && (this.#doorway?.full ?? false),
      mismatch: line?.mismatch ?? this.#doorway?.mismatch ?? null,
    };
  }

  /** Call it at the start, and again when the friend is first heard. */
  arrange(): void {
    const host = this.#host;
    const relay = this.#relay;
    const { seat, invite, pair, friend } = host.series();
    const iceServers = (): RelayConfig['iceServers'] => this.#config?.iceServers ?? [];
    if (pair) this.line ??= new Line({ ...host, seat, relay, iceServers, shared: pair.shared });
    if (seat === HOST ? !friend : !pair) {
      const paired = (made: Pair): void => {
        host.paired(made);
        this.arrange();
      };
      this.#doorway ??= new Doorway({ ...host, relay, paired });
    } else if (this.#doorway) {
      this.#doorway = null;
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
    this.#doorway?.tick();
    this.line?.tick();
  }

  close(): void {
    this.line?.paths.close();
    this.#relay.close();
  }

  #enterRooms(): void {
    const { seat, keys, pair, friend } = this.#host.series();
    if (this.line) this.#relay.join(this.line.paths.room);
    if (pair && friend) this.#relay.seal(seat === HOST ? keys.public : pair.key);
    this.#doorway?.enter();
    this.line?.send(true);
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
        else this.line?.doubt();
      }),
      joined: news((room, sealed) => {
        if (this.#doorway && room === series().invite) this.#doorway.full ||= sealed;
      }),
      message: news((room, payload) => {
        if (room === series().invite) this.#doorway?.hear(payload);
        else this.line?.paths.receive(payload, false);
      }),
      left: news((room) => {
        if (room === this.line?.paths.room) this.line.doubt();
      }),
      refused: news((code) => {
        // A refused join is the cause, and being out of the room only its effect.
        if (code !== 'not-in-room' || !this.view.refusal) this.#refusal = { code, at: now() };
      }),
    };
  }
}
