/**
 * What a browser and the server say to each other about the games that the server keeps.
 *
 * Connect as to the relay (`relayEndpoint`, WebSocket only), on a connection of its own, with a `Handshake` as `auth`.
 * Send a request as `emit(name, request, acknowledge)`. Its reply is `{ ok: true, value }` once all is stored, or
 * `{ ok: false, error }` if nothing changed. A request whose reply was lost may be sent again, unless it says otherwise.
 *
 * The server owns both fleets, so it appends every commit, report and reveal. A player sends only a fleet, `fire`
 * events and a resignation.
 *
 * News can be lost, doubled or late. So drop a view whose `version` is lower than yours, and ask again for what is on screen
 * after every `connect`, when a view's `from` lies past the end of your log, and after `REFRESH_MS` without news.
 * A connection's place in the queue, and all that it follows, end with it.
 */
import * as v from 'valibot';
import {
  eventSchema,
  fleetSchema,
  isDuel,
  logSchema,
  refined,
  rulesSchema,
  seatSchema,
  secretSchema,
  wholeNumber,
} from '../../engine/internal.ts';
import type { BySeat, Result, Schema } from '../../engine/internal.ts';
import { nameSchema } from '../match.ts';
import { REACTIONS } from '../online/messages.ts';
import { CONNECTION_REFUSALS } from '../online/relay-protocol.ts';

export const HOSTED_PROTOCOL = 1;

export const REFRESH_MS = 10_000;

/**
 * The "Your move" count, without a socket. POST the secret as plain text to this path, relative to the server's address.
 * It answers `{ "count": 2 }`, with 0 for a secret that it does not know, or 503 without a database.
 */
export const YOUR_MOVE_PATH = 'your-move';

/** Whoever runs the server can change these. `overview` gives those in force. */
export const DEFAULT_HOSTED_LIMITS = {
  /** Unfinished games by turns, invites included. */
  gamesPerPlayer: 50,
  /** Unfinished tournaments that a player hosts or has joined. */
  roomsPerPlayer: 5,
  /** Each of these four is for one address in an hour. */
  playersPerAddress: 600,
  gamesPerAddress: 2000,
  roomsPerAddress: 60,
  guessesPerAddress: 300,
  /** A request as JSON, by `String.length`. */
  requestLength: 4096,
  /** From one connection. Five seconds' worth may come at once. */
  requestsPerSecond: 20,
  /** The clocks of quick matches and tournaments. */
  placeSeconds: 60,
  shotSeconds: 20,
  /** How long a tournament waits for a dropped connection, and pauses between rounds. */
  graceSeconds: 60,
  breakSeconds: 10,
  /** How long an invite stays open, and a finished game or tournament is kept. */
  inviteDays: 14,
  keepDays: 90,
};
export type HostedLimits = Readonly<typeof DEFAULT_HOSTED_LIMITS>;

export const DAYS_A_MOVE = [1, 3, 7] as const;
export const QUICK_PRESETS = ['standard', 'arsenal'] as const;
export type QuickPreset = (typeof QUICK_PRESETS)[number];
export const ROOM_FORMATS = ['knockout', 'round-robin'] as const;
export type RoomFormat = (typeof ROOM_FORMATS)[number];
export const ENTRANTS = { min: 3, max: 64 } as const;
/** Running out of time this often in a row forfeits. Before that, the server moves for the player. */
export const TIMEOUTS_TO_FORFEIT = 3;
export const TRANSFER_MINUTES = 10;

/** Lower-case hexadecimal digits in a player's secret, and in the id of a match, player or transfer. */
export const SECRET_DIGITS = 64;
export const ID_DIGITS = 24;
/** There are no vowels, so that a code spells no word. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 5;

/** The `message` of a `connect_error`. Socket.IO does not retry after one of these. */
export const HANDSHAKE_REFUSALS = [
  // A server from before hosted games answers `protocol-mismatch`.
  ...CONNECTION_REFUSALS,
  // The database cannot be opened or reached. It may come back.
  'no-database',
  'disk-full',
  'address-limit',
] as const;
export type HandshakeRefusal = (typeof HANDSHAKE_REFUSALS)[number];

