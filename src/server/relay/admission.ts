import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { ConnectionRefusal } from '../../match/online/relay-protocol.ts';
import { clientAddress, isAllowedOrigin, originAdvice } from '../clients.ts';
import type { Settings, Log } from '../settings.ts';
import type { Connection, Member } from './rooms.ts';

/** How many connections may linger to hear their refusal. Further ones are dropped unanswered. */
const LINGERING_REFUSALS = 500;
const LOGGED_ORIGINS = 10;

type Verdict = { readonly address: string } | { readonly refusal: ConnectionRefusal };

/**
 * Decides who may connect. A browser cannot read why a WebSocket handshake failed, so the connection is
 * counted when it opens and refused a moment later, in Socket.IO's own handshake, with a code.
 */
export class Admission {
  readonly #settings: Settings;
  readonly #log: Log;
  readonly #verdicts = new WeakMap<Connection, Verdict>();
  readonly #byAddress = new Map<string, number>();
  readonly #loggedOrigins = new Set<string>();
  #admitted = 0;
  #lingering = 0;

  constructor(settings: Settings, log: Log) {
    this.#settings = settings;
    this.#log = log;
  }

  open(connection: Connection): void {
    const verdict = this.#judge(connection.request);
    this.#verdicts.set(connection, verdict);
    this.#count(verdict, 1);
    connection.once('close', () => this.#count(verdict, -1));
    if ('refusal' in verdict && this.#lingering > LINGERING_REFUSALS) connection.close(true);
  }

  /** A connection's verdict is good for one member, so that none can multiply its limits. */
  admit(member: Member): ConnectionRefusal | undefined {
    const verdict = this.#verdicts.get(member.conn) ?? { refusal: 'too-many-connections' };
    this.#verdicts.delete(member.conn);
    if ('refusal' in verdict) return verdict.refusal;
    member.data = verdict;
    return undefined;
  }

  #judge({ headers, socket }: IncomingMessage): Verdict {
    const { limits, proxies } = this.#settings;
    if (!isAllowedOrigin(headers, this.#settings)) {
      this.#logOrigin(headers);
      return { refusal: 'origin-not-allowed' };
    }
    const address = clientAddress(
      socket.remoteAddress ?? '',
      headers['x-forwarded-for']?.toString(),
      proxies,
    );
    const held = this.#byAddress.get(address) ?? 0;
    if (held >= limits.connectionsPerAddress) return { refusal: 'too-many-connections' };
    return this.#admitted >= limits.connections ? { refusal: 'relay-full' } : { address };
  }

  #count(verdict: Verdict, change: 1 | -1): void {
    if ('refusal' in verdict) {
      this.#lingering += change;
      return;
    }
    this.#admitted += change;
    const held = (this.#byAddress.get(verdict.address) ?? 0) + change;
    if (held > 0) this.#byAddress.set(verdict.address, held);
    else this.#byAddress.delete(verdict.address);
  }

  #logOrigin(headers: IncomingHttpHeaders): void {
    const { origin = '' } = headers;
    if (this.#loggedOrigins.size >= LOGGED_ORIGINS || this.#loggedOrigins.has(origin)) return;
    this.#loggedOrigins.add(origin);
    const shown = origin.slice(0, 100).replace(/[^ -~]/g, '?');
    this.#log(`The relay refused a page from ${shown}. ${originAdvice(headers, this.#settings)}`);
  }
}
