import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { leave, openMatches, play } from './relay-players.ts';
import type { Usage, UsageRequest } from './relay-probe.ts';
import { percentile } from './statistics.ts';

const MATCHES = 2000;
const WARM_UP_SECONDS = 3;
const SECONDS = 21;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;

async function measure(relay: ChildProcess): Promise<void> {
  const stopped = new AbortController();
  relay.once('exit', () => stopped.abort(new Error('The relay stopped.')));
  const { signal } = stopped;
  const [url = ''] = /http:\S+/.exec(String(await once(relay.stdout ?? relay, 'data', { signal }))) ?? [];
  const usage = async (request: UsageRequest): Promise<Usage> => {
    relay.send(request);
    return (await once(relay, 'message', { signal }))[0] as Usage;
  };

  const idle = await usage('collect');
  const matches = await openMatches(url, MATCHES);
  await play(matches, WARM_UP_SECONDS);
  const before = await usage('measure');
  const { sent, latencies } = await play(matches, SECONDS);
  const after = await usage('measure');
  const full = await usage('collect');
  leave(matches);
  await delay(3000);
  await usage('collect');
  // Pages go back to the system in the background.
  await delay(1000);
  const empty = await usage('measure');

  const forwarding = (share: number): string => `${percentile(latencies, share).toFixed(1)} ms`;
  const freed = (100 * (full.heap - empty.heap)) / (full.heap - idle.heap);
  const cpu = (after.cpuMs - before.cpuMs) / (SECONDS * 10);

  console.log(`${MATCHES} matches for ${SECONDS} s: ${Math.round(sent / SECONDS)} messages a second`);
  console.log(`Delivered: ${latencies.length} of ${sent}`);
  console.log(
    `Forwarding: median ${forwarding(0.5)}, 99th percentile ${forwarding(0.99)}, slowest ${forwarding(1)}`,
  );
  console.log(`Peak RSS: ${megabytes(empty.peakRss)}. Heap growth freed: ${freed.toFixed(0)}%`);
  console.log(
    `Heap, idle / full / left: ${[idle, full, empty].map(({ heap }) => megabytes(heap)).join(' / ')}`,
  );
  console.log(
    `RSS, idle / full / left: ${[idle, after, empty].map(({ rss }) => megabytes(rss)).join(' / ')}`,
  );
  console.log(
    `Relay CPU: ${cpu.toFixed(0)}% of a core. Load: ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`,
  );
}

export async function run(): Promise<void> {
  const site = mkdtempSync(join(tmpdir(), 'battleship-'));
  writeFileSync(join(site, 'index.html'), '');
  const probe = new URL('relay-probe.ts', import.meta.url).href;
  const relay = fork(new URL('../../src/cli/battleship.ts', import.meta.url), ['--port', '0'], {
    execArgv: [...process.execArgv, '--expose-gc', '--import', probe],
    // Every player comes from loopback; all other settings are the defaults.
    env: { BATTLESHIP_SITE: site, BATTLESHIP_DATA: site, RELAY_CONNECTIONS_PER_ADDRESS: String(MATCHES * 2) },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  try {
    await measure(relay);
  } finally {
    relay.kill('SIGKILL');
    rmSync(site, { recursive: true });
  }
}