export const REFUSALS = [
  // Any request can meet these. After `no-database` alone, it is not known whether the request took effect.
  'malformed',
  'too-large',
  'too-fast',
  'no-database',
  'disk-full',
  'server-error',
  // Limits.
  'too-many-games',
  'too-many-rooms',
  'too-many-guesses',
  'address-limit',
  // There is no such match, room or transfer, or it is no longer kept.
  'not-found',
  // It is for a player of that match, or the host of that room, or makes no sense in that kind of game.
  'not-allowed',
  // Invites.
  'own-invite',
  'taken',
  // Moves. `stale`: the log has grown past `at`.
  'illegal-fleet',
  'already-placed',
  'illegal-move',
  'out-of-turn',
  'stale',
  'game-over',
  // The player has an unfinished quick match, which `overview` lists.
  'already-playing',
  // Rooms.
  'room-full',
  'name-taken',
  'removed',
  'already-started',
  'too-few-players',
  // This browser has games or a rating of its own, which a transfer would replace.
  'has-games',
] as const;
export type HostedRefusal = (typeof REFUSALS)[number];

function matching(pattern: string): Schema<string> {
  return v.pipe(v.string(), v.regex(new RegExp(`^${pattern}$`)));
}

function pairOf<Item>(item: Schema<Item>): Schema<BySeat<Item>> {
  return v.tuple([item, item]);
}

export const playerSecretSchema = matching(`[0-9a-f]{${SECRET_DIGITS}}`);
export const idSchema = matching(`[0-9a-f]{${ID_DIGITS}}`);
/** Any five capitals, so that a mistyped code is `not-found`. */
export const codeSchema = matching(`[A-Z]{${CODE_LENGTH}}`);
const count = wholeNumber(0);
/** Milliseconds since 1970. */
const instant = wholeNumber(0);
const duelRules = refined(rulesSchema, isDuel, 'rules for two');
const nothing = v.object({});

/** The browser draws the secret and keeps it. The first connection with a new one makes a player. */
export const handshakeSchema = v.object({ hosted: v.literal(HOSTED_PROTOCOL), secret: playerSecretSchema });
export type Handshake = v.InferOutput<typeof handshakeSchema>;

export const yourMoveSchema = v.object({ count });

const ratingSchema = v.object({ value: v.number(), provisional: v.boolean() });
export type Rating = v.InferOutput<typeof ratingSchema>;

/** `id` is public: compare it with your own to find your seat. A call sign reads like "Bravo Tango 417". */
const profileSchema = v.object({ id: idSchema, callSign: v.string(), rating: ratingSchema, games: count });
export type Profile = v.InferOutput<typeof profileSchema>;

const seatViewSchema = v.object({
  id: idSchema,
  /** The call sign in a quick match, or where no name was typed. Empty once the player is erased. */
  name: v.string(),
  /** In a quick match: the rating at the start, and after a game that counted, how it moved. */
  rating: v.nullable(ratingSchema),
  ratingChange: v.nullable(v.number()),
  /** If this is your seat and you have no fleet, another device or the clock placed it: `open` gives it. */
  placed: v.boolean(),
  /** By the player's own hand. The clock's shots do not count. */
  fired: v.boolean(),
  afloat: count,
  /** How often in a row the clock has moved for this seat. */
  timeouts: count,
  /** The latest, kept for a player who is away. `id` rises with each. */
  reaction: v.nullable(v.object({ id: count, kind: v.picklist(REACTIONS) })),
  wantsRematch: v.boolean(),
});
export type SeatView = v.InferOutput<typeof seatViewSchema>;

