/** One server's hold on the database: its transactions, its heartbeat, and the chores that any instance may do. */
import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { HostedLimits } from '../../match/hosted/protocol.ts';
import type { DatabasePlace } from '../settings.ts';
import { Clock } from './clock.ts';
import { prune } from './erasing.ts';
import { PositionCache } from './positions.ts';
import { retireInstance } from './presence.ts';
import { pairSeekers } from './queue.ts';
import { settleRoom } from './rounds.ts';
import { storageFault, type Database, type StorageFault } from './storage/database.ts';
import type { Tables } from './storage/schema.ts';
import { settleMatch } from './timeouts.ts';
import { newId, Refused, type Transact, type Work } from './work.ts';

export const BEAT_MS = 1000;
/** Deadlines are looked at this many times in a beat. */
const SETTLES_PER_BEAT = 4;
const BEATS_PER_PRUNE = 600;
const DEADLINES_READ = 200;
const SETTLED_TOGETHER = 5;
/** Another instance's queue counts while it was heard this lately. After the longer time it is taken for dead. */
const HEARD_MS = 2500;
const DEAD_MS = 5000;
/** A full disk has room again once this much can be stored. */
const PROBE_BYTES = 128 * 1024;
const RETRY_SETTLING_MS = 60_000;

export type DatabaseState = 'up' | 'full' | 'down';

export interface InstanceOptions extends Pick<Work, 'tell' | 'tellRoom' | 'log'> {
  readonly place: DatabasePlace;
  readonly limits: HostedLimits;
  readonly beatMs: number;
  /** Runs after each heartbeat that was stored. */
  readonly onBeat: () => Promise<void>;
  /** Another instance took this one for dead, and closed its connections in the database. */
  readonly onRetired: () => void;
}

class MustRunAlone extends Error {}

/** Each driver is loaded on demand, since libsql has no build for some machines. */
async function open({ engine, address }: DatabasePlace): Promise<Database> {
  if (engine === 'sqlite') return (await import('./storage/sqlite.ts')).openSqlite(address);
  if (!/^postgres(ql)?:\/\//i.test(address)) throw new Error('DATABASE_URL must begin with postgres://');
  return (await import('./storage/postgres.ts')).openPostgres(address);
}

function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message.split('\n', 1)[0] || code || 'no reason given';
}

export class Instance {
  readonly #id = newId();
  readonly #options: InstanceOptions;
  readonly #clock = new Clock();
  readonly #positions = new PositionCache();
  /** The other instances' last beats, with when each was seen to change, and when this one began to wait for more. */
  #others = new Map<string, { beats: number; heardAt: number; quietSince: number }>();
  readonly #stopping = new AbortController();
  #chores: Promise<void>[] = [];
  #database: Database | undefined;
  #fault: StorageFault | null = null;
  #beats = 0;

  constructor(options: InstanceOptions) {
    this.#options = options;
  }

