import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { button, clickSquare, enemy, mayFire, peek, savedMatch, verdict } from './game.ts';
import { expect, test as base } from './test.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const SHORT = { size: 6, lengths: [3, 2], touching: true, turns: 'alternate' };

export const presence = (page) => page.locator('.online-presence');
export const inviteLink = (page) => page.getByRole('textbox', { name: 'Invite link' });

/** Where the page keeps its match, and which seat it holds. */
export function placeOf(page) {
  const [, invite, host] = /online\/(\w{32})(\/host)?/.exec(page.url());
  const seat = host ? 0 : 1;
  return { slot: `online.${invite}.${seat}`, seat };
}

export const fleetOf = (page) => peek(page, placeOf(page).slot, placeOf(page).seat);
export const logOf = async (page) => (await savedMatch(page, placeOf(page).slot)).match.log;

export async function invite(host, site = './') {
  await host.goto(`${site}#/online`);
  await button(host, 'Invite a friend').click();
  return inviteLink(host).inputValue();
}

export async function bothPlace(...pages) {
  for (const page of pages) await button(page, 'Start battle').click();
  for (const page of pages) await expect(enemy(page)).toBeVisible();
}

/** A battle under alternate turns, which the host wins by never missing. `play(1)` is a shot from each. */
export async function script(host, guest) {
  const [hits, misses] = [(await fleetOf(guest)).ships, (await fleetOf(host)).water];
  async function play(rounds = Infinity) {
    for (let round = 0; round < rounds && hits.length > 0; round++) {
      if (await mayFire(host)) await clickSquare(host, hits.shift());
      if (await mayFire(guest)) await clickSquare(guest, misses.shift());
    }
  }
  return play;
}

export async function expectFairEnd(winner, loser) {
  await expect(verdict(winner)).toHaveText(/^Victory/);
  await expect(verdict(loser)).toHaveText(/^Defeat/);
  for (const page of [winner, loser]) await expect(page.getByText('fleet verified')).toBeVisible();
  expect(await logOf(loser)).toEqual(await logOf(winner));
}

export const test = base.extend({
  /** Starts the real command on loopback. `kill` ends it without a goodbye, as a crash would. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  startServer: async ({}, provide) => {
    const kills = [];
    await provide(async (port = 0, environment = {}) => {
      const child = spawn(
        process.execPath,
        ['--import', 'tsx', 'src/cli/battleship.ts', '--port', String(port)],
        {
          cwd: ROOT,
          env: { ...process.env, ...environment },
          stdio: ['ignore', 'pipe', 'pipe'],
        },
      );
      // Its log of games is only noise here, but its warnings may explain a failure.
      createInterface(child.stderr).on(
        'line',
        (line) => line.includes('"level":"info"') || console.error(line),
      );
      const kill = async () => child.kill('SIGKILL') && (await once(child, 'exit'));
      kills.push(kill);
      const [url, bound] = await new Promise((resolve, reject) => {
        child.stdout.on('data', (chunk) => {
          const found = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(chunk));
          if (found) resolve(found);
        });
        child.once('exit', () => reject(new Error('The server did not start')));
      });
      const health = async () => (await fetch(`${url}health`)).json();
      return { url, port: Number(bound), kill, health };
    });
    for (const kill of kills) await kill();
  },
});

/** A load balancer that sends each connection to the first of these servers to take it. */
export async function balancer(servers) {
  const forward = (client, [server, ...rest]) => {
    if (!server) return void client.destroy();
    const upstream = connect(server.port, '127.0.0.1');
    const tryNext = () => forward(client, rest);
    upstream.once('error', tryNext).once('connect', () => {
      upstream.off('error', tryNext).on('error', () => client.destroy());
      client.once('close', () => upstream.destroy());
      client.pipe(upstream).pipe(client);
    });
  };
  const front = createServer((client) =>
    forward(
      client.on('error', () => {}),
      servers,
    ),
  );
  await once(front.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${front.address().port}/`, close: () => front.close() };
}