/** With a winner, the log ends with the reveals, and with a `resign` before them unless the fleet was sunk. */
const resultSchema = v.union([
  // `timeout` is a missed deadline or three timeouts. `absent` is a no-show, or a connection that stayed away.
  v.object({ winner: seatSchema, cause: v.picklist(['sunk', 'resigned', 'timeout', 'absent', 'removed']) }),
  // These count for nothing, and the log just stops.
  v.object({ winner: v.null(), cause: v.picklist(['void', 'withdrawn', 'expired']) }),
]);
export type MatchResult = v.InferOutput<typeof resultSchema>;

const summaryEntries = {
  id: idSchema,
  version: count,
  kind: v.picklist(['turns', 'quick', 'tournament']),
  rules: rulesSchema,
  opener: seatSchema,
  /** For a game by turns. */
  days: v.nullable(v.picklist(DAYS_A_MOVE)),
  /** For a game of a tournament. */
  room: v.nullable(codeSchema),
  /** Either seat may place first, but seat 0's commit always comes first in the log. */
  phase: v.picklist(['invited', 'placing', 'battle', 'over']),
  /** Seat 1 is empty until an invite is accepted. */
  seats: v.tuple([seatViewSchema, v.nullable(seatViewSchema)]),
  /** Who must place or fire. */
  awaited: v.array(seatSchema),
  /** Counted from when this was sent. `grace`: the time is being held for a player whose connection dropped. */
  clock: v.nullable(v.object({ msLeft: count, grace: v.boolean() })),
  result: v.nullable(resultSchema),
  /** Games won by each seat in the rematches before this one. */
  wins: pairOf(count),
  /** The next match, once both want it. The seats stay and the other one opens. */
  rematch: v.nullable(idSchema),
  /** Events in the whole log. */
  length: count,
  startedAt: instant,
  endedAt: v.nullable(instant),
};

const matchSummarySchema = v.object(summaryEntries);
export type MatchSummary = v.InferOutput<typeof matchSummarySchema>;

/** All that is public, the same for players and spectators. `events` is the log from index `from` to its end. */
const matchViewSchema = v.object({ ...summaryEntries, from: count, events: logSchema });
export type HostedView = v.InferOutput<typeof matchViewSchema>;

const openedSchema = v.object({
  match: matchViewSchema,
  /** Null for a spectator, and for someone who looks at an invite. */
  seat: v.nullable(seatSchema),
  /** The asker's own fleet, with the salt that the server drew for it. */
  secret: v.nullable(secretSchema),
  online: pairOf(v.boolean()),
});
export type Opened = v.InferOutput<typeof openedSchema>;

const fixtureSchema = v.object({
  /** From 1. In a knockout, the winners of slots 2n and 2n + 1 meet in slot n of the next round. */
  round: count,
  slot: count,
  /** By seat. Null is a bye if the fixture is `done`, and otherwise a player who is not yet known. */
  players: pairOf(v.nullable(idSchema)),
  /** Null until it starts, and for a bye or a walkover. */
  match: v.nullable(idSchema),
  afloat: v.nullable(pairOf(count)),
  done: v.boolean(),
  /** Null if neither came, and for a bye in a round robin, which scores nothing. */
  winner: v.nullable(idSchema),
});
export type Fixture = v.InferOutput<typeof fixtureSchema>;

const entrantSchema = v.object({
  id: idSchema,
  name: v.string(),
  online: v.boolean(),
  /** `out` of a knockout; `left` by choice or `removed` by the host, after the start. */
  status: v.picklist(['in', 'out', 'left', 'removed']),
  /** From 1. Those who go out of a knockout in the same round share a place. */
  place: count,
  wins: count,
  losses: count,
  /** Ships sunk, less ships lost. */
  margin: v.number(),
  /** In a round robin, what puts this player above the next one, who has as many wins. */
  tiebreak: v.nullable(v.picklist(['head-to-head', 'margin', 'lot'])),
});
export type Entrant = v.InferOutput<typeof entrantSchema>;

