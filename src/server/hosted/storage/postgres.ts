import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  sql,
  type PostgresPool,
  type PostgresPoolClient,
} from 'kysely';
import pg from 'pg';
import type { Database, Queries } from './database.ts';
import { migrate, type Tables } from './schema.ts';

const CONNECTIONS = 10;
const CONNECT_MS = 5000;
const QUERY_MS = 10_000;
/** Any number will do that no other program locks in the same database. */
const EXCLUSIVE_LOCK = 0x5ea_ba77;

const ignore = (): void => undefined;

/** Gives each statement a name, so that PostgreSQL plans it once for each connection. */
function preparing(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const prepared = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
        // Without values, pg sends the text in one message, which is quicker still.
        if (values.length > 0 && !names.has(text)) names.set(text, `s${names.size}`);
        return client.query({ name: names.get(text), text, values });
      }
      // Kysely knows a connection by this object. It asks for a cursor only to stream, which nothing here does.
      const wrapped = prepared.get(client) ?? {
        query: query as unknown as PostgresPoolClient['query'],
        release: (broken?: boolean) => client.release(broken),
      };
      prepared.set(client, wrapped);
      return wrapped;
    },
  };
}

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
      pool: preparing(pool),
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
    async writeAll(transaction, writes) {
      // As one statement, since a round trip costs more than any of them.
      const parts = writes.map((write, index) => sql`${sql.id(`write${index}`)} as (${write})`);
      await sql`with ${sql.join(parts)} select`.execute(transaction);
    },
    close: () => db.destroy(),
  };
}
