import * as v from 'valibot';
import {
  inviteRoom,
  RoomRequestSchema,
  SealRequestSchema,
  SendRequestSchema,
  type JoinReply,
  type RelayLimits,
  type Reply,
  type RequestRefusal,
} from '../../match/online/relay-protocol.ts';
import { forward, join, leave, type Member, type Seals } from './rooms.ts';
import { TokenBucket } from './limits.ts';

/** A pair seals one room, so a connection has no need to fill the store with them. */
const SEALS_PER_SECOND = 0.1;
const SEAL_BURST = 10;

const replyOf = (error?: RequestRefusal): Reply => (error ? { ok: false, error } : { ok: true });

/** Validates, carries out and answers everything that one member sends. */
export function answerRequests(member: Member, limits: RelayLimits, seals: Seals): void {
  const rate = new TokenBucket(limits.messagesPerSecond, limits.messageBurst);
  const sealRate = new TokenBucket(SEALS_PER_SECOND, SEAL_BURST);

  // Rooms change before the first `await`, so requests take effect in the order they came.
  async function perform(event: unknown, request: unknown): Promise<Reply | JoinReply> {
    if (!rate.take()) return replyOf('too-fast');
    if (event === 'send' && v.is(SendRequestSchema, request)) {
      const { room, payload } = request;
      return replyOf(payload.length > limits.payloadLength ? 'too-large' : forward(member, room, payload));
    }
    if (event === 'join' && v.is(RoomRequestSchema, request)) {
      const refusal = join(member, request.room, limits);
      return refusal ? replyOf(refusal) : { ok: true, sealed: await seals.has(request.room) };
    }
    if (event === 'leave' && v.is(RoomRequestSchema, request)) {
      leave(member, request.room);
      return replyOf();
    }
    if (event === 'seal' && v.is(SealRequestSchema, request)) {
      if (!sealRate.take()) return replyOf('too-fast');
      await seals.add(inviteRoom(request.key));
      return replyOf();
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