const roomSummaryEntries = {
  code: codeSchema,
  version: count,
  host: idSchema,
  rules: rulesSchema,
  format: v.picklist(ROOM_FORMATS),
  phase: v.picklist(['lobby', 'playing', 'over', 'cancelled']),
  /** The round in play or just played. It is 0 in the lobby. */
  round: count,
};

const roomSummarySchema = v.object(roomSummaryEntries);
export type RoomSummary = v.InferOutput<typeof roomSummarySchema>;

const roomViewSchema = v.object({
  ...roomSummaryEntries,
  rounds: count,
  /** During the break between rounds. */
  nextRoundInMs: v.nullable(count),
  /** In order of arrival in the lobby, and then of place. */
  entrants: v.array(entrantSchema),
  /** A knockout's whole bracket, or a round robin's current round. */
  fixtures: v.array(fixtureSchema),
  /** Null until the end, and then only if nobody was left to win. */
  champion: v.nullable(idSchema),
});
export type RoomView = v.InferOutput<typeof roomViewSchema>;

/** People in each queue, the asker included. */
const waitingSchema = v.object({ standard: count, arsenal: count });
export type Waiting = v.InferOutput<typeof waitingSchema>;

const rankedSchema = v.object({ ...profileSchema.entries, place: count });
export type Ranked = v.InferOutput<typeof rankedSchema>;

const limitsSchema: Schema<HostedLimits> = v.object(
  Object.fromEntries(Object.keys(DEFAULT_HOSTED_LIMITS).map((limit) => [limit, count])) as Record<
    keyof HostedLimits,
    typeof count
  >,
);

const inMatch = { match: idSchema };
const inRoom = { code: codeSchema };

