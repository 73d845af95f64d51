/**
 * What a browser and the relay say to each other, over Socket.IO's `websocket` transport only.
 *
 * The relay is a broadcast between the members of a room. It knows nothing of seats or matches, and
 * never reads a payload. A message reaches whoever is in the room at that moment, at most once; only what
 * a member asks it to `keep` is stored, for a week.
 * Rooms are forgotten with the connection, so a client joins them again on every `connect`. The players
 * authenticate each other, and resend what was lost, end to end. Once paired they should leave the
 * invitation's room, where anyone with the link can listen and send, for one that only they can name.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';

/** Sent as `auth: { protocol: RELAY_PROTOCOL }` when connecting. */
export const RELAY_PROTOCOL = 1;

export const RELAY_PATH = '/socket.io/';

/** The file beside index.html through which the page finds its relay. */
export const RELAY_CONFIG_FILE = 'relay.json';

/** A client that keeps within these works with any relay whose limits have not been lowered. */
export const DEFAULT_RELAY_LIMITS = {
  /** The longest payload, by `String.length`. */
  payloadLength: 16_384,
  /** Events of every kind from one connection, sustained. */
  messagesPerSecond: 50,
  /** Events that one connection may send at once. */
  messageBurst: 200,
  roomsPerConnection: 4,
  membersPerRoom: 8,
  connectionsPerAddress: 200,
  connections: 10_000,
};
export type RelayLimits = Readonly<typeof DEFAULT_RELAY_LIMITS>;

/** The `message` of a `connect_error`. Socket.IO does not retry after one of these. */
export const CONNECTION_REFUSALS = [
  'origin-not-allowed',
  'protocol-mismatch',
  'too-many-connections',
  'relay-full',
] as const;
export type ConnectionRefusal = (typeof CONNECTION_REFUSALS)[number];

const REQUEST_REFUSALS = ['malformed', 'too-large', 'too-fast', 'too-many-rooms', 'not-in-room'] as const;
export type RequestRefusal = (typeof REQUEST_REFUSALS)[number];

/** Long enough for 128 random bits in base64url or hexadecimal. */
const SecretSchema = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));
const RoomIdSchema = SecretSchema;

export const RoomRequestSchema = v.object({ room: RoomIdSchema });
export const SendRequestSchema = v.object({ room: RoomIdSchema, payload: v.string() });
export const KeepRequestSchema = v.object({
  room: RoomIdSchema,
  sender: v.picklist([0, 1]),
  payload: v.string(),
});
export const SealRequestSchema = v.object({ key: SecretSchema });

export const RefusalSchema = v.object({ ok: v.literal(false), error: v.picklist(REQUEST_REFUSALS) });
export const ReplySchema = v.union([v.object({ ok: v.literal(true) }), RefusalSchema]);
export const JoinReplySchema = v.union([
  v.object({ ok: v.literal(true), sealed: v.boolean() }),
  RefusalSchema,
]);
export const KeptReplySchema = v.union([
  v.object({ ok: v.literal(true), payloads: v.array(v.string()) }),
  RefusalSchema,
]);

/** `member` and `from` are Socket.IO ids: the relay vouches for them, but they change on reconnecting. */
export const PresenceSchema = v.object({ room: RoomIdSchema, member: v.string() });
export const DeliverySchema = v.object({ room: RoomIdSchema, from: v.string(), payload: v.string() });

export type RoomRequest = v.InferOutput<typeof RoomRequestSchema>;
export type SendRequest = v.InferOutput<typeof SendRequestSchema>;
export type KeepRequest = v.InferOutput<typeof KeepRequestSchema>;
export type SealRequest = v.InferOutput<typeof SealRequestSchema>;
export type Refusal = v.InferOutput<typeof RefusalSchema>;
export type Reply = v.InferOutput<typeof ReplySchema>;
export type JoinReply = v.InferOutput<typeof JoinReplySchema>;
export type KeptReply = v.InferOutput<typeof KeptReplySchema>;
export type Presence = v.InferOutput<typeof PresenceSchema>;
export type Delivery = v.InferOutput<typeof DeliverySchema>;

