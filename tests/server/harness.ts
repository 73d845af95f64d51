import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { RELAY_PROTOCOL, relayEndpoint } from '../../src/match/online/relay-protocol.ts';
import { startServer } from '../../src/server/server.ts';
import { readSettings } from '../../src/server/settings.ts';

export const PAGE = '<!doctype html><title>Battleship</title>';

export const newRoom = () => randomBytes(16).toString('hex');
export const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A temporary site; a name that starts with ../ lies outside it. */
export function makeSite(files = { 'index.html': PAGE }) {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const root = join(folder, 'dist');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export async function serve(environment = {}, { root = makeSite(), port = 0, beatMs } = {}) {
  const logged = [];
  const settings = readSettings(environment);
  const log = (line, details) => logged.push(details ? `${line} ${JSON.stringify(details)}` : line);
  const server = await startServer({ root, host: '127.0.0.1', port, settings, log, beatMs });
  onTestFinished(() => server.close());
  const url = server.addresses.local;
  return { url, port: Number(new URL(url).port), root, logged, close: () => server.close() };
}

/** Unlike fetch, this leaves the path, the headers and the body's encoding as they are. */
export function get({ url }, path, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    request(url, { path, headers, method, agent: false }, (response) => {
      const { statusCode: status, headers } = response;
      buffer(response).then((body) => resolve({ status, headers, body, text: body.toString() }), reject);
    })
      .on('error', reject)
      .end();
  });
}

export const getJson = async (server, path, headers) => JSON.parse((await get(server, path, headers)).text);

/** A relay client that keeps all it hears in `heard`. Rejects with the refusal's code. */
export function connect({ url }, options = {}) {
  const { origin, path } = relayEndpoint('', url);
  const socket = io(origin, {
    path,
    transports: ['websocket'],
    auth: { protocol: RELAY_PROTOCOL },
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  socket.heard = [];
  socket.onAny((event, detail) => socket.heard.push({ event, ...detail }));
  return new Promise((resolve, reject) => {
    socket.once('connect', () => resolve(socket)).once('connect_error', reject);
  });
}

export async function enter(server, room, options) {
  const socket = await connect(server, options);
  await socket.emitWithAck('join', { room });
  return socket;
}

/** All that one instance has sent to a client so far: it precedes the answer to this request. */
export async function heardBy(socket, event) {
  await socket.emitWithAck('leave', { room: newRoom() });
  return socket.heard.filter((heard) => event === undefined || heard.event === event);
}

/** Sends until it arrives, as a player does. */
export function deliver(from, to, room, payload) {
  return eventually(() => {
    if (to.heard.some((heard) => heard.payload === payload)) return payload;
    from.emit('send', { room, payload });
    throw new Error(`"${payload}" has not arrived`);
  });
}
