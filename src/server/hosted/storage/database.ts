import type { Kysely, OperationNodeSource } from 'kysely';
import type { Tables } from './schema.ts';

export type Queries = Kysely<Tables>;

/** An insert, update or delete that has not been run. */
export type Write = OperationNodeSource & { execute(): Promise<unknown> };

/** Why storage failed, as the protocol names it. */
export type StorageFault = 'no-database' | 'disk-full';

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** Whether transactions can overlap, so that they must lock what they change. */
  readonly concurrent: boolean;
  /** No two `exclusive` transactions overlap, on any instance. `run` may be undone and called again. */
  transact<Value>(exclusive: boolean, run: (db: Queries) => Promise<Value>): Promise<Value>;
  /** Runs writes that do not depend on each other, in the way that is quickest. */
  writeAll(db: Queries, writes: readonly Write[]): Promise<void>;
  close(): Promise<void>;
}

const DISK_FULL = /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|53100)$/;
/** PostgreSQL's classes are connection, read-only, login, database, resources, shutdown, system and corruption. */
const UNAVAILABLE = /^(SQLITE_(?!CONSTRAINT|ERROR)|E(?!RR_)[A-Z_]+$|08|25|28|3D|53|57|58|XX)/;
/** The pg package gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout |Query read timeout|Client has encountered a connection)/;

/** Null for an error that is this program's own fault. */
export function storageFault(error: unknown): StorageFault | null {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === undefined) return LOST_CONNECTION.test(message) ? 'no-database' : null;
  if (DISK_FULL.test(code)) return 'disk-full';
  return UNAVAILABLE.test(code) ? 'no-database' : null;
}
