import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PACKAGE = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

export const samplePath = (name) => join(ROOT, 'tests/fixtures/release-1', name);
export const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export function sample(name) {
  const text = readFileSync(samplePath(name), 'utf8');
  return name.endsWith('.jsonl') ? parseLines(text) : JSON.parse(text);
}

export function requireBuild() {
  for (const path of [PACKAGE.bin.battleship, 'dist/index.html'])
    if (!existsSync(join(ROOT, path))) throw new Error(`${path} is missing. Run "npm run build" first.`);
}

export function launch(command, args, options = {}) {
  const child = spawn(command, args, { cwd: ROOT, ...options });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (chunk) => (output[stream] += chunk));
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs the built `battleship` command, with none of the caller's settings and no data left behind. */
export function battleship(args, environment = {}) {
  requireBuild();
  const data = mkdtempSync(join(tmpdir(), 'battleship-'));
  const env = { PATH: process.env.PATH, BATTLESHIP_DATA: data, ...environment };
  const run = launch(process.execPath, [PACKAGE.bin.battleship, ...args], { env });
  return { ...run, ended: run.ended.finally(() => rmSync(data, { recursive: true, force: true })) };
}

export async function startServer(args = ['--port', '0'], environment = {}) {
  const { child, output, ended } = battleship(args, environment);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = /http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout);
      if (found) resolve(found[0]);
    });
    ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)), reject);
  });
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { url, stop };
}

/** Connects to the relay as the released page does. Rejects with the relay's refusal. */
export function connect({ url }, options = {}) {
  const socket = io(url, {
    path: '/socket.io/',
    transports: ['websocket'],
    auth: { protocol: 1 },
    forceNew: true,
    reconnection: false,
    ...options,
  });
  return new Promise((resolve, reject) => {
    socket.once('connect', () => resolve(socket)).once('connect_error', reject);
  });
}