  get state(): DatabaseState {
    if (this.#fault === null) return 'up';
    return this.#fault === 'disk-full' ? 'full' : 'down';
  }

  /** Never fails: a database that cannot be opened is tried again at every beat. */
  async start(): Promise<void> {
    const { beatMs, onBeat } = this.#options;
    await this.#beat();
    const whileUp = (chore: () => Promise<void>) => async () => (this.#fault === null ? chore() : undefined);
    this.#chores = [
      this.#repeat(beatMs, () => this.#beat()),
      this.#repeat(
        beatMs / SETTLES_PER_BEAT,
        whileUp(() => this.#settle()),
      ),
      this.#repeat(
        beatMs,
        whileUp(() => this.transact(pairSeekers).then(onBeat)),
      ),
      this.#repeat(
        beatMs * BEATS_PER_PRUNE,
        whileUp(() => this.#prune()),
        beatMs,
      ),
    ];
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#chores);
    if (this.#fault === null)
      await this.#attempt(() => this.transact((work) => retireInstance(work, this.#id)));
    const database = this.#database;
    this.#database = undefined;
    await database?.close();
  }

  /** Fails only with `Refused`. Any other error is logged here. */
  readonly transact: Transact = async (run) => {
    // While the database is away nobody waits for it but the heartbeat. On a full disk, reading still works.
    if (!this.#database || this.#fault === 'no-database') throw new Refused(this.#fault ?? 'no-database');
    try {
      return await this.#run(this.#database, run);
    } catch (error) {
      if (error instanceof Refused) throw error;
      const fault = storageFault(error);
      if (fault) this.#fail(fault, error);
      else this.#options.log('Hosted games met an error.', { level: 'error', error: (error as Error).stack });
      throw new Refused(fault ?? 'server-error');
    }
  };

  async #run<Value>(
    database: Database,
    run: (work: Work) => Promise<Value>,
    exclusive = !database.concurrent,
  ): Promise<Value> {
    const { limits, tell, tellRoom, log } = this.#options;
    const effects: (() => void)[] = [];
    const heard = [...this.#others].filter(([, { heardAt }]) => performance.now() - heardAt < HEARD_MS);
    const workIn = (db: Work['db']): Work => ({
      db,
      concurrent: database.concurrent,
      writeAll: (writes) => database.writeAll(db, writes),
      time: this.#clock.now(),
      limits,
      positions: this.#positions,
      instances: [this.#id, ...heard.map(([id]) => id)],
      runAlone() {
        if (!exclusive) throw new MustRunAlone();
      },
      afterwards: (effect) => effects.push(effect),
      tell: (...news) => effects.push(() => tell(...news)),
      tellRoom: (code) => effects.push(() => tellRoom(code)),
      log: (...line) => effects.push(() => log(...line)),
    });
    let value: Value;
    try {
      value = await database.transact(exclusive, (db) => {
        effects.length = 0;
        return run(workIn(db));
      });
    } catch (error) {
      if (error instanceof MustRunAlone) return this.#run(database, run, true);
      throw error;
    }
    for (const effect of effects) effect();
    return value;
  }

  #fail(fault: StorageFault, error: unknown): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    this.#positions.clear();
    const what = fault === 'disk-full' ? 'The disk is full' : 'Cannot use the database';
    this.#options.log(
      `${what} at ${this.#options.place.name} (${reasonOf(error)}). Hosted games and their clocks wait. All else works.`,
      { level: 'error' },
    );
  }

  async #beat(): Promise<void> {
    const { place, log } = this.#options;
    try {
      const database = (this.#database ??= await open(place));
      // A beat is so small that it can fit where a move would not, and the clocks would then run.
      if (this.#fault === 'disk-full') {
        const filler = randomBytes(PROBE_BYTES).toString('hex');
        await this.#run(database, ({ db }) => db.insertInto('probes').values({ filler }).execute());
        await this.#run(database, ({ db }) => db.deleteFrom('probes').execute());
      }
      const fault = this.#fault;
      const dead = await this.#run(database, (work) => this.#storeBeat(work));
      if (fault !== null) {
        this.#fault = null;
        log(`The database at ${place.name} is back.`, { level: 'info' });
      }
      for (const id of dead) await this.#run(database, (work) => retireInstance(work, id));
    } catch (error) {
      this.#fail(storageFault(error) ?? 'no-database', error);
    }
  }

  /** Returns the instances that have stopped beating. */
  async #storeBeat({ db, afterwards }: Work): Promise<string[]> {
    afterwards(await this.#clock.beat(db));
    const rows = await db.selectFrom('instances').selectAll().execute();
    const isFirst = this.#beats === 0;
    const beats = this.#beats + 1;
    await db
      .insertInto('instances')
      .values({ id: this.#id, beats })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ beats }))
      .execute();
    afterwards(() => (this.#beats = beats));
    const others = rows.filter(({ id }) => id !== this.#id);
    if (!isFirst && others.length === rows.length) afterwards(this.#options.onRetired);

    const now = performance.now();
    this.#others = new Map(
      others.map(({ id, beats: theirs }) => {
        const known = this.#others.get(id);
        // A row that was there at the start may be left from a crash.
        if (known?.beats !== theirs)
          return [id, { beats: theirs, heardAt: isFirst ? -Infinity : now, quietSince: now }];
        // During an outage nobody could beat.
        return [id, this.#fault === null ? known : { ...known, quietSince: now }];
      }),
    );
    return [...this.#others].filter(([, { quietSince }]) => now - quietSince > DEAD_MS).map(([id]) => id);
  }

  async #settle(): Promise<void> {
    const due = await this.transact(({ db, time }) =>
      db
        .selectFrom('deadlines')
        .selectAll()
        .where('due_time', '<=', time)
        .orderBy('due_time')
        .limit(DEADLINES_READ)
        .execute(),
    );
    while (due.length > 0 && this.#fault === null && !this.#stopping.signal.aborted) {
      await Promise.all(
        due.splice(0, SETTLED_TOGETHER).map((deadline) => this.#attempt(() => this.#settleOne(deadline))),
      );
    }
  }

  async #settleOne({ kind, subject }: Tables['deadlines']): Promise<void> {
    const settle = kind === 'match' ? settleMatch : settleRoom;
    if (await this.#attempt(() => this.transact((work) => settle(work, subject)))) return;
    // One that cannot be settled must not stand in the way of the rest.
    await this.transact(({ db, time }) =>
      db
        .updateTable('deadlines')
        .set({ due_time: time + RETRY_SETTLING_MS })
        .where('subject', '=', subject)
        .where('due_time', '<=', time)
        .execute(),
    );
  }

  async #prune(): Promise<void> {
    while (!this.#stopping.signal.aborted && (await this.transact(prune)))
      await delay(this.#options.beatMs / 10);
  }

  /** Returns whether it worked. `transact` has logged why not, and a chore is tried again anyway. */
  async #attempt(chore: () => Promise<unknown>): Promise<boolean> {
    try {
      await chore();
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return false;
    }
  }

  async #repeat(everyMs: number, chore: () => Promise<void>, firstMs = everyMs): Promise<void> {
    const { signal } = this.#stopping;
    // The wait fails only when the server stops.
    for (let wait = firstMs; await delay(wait, true, { signal }).catch(() => false); wait = everyMs) {
      await this.#attempt(chore);
    }
  }
}
