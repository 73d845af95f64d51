// A PostgreSQL of its own on loopback, for the benchmark and the tests.
import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** The folder of `initdb` and `postgres`, which Debian keeps off the path. */
export function findPostgres(): string | undefined {
  const debian = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).reverse() : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...debian.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ].find((folder) => existsSync(join(folder, 'initdb')));
}

/** PostgreSQL refuses to run as root. */
export function postgresUser(): { uid?: number; gid?: number } {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

export interface Postgres {
  /** Makes an empty database, and returns its URL. */
  createDatabase(options?: string): Promise<string>;
  query(text: string): Promise<void>;
  /** SIGINT is a clean shutdown. After SIGQUIT, the next start recovers as from a crash. */
  stop(signal: 'SIGINT' | 'SIGQUIT'): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

export async function startPostgres(port: number): Promise<Postgres> {
  const programs = findPostgres();
  if (programs === undefined) throw new Error('PostgreSQL is not installed.');
  const folder = mkdtempSync(join(tmpdir(), 'battleship-postgres-'));
  const user = { ...postgresUser(), cwd: folder };
  if (user.uid !== undefined && user.gid !== undefined) chownSync(folder, user.uid, user.gid);
  const setUp = ['-D', folder, '-U', 'battleship', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setUp, user);
  const urlOf = (name: string): string => `postgres://battleship@127.0.0.1:${port}/${name}`;
  let child: ChildProcess;
  let databases = 0;

  const postgres: Postgres = {
    start: () =>
      new Promise((resolve, reject) => {
        const options = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
        child = spawn(join(programs, 'postgres'), options, { ...user, stdio: ['ignore', 'ignore', 'pipe'] });
        let output = '';
        child.stderr?.on('data', (chunk: Buffer) => {
          output = (output + chunk.toString()).slice(-2000);
          if (output.includes('ready to accept connections')) resolve();
        });
        child.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${output}`)));
      }),
    async stop(signal) {
      if (child.kill(signal)) await once(child, 'exit');
    },
    async query(text) {
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(text).finally(() => client.end());
    },
    async createDatabase(options = '') {
      const name = `games${(databases += 1)}`;
      await postgres.query(`create database ${name} ${options}`);
      return urlOf(name);
    },
    async remove() {
      await postgres.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}
