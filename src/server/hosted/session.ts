import * as v from 'valibot';
import { accept, refuse } from '../../engine/internal.ts';
import { REQUESTS, type HostedLimits, type ReplyOf } from '../../match/hosted/protocol.ts';
import type { RequestName, RequestOf, Waiting } from '../../match/hosted/protocol.ts';
import { TokenBucket } from '../relay/limits.ts';
import type { Member } from '../relay/rooms.ts';
import type { Allowances } from './allowances.ts';
import { saveConnection } from './presence.ts';
import { HANDLERS, type Asker } from './requests.ts';
import { Refused, type Audience, type Transact } from './work.ts';

const BURST_SECONDS = 5;

export interface SessionContext {
  readonly transact: Transact;
  readonly limits: HostedLimits;
  readonly allowances: Allowances;
  /** This instance's sessions: those that are open, and those whose closing is not yet stored. */
  readonly sessions: Set<Session>;
}

const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** It throws only on nesting so deep that it overflows the stack. */
function lengthOf(request: unknown): number {
  try {
    return JSON.stringify(request ?? null).length;
  } catch {
    return Infinity;
  }
}

/** One browser's connection. Its requests are carried out one at a time, in the order they came. */
export class Session implements Asker {
  readonly connection: string;
  readonly player: string;
  readonly device: string;
  readonly address: string;
  readonly allowances: Allowances;
  readonly #member: Member;
  readonly #context: SessionContext;
  readonly #rate: TokenBucket;
  readonly #following = new Map<string, Audience>();
  #lastTask: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #told: Waiting | null = null;
  #isStored = true;

  constructor(member: Member, player: string, device: string, context: SessionContext) {
    const { requestsPerSecond } = context.limits;
    this.connection = member.id;
    this.player = player;
    this.device = device;
    this.address = member.data.address;
    this.allowances = context.allowances;
    this.#member = member;
    this.#context = context;
    this.#rate = new TokenBucket(requestsPerSecond, requestsPerSecond * BURST_SECONDS);
  }

  start(): void {
    this.#context.sessions.add(this);
    void this.#member.join(`player:${this.player}` satisfies Audience);
    this.#member.on('disconnect', () => this.#store());
    this.#member.onAny((name: unknown, ...args: unknown[]) => {
      const acknowledge = args.at(-1);
      if (typeof acknowledge === 'function')
        void this.#answer(name, args[0]).then((reply) => acknowledge(reply));
    });
    this.#store();
  }

  follow(kind: 'match' | 'tournament', id: string): void {
    const last = this.#following.get(kind);
    const audience = `${kind}:${id}` as const;
    if (last === audience) return;
    if (last) void this.#member.leave(last);
    void this.#member.join(audience);
    this.#following.set(kind, audience);
  }

  followWaiting(told: Waiting | null): void {
    this.#told = told;
  }

  reconnectDevice(): void {
    for (const session of this.#context.sessions) {
      if (session.device === this.device) setImmediate(() => session.drop());
    }
  }

  /** As a lost network would, so that the browser connects again. */
  drop(): void {
    this.#member.conn.close();
  }

  /** Called at every beat, to send counts that have changed and to store what could not be stored before. */
  catchUp(waiting: Waiting): void {
    if (!this.#isStored) this.#store();
    if (!this.#told || (this.#told.standard === waiting.standard && this.#told.arsenal === waiting.arsenal))
      return;
    this.#told = waiting;
    this.#member.emit('waiting', waiting);
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#tasks += 1;
    return (this.#lastTask = this.#lastTask.then(task).finally(() => (this.#tasks -= 1)));
  }

  #store(): void {
    this.#isStored = true;
    void this.#inTurn(async () => {
      const { connected } = this.#member;
      try {
        await this.#context.transact((work) => saveConnection(work, this.connection, this.player, connected));
        if (!connected) this.#context.sessions.delete(this);
      } catch {
        // `transact` has logged the cause, and `catchUp` tries again.
        this.#isStored = false;
      }
    });
  }

  async #answer(name: unknown, request: unknown): Promise<ReplyOf<RequestName>> {
    const { limits } = this.#context;
    if (!this.#rate.take() || this.#tasks > limits.requestsPerSecond * BURST_SECONDS)
      return refuse('too-fast');
    if (lengthOf(request) > limits.requestLength) return refuse('too-large');
    if (!isRequestName(name)) return refuse('malformed');
    const schema = REQUESTS[name].request;
    const hasRules = 'rules' in schema.entries;
    const began = performance.now();
    if (hasRules && !this.allowances.rulesMs.has(this.address)) return refuse('too-fast');
    const parsed = v.safeParse(schema, request, { abortEarly: true });
    if (hasRules) this.allowances.rulesMs.spend(this.address, performance.now() - began);
    return parsed.success ? this.#inTurn(() => this.#perform(name, parsed.output)) : refuse('malformed');
  }

  async #perform<Name extends RequestName>(name: Name, request: RequestOf<Name>): Promise<ReplyOf<Name>> {
    try {
      return accept(await this.#context.transact((work) => HANDLERS[name](work, this, request)));
    } catch (error) {
      if (error instanceof Refused) return refuse(error.refusal);
      throw error;
    }
  }
}
