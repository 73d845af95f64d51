import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './database.ts';
import { migrate, type Tables } from './schema.ts';

/** How long to wait for another program that is writing to the file. The whole server waits meanwhile. */
const BUSY_MS = 2000;
const KEPT_STATEMENTS = 500;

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
      // A plain `begin` fails at its first write, without waiting, if another process has written since.
      const statement = statements.get(text) ?? file.prepare(text === 'begin' ? 'begin immediate' : text);
      statements.set(text, statement);
      return statement;
    },
  };
}

export async function openSqlite(path: string): Promise<Database> {
  // It holds hidden fleets, so it is for this user alone. SQLite gives its other files the same mode.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const file = new Libsql(path);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reusingStatements(file) }) });
  try {
    file.exec(`pragma busy_timeout = ${BUSY_MS}; pragma journal_mode = wal; pragma synchronous = full`);
    // What a player erases is overwritten, and not merely marked as free.
    file.exec('pragma secure_delete = on');
    // Kysely opens no transaction for SQLite's migrations, and a crash must not leave half of one.
    file.exec('begin immediate');
    await migrate(db, 'sqlite');
    file.exec('commit');
  } catch (error) {
    if (file.inTransaction) file.exec('rollback');
    file.close();
    throw error;
  }
  return {
    concurrent: false,
    transact: (_exclusive, run) => db.transaction().execute(run),
    async close() {
      // This leaves everything in the one file, for whoever copies it. On a full disk it stays in the log beside it.
      await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => undefined);
      await db.destroy();
    },
  };
}
