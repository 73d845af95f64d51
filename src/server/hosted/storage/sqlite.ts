import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database, Queries } from './database.ts';
import { migrate, type Tables } from './schema.ts';

const PRAGMAS = [
  // How long to wait for another program that is writing to the file. The whole server waits meanwhile.
  'busy_timeout = 2000',
  'journal_mode = wal',
  'synchronous = full',
  // What a player erases is overwritten, and not merely marked as free.
  'secure_delete = on',
  'temp_store = memory',
  // A checkpoint holds up every request while it writes a scattered page for each match that has moved, so keep it small.
  'wal_autocheckpoint = 500',
];
const KEPT_STATEMENTS = 500;
const LARGEST_GROUP = 100;

/** Statements are reused because each holds native memory that the garbage collector cannot see. */
function reusingStatements(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    close: () => void file.close(),
    prepare(text) {
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

interface Job {
  /** Gives the function that hands its value to the caller. */
  readonly run: () => Promise<() => void>;
  readonly fail: (error: unknown) => void;
}

/**
 * Nothing else runs while SQLite waits for the disk. So the transactions that arrive together are committed together,
 * each in a savepoint, and a slow disk makes the groups larger instead of the queue longer.
 */
class GroupCommitter {
  readonly #file: SqliteDatabase;
  readonly #waiting: Job[] = [];
  #draining: Promise<void> | undefined;

  constructor(file: SqliteDatabase) {
    this.#file = file;
  }

  transact<Value>(run: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, fail) => {
      this.#waiting.push({ run: () => run().then((value) => () => resolve(value)), fail });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      await this.#commit(this.#waiting.splice(0, LARGEST_GROUP));
    }
    this.#draining = undefined;
  }

  async #commit(jobs: readonly Job[]): Promise<void> {
    const outcomes: (() => void)[] = [];
    try {
      // A plain `begin` fails at its first write, without waiting, if another process has written since.
      this.#execute('begin immediate');
      for (const job of jobs) outcomes.push(await this.#attempt(job));
      this.#execute('commit');
    } catch (error) {
      const isFull = (error as NodeJS.ErrnoException).code === 'SQLITE_FULL';
      this.#rollBack();
      // On a full disk, those that only read can still succeed alone.
      if (isFull && jobs.length > 1) for (const job of jobs) await this.#commit([job]);
      else for (const job of jobs) job.fail(error);
      return;
    }
    for (const deliver of outcomes) deliver();
  }

  async #attempt(job: Job): Promise<() => void> {
    this.#execute('savepoint job');
    const outcome = await job.run().catch((error: unknown) => {
      // After some errors SQLite undoes the whole group.
      if (!this.#file.inTransaction) throw error;
      this.#execute('rollback to job');
      return () => job.fail(error);
    });
    this.#execute('release job');
    return outcome;
  }

  #rollBack(): void {
    try {
      this.#execute('rollback');
    } catch {
      // SQLite has usually done it already, and the error that matters is the one that led here.
    }
  }

  #execute(text: string): void {
    this.#file.prepare(text).run([]);
  }
}

export async function openSqlite(path: string): Promise<Database> {
  // It holds hidden fleets, so it is for this user alone. SQLite gives its other files the same mode.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const native = new Libsql(path);
  const file = reusingStatements(native);
  const db: Queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database: file }) });
  const committer = new GroupCommitter(file);
  try {
    for (const pragma of PRAGMAS) native.exec(`pragma ${pragma}`);
    // Kysely opens no transaction for SQLite's migrations, and a crash must not leave half of one.
    await committer.transact(() => migrate(db, 'sqlite'));
  } catch (error) {
    file.close();
    throw error;
  }
  return {
    concurrent: false,
    transact: (_exclusive, run) => committer.transact(() => run(db)),
    async writeAll(_db, writes) {
      for (const write of writes) await write.execute();
    },
    async close() {
      await committer.idle();
      // This leaves everything in the one file, for whoever copies it. On a full disk it stays in the log beside it.
      await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => undefined);
      await db.destroy();
    },
  };
}
