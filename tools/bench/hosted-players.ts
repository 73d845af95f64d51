import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import {
  allSquares,
  otherSeat,
  PRESETS,
  seededRandom,
  shuffled,
  shuffleFleet,
} from '../../src/engine/internal.ts';
import type { BySeat, Fleet, Seat, Square } from '../../src/engine/internal.ts';
import { HOSTED_PROTOCOL, type HostedView, type ReplyOf } from '../../src/match/hosted/protocol.ts';
import type { RequestName, RequestOf, ValueOf } from '../../src/match/hosted/protocol.ts';

const RULES = PRESETS.standard;
/** With 14 hits, a side then needs up to 76 shots, and a game has about 80. */
const MOST_MISSES = 62;
const JOINING_AT_ONCE = 50;

const random = seededRandom(16);

/** Both players of a match are in this process, so they share its plan. */
interface Plan {
  readonly fleets: BySeat<Fleet>;
  readonly shots: BySeat<Square[]>;
  nextShotAt: number | undefined;
}

function newPlan(): Plan {
  const fleets = [shuffleFleet(RULES, random), shuffleFleet(RULES, random)] as const;
  function shotsAt(fleet: Fleet): Square[] {
    const water = shuffled(allSquares(RULES.size), random).filter((square) => !fleet.flat().includes(square));
    return shuffled([...fleet.flat(), ...water.slice(0, Math.floor(random() * MOST_MISSES))], random);
  }
  return {
    fleets,
    shots: [shotsAt(fleets[otherSeat(0)]), shotsAt(fleets[otherSeat(1)])],
    nextShotAt: undefined,
  };
}

/** Players of quick matches, who ask for another as soon as one ends. */
export class Crowd {
  /** Milliseconds from each request to its reply. */
  answers: { readonly name: RequestName; readonly ms: number }[] = [];
  readonly refusals: string[] = [];
  finished = 0;
  readonly #plans = new Map<string, Plan>();
  readonly #sockets: Socket[] = [];
  readonly #shotMs: number;

  constructor(shotMs: number) {
    this.#shotMs = shotMs;
  }

  get liveMatches(): number {
    return this.#plans.size;
  }

  /** The players take the servers in turn, so that about half of all matches span two. */
  async gather(urls: readonly string[], players: number): Promise<void> {
    for (let first = 0; first < players; first += JOINING_AT_ONCE) {
      const length = Math.min(JOINING_AT_ONCE, players - first);
      await Promise.all(Array.from({ length }, (_, index) => this.#enter(urls[index % urls.length] ?? '')));
    }
    for (let first = 0; first < players; first += JOINING_AT_ONCE) {
      const sockets = this.#sockets.slice(first, first + JOINING_AT_ONCE);
      await Promise.all(sockets.map((socket) => this.#ask(socket, 'queue', { preset: 'standard' })));
    }
  }

  leave(): void {
    for (const socket of this.#sockets) socket.off().disconnect();
  }

  #ask<Name extends RequestName>(
    socket: Socket,
    name: Name,
    request: RequestOf<Name>,
  ): Promise<ValueOf<Name>> {
    const sent = performance.now();
    return new Promise((resolve, reject) => {
      socket.emit<string>(name, request, (reply: ReplyOf<Name>) => {
        this.answers.push({ name, ms: performance.now() - sent });
        if (reply.ok) resolve(reply.value);
        else reject(new Error(`${name}: ${reply.error}`));
      });
    });
  }

  async #enter(url: string): Promise<void> {
    const auth = { hosted: HOSTED_PROTOCOL, secret: randomBytes(32).toString('hex') };
    const socket = io(url, { transports: ['websocket'], auth, forceNew: true, reconnection: false });
    this.#sockets.push(socket);
    await new Promise<void>((resolve, reject) =>
      socket.once('connect', resolve).once('connect_error', reject).io.once('close', reject),
    );
    socket.on('disconnect', (reason) => this.refusals.push(reason));
    const { you } = await this.#ask(socket, 'overview', {});
    socket.on('match', (view: HostedView) => {
      this.#act(socket, view, view.seats[0].id === you.id ? 0 : 1).catch(({ message }: Error) =>
        this.refusals.push(message),
      );
    });
  }

  async #act(
    socket: Socket,
    { id: match, version, phase, awaited, length }: HostedView,
    seat: Seat,
  ): Promise<void> {
    if (phase === 'over') {
      this.finished += Number(this.#plans.delete(match));
      await this.#ask(socket, 'queue', { preset: 'standard' });
    } else if (version === 0) {
      const plan = this.#plans.get(match) ?? newPlan();
      this.#plans.set(match, plan);
      await this.#ask(socket, 'open', { match, from: 0 });
      await this.#ask(socket, 'place', { match, fleet: plan.fleets[seat] });
    } else if (phase === 'battle' && awaited.includes(seat)) {
      const plan = this.#plans.get(match) ?? newPlan();
      // The schedule does not wait for the server, so a slow answer does not lighten the load.
      plan.nextShotAt = (plan.nextShotAt ?? performance.now() - random() * this.#shotMs) + this.#shotMs;
      await delay(Math.max(0, plan.nextShotAt - performance.now()));
      const event = { type: 'fire', seat, squares: plan.shots[seat].splice(0, 1) } as const;
      await this.#ask(socket, 'fire', { match, at: length, event });
    }
  }
}
