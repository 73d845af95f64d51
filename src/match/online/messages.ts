/** What the two browsers say to each other. The relay's own events are in relay-protocol.ts. */
import * as v from 'valibot';
import {
  isDuel,
  accept,
  eventSchema,
  listOf,
  refined,
  refuse,
  rulesSchema,
  seatSchema,
  secretSchema,
  wholeNumber,
} from '../../engine/internal.ts';
import type { Result, Schema } from '../../engine/internal.ts';
import { nameSchema } from '../match.ts';
import { DEFAULT_RELAY_LIMITS } from './relay-protocol.ts';

/** Every version must keep `v`, the keys and the signature, so that two versions can tell that they differ. */
const FIRST_PROTOCOL = 1;
/** Rules may have weapons and islands. Version 1 would drop those fields unnoticed, and play another game. */
const PEER_PROTOCOL = 2;

export const REACTIONS = ['luck', 'nice', 'ouch', 'close', 'thinking', 'played'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A report and the shot that follows it: no seat ever makes more moves in a row. */
export const MOVES_IN_A_ROW = 2;

export const keySchema: Schema<string> = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const count = wholeNumber(0);

/** Said in the invite's room, where anyone with the link can listen and send. */
export const greetingSchema = v.variant('type', [
  v.object({ type: v.literal('knock'), guest: keySchema }),
  v.object({ type: v.literal('waiting') }),
  v.object({ type: v.literal('welcome'), host: keySchema, guest: keySchema, proof: v.string() }),
]);
export type Greeting = v.InferOutput<typeof greetingSchema>;

export const termsSchema = v.object({
  revision: count,
  rules: refined(rulesSchema, isDuel, 'rules for two'),
});
export type Terms = v.InferOutput<typeof termsSchema>;

/** All that the other side could lack of one side's log. */
const logTailSchema = v.object({
  /** The sender's latest commits, shots and reports, each with its place in the log. */
  moves: listOf(v.object({ at: count, event: eventSchema }), MOVES_IN_A_ROW),
  /** The log's resignation, whoever entered it. `absent` makes it the other seat's claim. */
  quit: v.nullable(v.object({ at: count, seat: seatSchema, absent: v.boolean() })),
  /** The sender would let a claim against it stand. */
  concedes: v.boolean(),
  /** The sender's log is complete. */
  finished: v.boolean(),
  /** Only once the game has ended. */
  secret: v.nullable(secretSchema),
});
export type LogTail = v.InferOutput<typeof logTailSchema>;

/** One side's whole state, so that any one message makes up for all that were lost. */
const statusSchema = v.object({
  name: nameSchema,
  round: count,
  stage: v.variant('type', [
    // `ready` is the revision of the terms under which the sender has placed.
    v.object({ type: v.literal('placing'), terms: v.nullable(termsSchema), ready: v.nullable(count) }),
    v.object({ type: v.literal('playing'), account: logTailSchema, rematch: v.boolean() }),
  ]),
  reaction: v.nullable(v.object({ id: count, kind: v.picklist(REACTIONS) })),
  leaving: v.boolean(),
});
export type Status = v.InferOutput<typeof statusSchema>;

const signalSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['offer', 'answer']), call: count, sdp: v.string() }),
  v.object({ kind: v.literal('candidate'), call: count, candidate: v.string() }),
]);
export type Signal = v.InferOutput<typeof signalSchema>;

/** Signed, and said in the pair's private room or over the direct path. */
export const frameSchema = v.variant('type', [
  v.object({
    type: v.literal('status'),
    /** Rises with every frame; `seen` is the highest that the sender has received. */
    serial: count,
    seen: count,
    /** Changes when the sender's page is loaded again. */
    visit: count,
    /** The sender counts the receiver as present. */
    inTouch: v.boolean(),
    /** The status has changed since the last one that the receiver echoed. */
    isNews: v.boolean(),
    status: statusSchema,
  }),
  v.object({ type: v.literal('signal'), signal: signalSchema }),
]);
export type Frame = v.InferOutput<typeof frameSchema>;

/** Signed, and left with the relay. It is old by nature, so it is of a type that never passes for a live frame. */
export const keptFrameSchema = v.object({
  type: v.literal('kept'),
  round: count,
  /** The sender has been waiting for the receiver, and so may have claimed since. */
  waited: v.boolean(),
  /** Only once the game has ended, or the sender has left. */
  status: v.nullable(statusSchema),
});
export type KeptFrame = v.InferOutput<typeof keptFrameSchema>;

/** How the sender's version stands to this one. */
export type Mismatch = 'older' | 'newer';

const envelopeSchema = v.object({ v: count });

/** Whether this status sets rules that a friend on the first version cannot play. */
export function outgrowsFirstProtocol({ stage }: Status): boolean {
  const rules = stage.type === 'placing' ? stage.terms?.rules : null;
  return rules?.weapons === true || rules?.islands !== undefined;
}

/** Each message goes as the oldest version that can hold it. */
export function formatMessage(message: Greeting | Frame | KeptFrame): string {
  const isNew = message.type === 'status' && outgrowsFirstProtocol(message.status);
  return JSON.stringify({ v: isNew ? PEER_PROTOCOL : FIRST_PROTOCOL, ...message });
}

export function parseMessage<Message>(
  schema: Schema<Message>,
  text: string,
): Result<Message, Mismatch | 'malformed'> {
  if (text.length > DEFAULT_RELAY_LIMITS.payloadLength) return refuse('malformed');
  try {
    const json: unknown = JSON.parse(text);
    const version = v.parse(envelopeSchema, json).v;
    if (version > PEER_PROTOCOL) return refuse('newer');
    if (version < FIRST_PROTOCOL) return refuse('older');
    return accept(v.parse(schema, json, { abortEarly: true }));
  } catch {
    return refuse('malformed');
  }
}
