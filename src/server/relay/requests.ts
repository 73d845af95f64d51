import * as v from 'valibot';
import {
  inviteRoom,
  KeepRequestSchema,
  RoomRequestSchema,
  SealRequestSchema,
  SendRequestSchema,
  type JoinReply,
  type KeptReply,
  type RelayLimits,
  type Reply,
  type RequestRefusal,
} from '../../match/online/relay-protocol.ts';
import { forward, isIn, join, leave, type Member } from './rooms.ts';
import { TokenBucket } from './limits.ts';
import type { Store } from './store.ts';

/** A pair seals one room, so a connection has no need to fill the store with them. */
const SEALS_PER_SECOND = 0.1;
const SEAL_BURST = 10;
const KEEPS_PER_SECOND = 1;
const KEEP_BURST = 20;

const sealKey = (room: string): string => `sealed:${room}`;
const frameKey = (room: string, sender: number): string => `kept:${room}:${sender}`;

const replyOf = (error?: RequestRefusal): Reply => (error ? { ok: false, error } : { ok: true });

/** Validates, carries out and answers everything that one member sends. */
export function answerRequests(member: Member, limits: RelayLimits, store: Store): void {
  const rate = new TokenBucket(limits.messagesPerSecond, limits.messageBurst);
  const sealRate = new TokenBucket(SEALS_PER_SECOND, SEAL_BURST);
  const keepRate = new TokenBucket(KEEPS_PER_SECOND, KEEP_BURST);
  const keptRate = new TokenBucket(KEEPS_PER_SECOND, KEEP_BURST);

  // Rooms change before the first `await`, so requests take effect in the order they came.
  async function perform(event: unknown, request: unknown): Promise<Reply | JoinReply | KeptReply> {
    if (!rate.take()) return replyOf('too-fast');
    if (event === 'send' && v.is(SendRequestSchema, request)) {
      const { room, payload } = request;
      return replyOf(payload.length > limits.payloadLength ? 'too-large' : forward(member, room, payload));
    }
    if (event === 'join' && v.is(RoomRequestSchema, request)) {
      const refusal = join(member, request.room, limits);
      return refusal
        ? replyOf(refusal)
        : { ok: true, sealed: (await store.get(sealKey(request.room))) !== undefined };
    }
    if (event === 'leave' && v.is(RoomRequestSchema, request)) {
      leave(member, request.room);
      return replyOf();
    }
    if (event === 'seal' && v.is(SealRequestSchema, request)) {
      if (!sealRate.take()) return replyOf('too-fast');
      await store.set(sealKey(inviteRoom(request.key)), '1', member.data.address);
      return replyOf();
    }
    if (event === 'keep' && v.is(KeepRequestSchema, request)) {
      const { room, sender, payload } = request;
      if (payload.length > limits.payloadLength) return replyOf('too-large');
      if (!isIn(member, room)) return replyOf('not-in-room');
      if (!keepRate.take()) return replyOf('too-fast');
      await store.set(frameKey(room, sender), payload, member.data.address);
      return replyOf();
    }
    if (event === 'kept' && v.is(RoomRequestSchema, request)) {
      if (!isIn(member, request.room)) return replyOf('not-in-room');
      if (!keptRate.take()) return replyOf('too-fast');
      const payloads = await Promise.all([0, 1].map((sender) => store.get(frameKey(request.room, sender))));
      return { ok: true, payloads: payloads.filter((payload) => payload !== undefined) };
    }
    return replyOf('malformed');
  }

  member.onAny((event: unknown, ...args: unknown[]) => {
    const acknowledge = args.at(-1);
    void perform(event, args[0]).then((reply) => {
      if (typeof acknowledge === 'function') acknowledge(reply);
      else if (!reply.ok) member.emit('refused', reply);
    });
  });
}
