import { outgrowsFirstProtocol, type Mismatch, type Status } from './messages.ts';
import { Transport, type TransportHost, type StatusFrame } from './transport.ts';

const HEARTBEAT_MS = 3000;

/** A background tab's timers barely run, so a frame is also answered if nothing has been sent for this long. */
const ANSWER_AFTER_MS = 2000;

/** News that the friend has not acknowledged is sent again after this long, by both paths. */
const RESEND_MS = 1500;

/** A heartbeat is overdue after this long, and the other path is tried before the player is troubled. */
const OVERDUE_MS = 4400;

/** With a tick each second, a silent friend is shown as reconnecting within nine seconds. */
const SILENCE_MS = 8000;

/** A frame proves that the friend is there only if it echoes one sent this recently. */
const FRESH_MS = 15_000;

export interface StatusSyncHost extends Omit<TransportHost, 'heard' | 'rerouted'> {
  /** Null while there is nothing sure to say. */
  readonly status: () => Status | null;
  /** Takes the friend's status, and says whether it was sound. */
  readonly receive: (status: Status) => boolean;
  readonly changed: () => void;
}

/** Carries each side's latest status to the other, and knows whether the friend is there. */
export class StatusSync {
  readonly transport: Transport;
  mismatch: Mismatch | null = null;
  readonly #host: StatusSyncHost;
  readonly #visit: number;
  #friendsVisit: number | null = null;
  #serial: number;
  #seen = 0;
  #recent: { readonly serial: number; readonly at: number }[] = [];
  #news = { text: '', serial: 0, acknowledged: true };
  #touchedAt = -Infinity;
  #friendInTouch = false;
  #owesEcho = false;
  #sound = true;
  /** The status that is being sent needs a newer protocol than the first. */
  #isNewProtocol = false;
  /** Since when the friend has gone on talking without echoing any such status. */
  #deafSince: number | null = null;

  constructor(host: StatusSyncHost) {
    this.#host = host;
    // Starting from the clock puts a new page's serials above the old one's.
    this.#visit = this.#serial = host.now();
    this.transport = new Transport({
      ...host,
      heard: (frame) => {
        if (typeof frame === 'string') this.mismatch = frame;
        else this.#hear(frame);
        host.changed();
      },
      rerouted: () => {
        this.send(true);
        host.changed();
      },
    });
  }

  get inTouch(): boolean {
    return this.#since(this.#touchedAt) < SILENCE_MS;
  }

  /** Whether the friend has the last status sent. */
  get acknowledged(): boolean {
    return this.#news.text !== '' && this.#news.acknowledged;
  }

  /** Sends the status if it has changed. */
  flush(): void {
    const status = this.#host.status();
    if (status && JSON.stringify(status) !== this.#news.text) this.send(false);
  }

  send(everyWay: boolean): void {
    const status = this.#host.status();
    if (!status) return;
    const serial = ++this.#serial;
    const text = JSON.stringify(status);
    if (text !== this.#news.text) this.#news = { text, serial, acknowledged: false };
    const isNewProtocol = outgrowsFirstProtocol(status);
    // An echo of an earlier frame would not show that the friend can read this one.
    if (isNewProtocol && !this.#isNewProtocol) this.#recent = [];
    this.#isNewProtocol = isNewProtocol;
    const fresh = this.#recent.filter(({ at }) => this.#since(at) < FRESH_MS);
    this.#recent = [...fresh, { serial, at: this.#host.now() }];
    this.#owesEcho = false;
    const header = { serial, seen: this.#seen, visit: this.#visit, inTouch: this.inTouch };
    this.transport.send({ type: 'status', ...header, isNews: !this.#news.acknowledged, status }, everyWay);
  }

  tick(): void {
    const overdue = this.#since(this.#touchedAt) >= OVERDUE_MS;
    const unanswered = this.inTouch && (overdue || !this.#news.acknowledged);
    if (this.#quietFor() >= (unanswered ? RESEND_MS : HEARTBEAT_MS)) this.send(unanswered);
    else if (this.#owesEcho) this.send(false);
  }

  /** The relay is lost, or saw someone go. If the friend is still there, the answer to this frame will show it. */
  doubt(): void {
    if (!this.transport.isDirect) this.#touchedAt = -Infinity;
    this.send(true);
  }

  #hear({ serial, seen, visit, inTouch, isNews, status }: StatusFrame): void {
    // Catches up where the clock has gone back since the last page.
    this.#serial = Math.max(this.#serial, seen);
    if (serial <= this.#seen) return;
    this.#seen = serial;
    if (this.#friendsVisit !== null && visit !== this.#friendsVisit) this.transport.startOver();
    if (visit !== this.#friendsVisit) this.#deafSince = null;
    this.#friendsVisit = visit;

    const wasInTouch = this.inTouch;
    const fresh = this.#recent.some((sent) => sent.serial === seen && this.#since(sent.at) < FRESH_MS);
    // The first version tells its own player to update, but says nothing of it here.
    this.#deafSince = this.#isNewProtocol && !fresh ? (this.#deafSince ?? this.#host.now()) : null;
    this.mismatch =
      this.#deafSince !== null && this.#since(this.#deafSince) >= ANSWER_AFTER_MS ? 'older' : null;
    if (fresh && inTouch) {
      this.#sound = this.#host.receive(status);
      this.#news.acknowledged ||= seen >= this.#news.serial;
      this.#owesEcho ||= isNews;
      this.transport.dial();
    }
    if (fresh && this.#sound) this.#touchedAt = this.#host.now();
    const greeting = !fresh || this.inTouch !== wasInTouch || (inTouch && !this.#friendInTouch);
    this.#friendInTouch = fresh && inTouch;
    if (greeting || this.#quietFor() >= ANSWER_AFTER_MS) this.send(greeting);
  }

  #quietFor(): number {
    return this.#since(this.#recent.at(-1)?.at ?? -Infinity);
  }

  /** A clock that has jumped either way makes everything before it old. */
  #since(time: number): number {
    return Math.abs(this.#host.now() - time);
  }
}