/** Requests take effect in the order sent. Each acknowledgement may be left out. */
export interface ClientEvents {
  /** Enters a room; entering twice is harmless. A crowd never keeps anyone out: see `evicted`. */
  join(request: RoomRequest, acknowledge: (reply: JoinReply) => void): void;
  leave(request: RoomRequest, acknowledge: (reply: Reply) => void): void;
  /** Passes a payload to the room's other members. `ok` does not mean that anyone received it. */
  send(request: SendRequest, acknowledge?: (reply: Reply) => void): void;
  /**
   * Marks the room `inviteRoom(key)`, so that `join` answers `sealed: true` even when nobody is there to
   * say that the match is full. Sealing bars no one. It lapses after a week, or with a restart where
   * there is no Redis, so whoever holds the key repeats it on every `connect`.
   */
  seal(request: SealRequest, acknowledge: (reply: Reply) => void): void;
  /**
   * Stores a sender's last payload in a room for a week, in place of the one before. Any member may write
   * as either sender, so the players sign what they keep. It is lost with a restart where there is no
   * Redis. Twenty at once are allowed, then one a second. An older relay answers `malformed`.
   */
  keep(request: KeepRequest, acknowledge?: (reply: Reply) => void): void;
  /** Gives a member the room's kept payloads: at most two, sender 0's first. Rationed as `keep` is. */
  kept(request: RoomRequest, acknowledge: (reply: KeptReply) => void): void;
}

export interface RelayEvents {
  message(delivery: Delivery): void;
  joined(presence: Presence): void;
  /** A member left, was evicted or lost its connection. Not sent when its own instance stops. */
  left(presence: Presence): void;
  /** The room overflowed, and this was the oldest member from the address with most. It may join again. */
  evicted(room: RoomRequest): void;
  /** A request without an acknowledgement was refused. */
  refused(refusal: Refusal): void;
}

/** The room that `key` can seal. A link carries the room and not the key, so its readers cannot seal it. */
export function inviteRoom(key: string): string {
  return bytesToHex(sha256(utf8ToBytes(`battleship invite ${key}`))).slice(0, 32);
}

const WebAddressSchema = v.pipe(v.string(), v.trim(), v.regex(/^(http|ws)s?:\/\//i), v.url());
const IceUrlSchema = v.pipe(v.string(), v.trim(), v.regex(/^(stun|turn)s?:\S+$/i));

export const IceServerSchema = v.pipe(
  v.object({
    urls: v.union([IceUrlSchema, v.pipe(v.array(IceUrlSchema), v.nonEmpty())]),
    username: v.optional(v.string()),
    credential: v.optional(v.string()),
  }),
  // RTCPeerConnection throws on a TURN server without both.
  v.check(
    ({ urls, username, credential }) =>
      Boolean(username && credential) || ![urls].flat().some((url) => /^turn/i.test(url)),
  ),
);
export type IceServer = v.InferOutput<typeof IceServerSchema>;

export const RelayConfigSchema = v.object({
  /** The address of a server that runs the relay, or "" for the one that served the page. */
  relay: v.union([v.literal(''), WebAddressSchema]),
  iceServers: v.optional(v.array(IceServerSchema), []),
  /** Addresses of the page that other machines can open; none when it is served to this machine only. */
  lan: v.optional(v.array(WebAddressSchema), []),
  /** What to type to let other machines in. Given only to a page on the machine that serves itself alone. */
  hostCommand: v.optional(v.string()),
});
export type RelayConfig = v.InferOutput<typeof RelayConfigSchema>;

/** The arguments for `io(origin, { path })`, which keep any sub-path that a proxy serves the relay under. */
export function relayEndpoint(relay: string, pageUrl: string): { origin: string; path: string } {
  const { origin, pathname } = relay === '' ? new URL('.', pageUrl) : new URL(relay);
  return { origin, path: pathname.replace(/\/$/, '') + RELAY_PATH };
}
