import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';
import { afterAll, beforeAll, describe, inject, onTestFinished } from 'vitest';
import { findPostgres, startPostgres } from '../../tools/bench/hosted-postgres.ts';
import { freePort } from './redis.ts';

/** Whether tests that need PostgreSQL can run. In CI they must, so there a missing one is an error. */
export function hasPostgres() {
  if (findPostgres() !== undefined) return true;
  if (/^(true|1)$/i.test(process.env.CI ?? '')) {
    throw new Error('PostgreSQL is not installed, and CI must run the tests that need it.');
  }
  process.stderr.write(
    '\n*** SKIPPED: PostgreSQL is not installed, so hosted games are NOT tested on it. ***\n\n',
  );
  return false;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `environment` points a server at the database, and `query` reads or changes it behind the server's back. */
export function sqliteAt(folder = temporaryFolder()) {
  return {
    environment: { BATTLESHIP_DATA: folder },
    async query(text) {
      const file = new Libsql(join(folder, 'battleship.db'), { timeout: 10_000 });
      try {
        return /^(select|pragma)/.test(text) ? file.prepare(text).all() : void file.exec(text);
      } finally {
        file.close();
      }
    },
  };
}

export function postgresAt(url) {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    environment: { DATABASE_URL: url },
    async query(text) {
      const client = new pg.Client({ connectionString: url, types });
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
  };
}

/** A PostgreSQL for the tests of the current `describe`. */
export function usePostgres() {
  const postgres = {};
  beforeAll(async () => void Object.assign(postgres, await startPostgres(await freePort())), 120_000);
  afterAll(() => postgres.remove?.(), 120_000);
  return postgres;
}

function onSqlite(tests) {
  describe('on SQLite', () => {
    tests(async () => sqliteAt());
  });
}

function onPostgres(tests) {
  describe.runIf(hasPostgres())('on PostgreSQL', () => {
    const postgres = usePostgres();
    tests(async () => postgresAt(await postgres.createDatabase()));
  });
}

/** The quick suite runs the tests on SQLite, and the slow one on PostgreSQL. They get a function that makes an empty database. */
export const onEachDatabase = inject('database') === 'PostgreSQL' ? onPostgres : onSqlite;
