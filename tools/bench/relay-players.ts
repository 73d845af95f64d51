import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { RELAY_PROTOCOL } from '../../src/match/online/relay-protocol.ts';
import type { ClientEvents, RelayEvents } from '../../src/match/online/relay-protocol.ts';

type Player = Socket<RelayEvents, ClientEvents>;

interface Match {
  readonly room: string;
  readonly players: readonly [Player, Player];
}

export interface Traffic {
  readonly sent: number;
  /** Milliseconds from one player's send to the other's receipt, for each message that arrived. */
  readonly latencies: readonly number[];
}

const PAYLOAD_LENGTH = 200;
const HEARTBEAT_SECONDS = 3;
const JOINING_AT_ONCE = 50;

async function enter(url: string, room: string): Promise<Player> {
  const auth = { protocol: RELAY_PROTOCOL };
  const player: Player = io(url, { transports: ['websocket'], auth, forceNew: true, reconnection: false });
  await new Promise<void>((resolve, reject) => player.once('connect', resolve).once('connect_error', reject));
  const reply = await player.emitWithAck('join', { room });
  if (!reply.ok) throw new Error(`The relay refused a player: ${reply.error}`);
  return player;
}

async function openMatch(url: string): Promise<Match> {
  const room = randomBytes(16).toString('hex');
  return { room, players: await Promise.all([enter(url, room), enter(url, room)]) };
}

export async function openMatches(url: string, count: number): Promise<Match[]> {
  const matches: Match[] = [];
  while (matches.length < count) {
    const length = Math.min(JOINING_AT_ONCE, count - matches.length);
    matches.push(...(await Promise.all(Array.from({ length }, () => openMatch(url)))));
  }
  return matches;
}

/** Each match fires once a second, evenly spread, on a schedule that does not wait for the relay. */
export async function play(matches: readonly Match[], seconds: number): Promise<Traffic> {
  const latencies: number[] = [];
  let sent = 0;
  const send = (player: Player, room: string, kind: string): void => {
    sent += 1;
    player.emit('send', { room, payload: `${performance.now()} ${kind}`.padEnd(PAYLOAD_LENGTH) });
  };
  for (const { players } of matches) {
    for (const player of players) {
      player.off('message').on('message', ({ room, payload }) => {
        latencies.push(performance.now() - parseFloat(payload));
        if (payload.includes('fire')) send(player, room, 'report');
      });
    }
  }

  const start = performance.now();
  for (let second = 0; second < seconds; second++) {
    for (const [index, { room, players }] of matches.entries()) {
      const wait = start + (second + index / matches.length) * 1000 - performance.now();
      if (wait > 0) await delay(wait);
      send(players[second % 2 === 0 ? 0 : 1], room, 'fire');
      if ((second + index) % HEARTBEAT_SECONDS === 0) players.forEach((one) => send(one, room, 'heartbeat'));
    }
  }
  const deadline = performance.now() + 3000;
  while (latencies.length < sent && performance.now() < deadline) await delay(20);
  return { sent, latencies };
}

export function leave(matches: readonly Match[]): void {
  for (const { players } of matches) players.forEach((player) => player.disconnect());
}
