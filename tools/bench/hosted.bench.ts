import { execFileSync, fork, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import Libsql from 'libsql';
import pg from 'pg';
import { transformWithOxc } from 'vite';
import { Crowd } from './hosted-players.ts';
import { startPostgres } from './hosted-postgres.ts';
import type { Usage } from './relay-probe.ts';
import { percentile, sum, times } from './statistics.ts';

export const parts = ['sqlite', 'postgres'];

const MATCHES = 1000;
const SHOT_MS = 2000;
const STORED = process.env.STORED ? [Number(process.env.STORED)] : [10_000, 100_000];
const WARM_UP_SECONDS = 30;
const SECONDS = 60;
const SAMPLE_MS = 250;
/** So many games are really played, and the stored ones are copies of them. */
const ORIGINALS = 100;
const GAMES_PER_PLAYER = 10;
const ROOT = new URL('../../', import.meta.url);

interface Storage {
  readonly instances: number;
  readonly environment: Readonly<Record<string, string>>;
  /** Runs statements that return nothing. */
  execute(text: string): Promise<void>;
  /** Puts what was just loaded on disk, as it would be had it been there for months. */
  settle(): Promise<void>;
  bytes(): Promise<number>;
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;
const newId = (): string => randomBytes(12).toString('hex');

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.connected) child.disconnect();
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

/** Runs the built command, since a compiler in the process would count towards its memory. */
async function withServers(
  folder: string,
  { instances, environment }: Storage,
  visit: (urls: string[], usage: () => Promise<Usage[]>) => Promise<void>,
): Promise<void> {
  const servers = times(instances, () =>
    fork(new URL('lib/cli/battleship.js', ROOT), ['--port', '0'], {
      execArgv: ['--import', join(folder, 'relay-probe.mjs')],
      // Every player comes from loopback, so the limits for one address are lifted. All else is the default.
      env: {
        BATTLESHIP_SITE: folder,
        RELAY_CONNECTIONS_PER_ADDRESS: '10000',
        HOSTED_PLAYERS_PER_ADDRESS: '10000',
        HOSTED_GAMES_PER_ADDRESS: '100000',
        ...environment,
      },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    }),
  );
  for (const { stderr } of servers) {
    if (stderr) createInterface(stderr).on('line', (line) => line.includes('"info"') || console.error(line));
  }
  const urlOf = async ({ stdout }: ChildProcess): Promise<string> =>
    /http:\S+/.exec(String(stdout && (await once(stdout, 'data'))))?.[0] ?? '';
  const usageOf = async (server: ChildProcess): Promise<Usage> => {
    server.send('measure');
    return (await once(server, 'message'))[0] as Usage;
  };
  try {
    await visit(await Promise.all(servers.map(urlOf)), () => Promise.all(servers.map(usageOf)));
  } finally {
    await Promise.all(servers.map(stop));
  }
}

/** Adds finished games under random ids, with players of their own. */
async function store(storage: Storage, count: number): Promise<void> {
  const players = times((2 * count) / GAMES_PER_PLAYER, newId);
  const playerOf = (index: number): string => players[index % players.length] ?? '';
  const copies = times(
    count,
    (index) => `('${newId()}', ${1 + (index % ORIGINALS)}, '${playerOf(index)}', '${playerOf(index + 1)}')`,
  );
  await storage.execute(`
    create table copies (id text primary key, number integer, player0 text, player1 text);
    insert into copies values ${copies.join()};
    create table sources as select copies.*, originals.id as source from copies join originals using (number);
    insert into players
      select distinct player0, 'Alfa Bravo 100', 1500, 100, 0.06, ${GAMES_PER_PLAYER}, ${Date.now()}, 0, ${Date.now()}, 0 from copies;
    insert into devices select distinct player0, player0 from copies;
    insert into matches
      select s.id, kind, s.player0, s.player1, room, ended_at,
        replace(replace(replace(state, m.id, s.id), m.player0, s.player0), m.player1, s.player1)
      from sources s join matches m on m.id = source;
    insert into fleets select id, seat, secret from sources join fleets on match = source;
    insert into events select id, position, event from sources join events on match = source order by id, position;
    drop table copies;
    drop table sources`);
  await storage.settle();
}

async function measure(urls: string[], usage: () => Promise<Usage[]>): Promise<void> {
  const crowd = new Crowd(SHOT_MS);
  await crowd.gather(urls, 2 * MATCHES);
  // The system's own figure for the peak would include this process, which the servers were forked from.
  let peaks = urls.map(() => 0);
  async function watch(seconds: number): Promise<void> {
    for (const end = performance.now() + seconds * 1000; performance.now() < end; await delay(SAMPLE_MS)) {
      peaks = (await usage()).map(({ rss }, index) => Math.max(rss, peaks[index] ?? 0));
    }
  }
  await watch(WARM_UP_SECONDS);
  const [before, finished] = [await usage(), crowd.finished];
  crowd.answers = [];
  await watch(SECONDS);
  const { answers, liveMatches, refusals } = crowd;
  const after = await usage();
  crowd.leave();

  const waits = answers.map(({ ms }) => ms);
  const wait = (share: number): string => `${percentile(waits, share).toFixed(1)} ms`;
  const shots = answers.filter(({ name }) => name === 'fire').length;
  const cpu = (sum(after.map(({ cpuMs }) => cpuMs)) - sum(before.map(({ cpuMs }) => cpuMs))) / (SECONDS * 10);
  console.log(
    `  ${liveMatches} live matches, ${(shots / SECONDS).toFixed(0)} shots a second, ${crowd.finished - finished} games ended`,
  );
  console.log(`  Refused or dropped: ${refusals.length} ${[...new Set(refusals)].join(', ')}`);
  console.log(`  Answers: median ${wait(0.5)}, 99th percentile ${wait(0.99)}, slowest ${wait(1)}`);
  console.log(`  Peak RSS: ${peaks.map(megabytes).join(' and ')}`);
  console.log(
    `  Server CPU: ${cpu.toFixed(0)}% of a core. Load: ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`,
  );
}

async function compare(folder: string, storage: Storage): Promise<void> {
  const unhurried = {
    ...storage.environment,
    HOSTED_REQUESTS_PER_SECOND: '1000',
    RELAY_MESSAGES_PER_SECOND: '1000',
  };
  await withServers(folder, { ...storage, instances: 1, environment: unhurried }, async (urls) => {
    const crowd = new Crowd(0);
    await crowd.gather(urls, 20);
    while (crowd.finished < ORIGINALS && crowd.refusals.length === 0) await delay(100);
    crowd.leave();
    if (crowd.refusals.length > 0) throw new Error(`The server refused ${crowd.refusals.join()}`);
  });
  await storage.execute(`
    create table originals as
      select id, row_number() over (order by ended_at) as number from matches where ended_at is not null`);

  for (const [index, games] of STORED.entries()) {
    // The last crowd's games would otherwise time out during this one's.
    await storage.execute(
      'delete from deadlines; delete from queue; delete from connections; delete from instances',
    );
    await store(storage, games - (STORED[index - 1] ?? 0));
    console.log(`${games.toLocaleString('en')} stored games (${megabytes(await storage.bytes())})`);
    await withServers(folder, storage, measure);
  }
}

async function onSqlite(folder: string): Promise<void> {
  const path = join(folder, 'battleship.db');
  async function execute(text: string): Promise<void> {
    const file = new Libsql(path);
    file.exec(`pragma temp_store = file; ${text}`);
    file.close();
  }
  console.log('One process on SQLite');
  await compare(folder, {
    instances: 1,
    environment: { BATTLESHIP_DATA: folder },
    execute,
    settle: () => execute('pragma wal_checkpoint(truncate)'),
    bytes: async () => statSync(path).size,
  });
}

async function onPostgres(folder: string): Promise<void> {
  const postgres = await startPostgres(await freePort());
  const port = await freePort();
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
    cwd: folder,
    stdio: 'ignore',
  });
  const url = await postgres.createDatabase();
  const client = new pg.Client(url);
  try {
    await client.connect();
    console.log('Two instances on PostgreSQL, with Redis');
    await compare(folder, {
      instances: 2,
      environment: { DATABASE_URL: url, REDIS_URL: `redis://127.0.0.1:${port}` },
      async execute(text) {
        await client.query(text);
      },
      async settle() {
        for (const text of ['vacuum analyze', 'checkpoint']) await client.query(text);
      },
      bytes: async () =>
        Number(
          (await client.query<{ size: string }>('select pg_database_size(current_database()) as size'))
            .rows[0]?.size,
        ),
    });
  } finally {
    await client.end();
    await Promise.all([stop(redis), postgres.remove()]);
  }
}

export async function run(chosen: readonly string[]): Promise<void> {
  execFileSync('npx', ['tsc', '-p', 'tools/build/tsconfig.package.json'], { cwd: ROOT, stdio: 'inherit' });
  for (const part of chosen) {
    const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
    try {
      writeFileSync(join(folder, 'index.html'), '');
      const probe = new URL('relay-probe.ts', import.meta.url);
      const { code } = await transformWithOxc(readFileSync(probe, 'utf8'), probe.pathname);
      writeFileSync(join(folder, 'relay-probe.mjs'), code);
      await (part === 'sqlite' ? onSqlite(folder) : onPostgres(folder));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