export const REQUESTS = {
  /** Every unfinished game and room, and the latest finished ones, newest first. `waiting` news follows, until a quick match is opened. */
  overview: {
    request: nothing,
    reply: v.object({
      you: profileSchema,
      games: v.array(matchSummarySchema),
      rooms: v.array(roomSummarySchema),
      waiting: waitingSchema,
      limits: limitsSchema,
    }),
  },

  /**
   * A match, with its log from index `from`. Its players may ask. So may anyone with the id of an invite that nobody has
   * accepted (others are told `taken`), and anyone who gives the code of its `room`. These then get its news, in place of
   * the last match that they watched. Ask from 0 on a new connection, since the server may be back from a backup.
   */
  open: { request: v.object({ ...inMatch, from: count, room: v.optional(codeSchema) }), reply: openedSchema },
  /** Starts a game by turns in seat 0. The browser draws the id, and the link to send holds it. The guest fires first. */
  invite: {
    request: v.object({
      ...inMatch,
      rules: duelRules,
      days: v.picklist(DAYS_A_MOVE),
      name: nameSchema,
      fleet: fleetSchema,
    }),
    reply: openedSchema,
  },
  /** Takes seat 1 and places, in one step. */
  accept: { request: v.object({ ...inMatch, name: nameSchema, fleet: fleetSchema }), reply: openedSchema },
  withdraw: { request: v.object(inMatch), reply: matchViewSchema },
  /** For a quick match, a tournament or a rematch. If time runs out in the first two, the server places. */
  place: { request: v.object({ ...inMatch, fleet: fleetSchema }), reply: openedSchema },
  /** `event` is the `fire` event that is to have index `at`. The reply has the log from there, with the answer. */
  fire: { request: v.object({ ...inMatch, at: count, event: eventSchema }), reply: matchViewSchema },
  /** Voids a quick match, unless both have fired. With `onlyIfVoid`, it is `stale` where it would be a defeat. */
  resign: { request: v.object({ ...inMatch, onlyIfVoid: v.optional(v.boolean()) }), reply: matchViewSchema },
  /** Sending it again repeats the reaction. */
  react: { request: v.object({ ...inMatch, kind: v.picklist(REACTIONS) }), reply: matchViewSchema },
  /** Offers or accepts a rematch, or takes the offer back. After a quick match, an offer lapses if its maker has gone. */
  rematch: { request: v.object({ ...inMatch, wanted: v.boolean() }), reply: matchViewSchema },

  /** Waits for a quick match, which comes as `match` news, perhaps before the reply. Null stops waiting. */
  queue: { request: v.object({ preset: v.nullable(v.picklist(QUICK_PRESETS)) }), reply: waitingSchema },
  /** The best 50. Provisional ratings come after the others. `you` is null before a first rated game. */
  leaderboard: {
    request: nothing,
    reply: v.object({ top: v.array(rankedSchema), you: v.nullable(rankedSchema) }),
  },

  /** Makes a room, and another if sent again. The host plays only after a `join`, like anyone else. */
  host: { request: v.object({ rules: duelRules, format: v.picklist(ROOM_FORMATS) }), reply: roomViewSchema },
  /** Anyone with the code may look. This, `host` and `join` bring the room's news, in place of the last room's. */
  room: { request: v.object(inRoom), reply: roomViewSchema },
  /** The fixtures of any one round. */
  round: {
    request: v.object({ ...inRoom, round: wholeNumber(0, ENTRANTS.max) }),
    reply: v.array(fixtureSchema),
  },
  /** Enters the tournament, or changes the name. Each game then comes as `match` news. */
  join: { request: v.object({ ...inRoom, name: nameSchema }), reply: roomViewSchema },
  /** Gives up the game in hand and all later ones. */
  leave: { request: v.object(inRoom), reply: roomViewSchema },
  /** These four are the host's. The rules and format can change until the start. A removed player cannot join again. */
  configure: {
    request: v.object({ ...inRoom, rules: duelRules, format: v.picklist(ROOM_FORMATS) }),
    reply: roomViewSchema,
  },
  start: { request: v.object(inRoom), reply: roomViewSchema },
  remove: { request: v.object({ ...inRoom, player: idSchema }), reply: roomViewSchema },
  cancel: { request: v.object(inRoom), reply: roomViewSchema },

  /** A token for a link that works once, for `TRANSFER_MINUTES`. It replaces any earlier one. */
  transfer: { request: nothing, reply: v.object({ token: idSchema }) },
  /**
   * Makes this browser's secret stand for the player who made the token. With `replace`, the player that it stood for is
   * erased, unless another device has it too. The connection then drops, and Socket.IO opens it again.
   */
  claim: { request: v.object({ token: idSchema, replace: v.boolean() }), reply: profileSchema },
  /** Resigns every game, and forgets the player's names, rating and devices. Each device hears `erased`. */
  erase: { request: nothing, reply: nothing },
};

export type RequestName = keyof typeof REQUESTS;
export type RequestOf<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]['request']>;
export type ValueOf<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]['reply']>;
export type ReplyOf<Name extends RequestName> = Result<ValueOf<Name>, HostedRefusal>;

export function replySchema<Name extends RequestName>(name: Name): Schema<ReplyOf<Name>> {
  return v.variant('ok', [
    v.object({ ok: v.literal(true), value: REQUESTS[name].reply }),
    v.object({ ok: v.literal(false), error: v.picklist(REFUSALS) }),
  ]);
}

export const NEWS = {
  /** Any change to any of the player's matches, on every device and unasked, or to the match being watched. */
  match: matchViewSchema,
  /** A player of a match that is unfinished or just finished has connected, or has no connection left. */
  presence: v.object({ ...inMatch, seat: seatSchema, online: v.boolean() }),
  room: roomViewSchema,
  /** A ship sank in one of the room's games. */
  score: v.object({ ...inRoom, ...inMatch, afloat: pairOf(count) }),
  waiting: waitingSchema,
  /** Forget the secret and disconnect. Connecting with it again would make a new player. */
  erased: nothing,
};

export type NewsName = keyof typeof NEWS;
export type NewsOf<Name extends NewsName> = v.InferOutput<(typeof NEWS)[Name]>;
