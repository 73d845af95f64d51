/** Hosted games as the rest of the server sees them. They share the relay's port, its Redis and its connection limits. */
import * as v from 'valibot';
import { accept, refuse, type Result } from '../../engine/internal.ts';
import { handshakeSchema, HANDSHAKE_REFUSALS } from '../../match/hosted/protocol.ts';
import type { HandshakeRefusal, HostedRefusal } from '../../match/hosted/protocol.ts';
import type { Member, RelayServer } from '../relay/rooms.ts';
import type { DatabasePlace, Log, Settings } from '../settings.ts';
import { createAllowances } from './allowances.ts';
import { BEAT_MS, Instance, type DatabaseState } from './instance.ts';
import { countYourMoves } from './matches.ts';
import { createPlayer, hashOf, playerOfDevice } from './players.ts';
import { countWaiting } from './queue.ts';
import { findRoom, roomViewOf } from './rounds.ts';
import { Session, type SessionContext } from './session.ts';
import { Refused, type Work } from './work.ts';

/** A room's changes are gathered for this share of a beat, since a whole class joins or reconnects at once. */
const ROOM_NEWS_SHARE = 0.2;

export interface HostedGames {
  state(): DatabaseState;
  /** Learns who a new connection is, or says why it cannot be served. */
  admit(member: Member): Promise<HandshakeRefusal | undefined>;
  /** Starts to answer a connection, and returns whether it was one that `admit` let in. */
  serve(member: Member): boolean;
  yourMoves(secret: string, address: string): Promise<Result<number, HostedRefusal>>;
  close(): Promise<void>;
}

export interface HostedOptions {
  readonly place: DatabasePlace;
  readonly settings: Settings;
  readonly log: Log;
  readonly beatMs?: number | undefined;
}

export async function startHostedGames(
  io: RelayServer,
  { place, settings, log, beatMs = BEAT_MS }: HostedOptions,
): Promise<HostedGames> {
  const limits = settings.hostedLimits;
  const allowances = createAllowances(limits, settings.limits.connectionsPerAddress);
  const sessions = new Set<Session>();
  const admitted = new WeakMap<Member, Session>();
  const changedRooms = new Set<string>();
  // The typings cannot follow a name and its news through a type parameter.
  const tell: Work['tell'] = (audience, name, news) => io.to(audience).emit(name as 'erased', news);

  const instance = new Instance({
    place,
    limits,
    log,
    beatMs,
    tell,
    tellRoom(code) {
      if (!changedRooms.has(code)) setTimeout(() => void sendRoom(code), beatMs * ROOM_NEWS_SHARE).unref();
      changedRooms.add(code);
    },
    async onBeat() {
      const waiting = await instance.transact(countWaiting);
      for (const session of sessions) session.catchUp(waiting);
      for (const allowance of Object.values(allowances)) allowance.tidy();
    },
    onRetired: () => sessions.forEach((session) => session.drop()),
  });
  const context: SessionContext = { transact: instance.transact, limits, allowances, sessions };

  function attempt<Value>(run: (work: Work) => Promise<Value>): Promise<Result<Value, HostedRefusal>> {
    return instance.transact(run).then(accept, (error: Refused) => refuse(error.refusal));
  }

  /** If it fails, the browsers ask for the room themselves. */
  async function sendRoom(code: string): Promise<void> {
    changedRooms.delete(code);
    await attempt(async (work) => {
      const room = await findRoom(work, code);
      if (room) work.tell([`tournament:${code}`], 'room', await roomViewOf(work, room));
    });
  }

  async function identify(work: Work, device: string, address: string): Promise<string> {
    const known = await playerOfDevice(work, device);
    if (known !== undefined) return known;
    if (!allowances.players.take(address)) throw new Refused('address-limit');
    return createPlayer(work, device);
  }

  await instance.start();
  return {
    state: () => instance.state,
    async admit(member) {
      const auth = v.safeParse(handshakeSchema, member.handshake.auth);
      if (!auth.success) return 'protocol-mismatch';
      const device = hashOf(auth.output.secret);
      const { address } = member.data;
      if (!allowances.visits.take(address)) return 'too-many-connections';
      const player = await attempt((work) => identify(work, device, address));
      if (!player.ok) return HANDSHAKE_REFUSALS.find((refusal) => refusal === player.error) ?? 'no-database';
      admitted.set(member, new Session(member, player.value, device, context));
      return undefined;
    },
    serve(member) {
      admitted.get(member)?.start();
      return admitted.has(member);
    },
    async yourMoves(secret, address) {
      if (!allowances.visits.take(address)) return refuse('too-fast');
      return attempt(async (work) => {
        const player = await playerOfDevice(work, hashOf(secret));
        return player === undefined ? 0 : countYourMoves(work, player);
      });
    },
    close: () => instance.stop(),
  };
}
