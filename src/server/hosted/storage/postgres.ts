import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Queries } from './database.ts';
import { migrate, type Tables } from './schema.ts';

const CONNECTIONS = 10;
const CONNECT_MS = 5000;
const QUERY_MS = 10_000;
/** Any number will do that no other program locks in the same database. */
const EXCLUSIVE_LOCK = 0x5ea_ba77;

const ignore = (): void => undefined;

function connect(url: string, options: pg.PoolConfig = {}): Queries {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'battleship',
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    types,
    ...options,
  });
  // A lost connection also fails the next query, which reports it. Unheard, these would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  // An instance that freezes must not keep its locks.
  const timeout = CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${QUERY_MS}`);
  return new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: (connection) => connection.executeQuery(timeout).then(ignore),
    }),
  });
}

export async function openPostgres(url: string): Promise<Database> {
  // A migration may take longer than any request should.
  const patient = connect(url);
  await migrate(patient, 'postgres').finally(() => patient.destroy());

  const db = connect(url, { query_timeout: QUERY_MS });
  let lastExclusive: Promise<unknown> = Promise.resolve();
  return {
    concurrent: true,
    transact(exclusive, run) {
      if (!exclusive) return db.transaction().execute(run);
      // They line up here, or they would hold every connection of the pool while they waited for the lock.
      const result = lastExclusive.then(() =>
        db.transaction().execute(async (transaction) => {
          await sql`select pg_advisory_xact_lock(${sql.lit(EXCLUSIVE_LOCK)})`.execute(transaction);
          return run(transaction);
        }),
      );
      // The caller gets the error.
      lastExclusive = result.catch(ignore);
      return result;
    },
    close: () => db.destroy(),
  };
}
