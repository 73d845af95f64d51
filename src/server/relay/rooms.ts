import type { NewsName, NewsOf } from '../../match/hosted/protocol.ts';
import type { RelayEvents, RelayLimits, RequestRefusal } from '../../match/online/relay-protocol.ts';
import type { Server, Socket } from 'socket.io';

/** Nothing that a client sends has a type until it is validated. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

interface MemberData {
  readonly address: string;
}

type Sent = RelayEvents & { [Name in NewsName]: (news: NewsOf<Name>) => void };

export type RelayServer = Server<Unchecked, Sent, Unchecked, MemberData>;
export type Member = Socket<Unchecked, Sent, Unchecked, MemberData>;
export type Connection = Member['conn'];

/** Socket.IO puts each socket in a room named after its id; the prefix keeps ours apart from those. */
const PREFIX = 'room:';

function roomsOf(member: Member): string[] {
  return [...member.rooms].filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
}

export function isIn(member: Member, room: string): boolean {
  return member.rooms.has(PREFIX + room);
}

/** The members that are connected to this instance, oldest first. */
function membersOf(room: string, { adapter, sockets }: Member['nsp']): Member[] {
  return [...(adapter.rooms.get(PREFIX + room) ?? [])].flatMap((id) => sockets.get(id) ?? []);
}

/**
 * The oldest member from the address that holds most places, so that a crowd pushes out only its own.
 * Between addresses that hold equally many, the one that came last gives way.
 */
function leastEntitled(members: readonly Member[], newcomer: Member): Member | undefined {
  const places = (member: Member): number =>
    members.filter((other) => other.data.address === member.data.address).length;
  const others = members.filter((member) => member !== newcomer);
  const most = Math.max(...others.map(places));
  const address = others.findLast((member) => places(member) === most)?.data.address;
  return others.find((member) => member.data.address === address);
}

export function join(member: Member, room: string, limits: RelayLimits): RequestRefusal | undefined {
  if (isIn(member, room)) return undefined;
  if (roomsOf(member).length >= limits.roomsPerConnection) return 'too-many-rooms';
  void member.join(PREFIX + room);

  // Refusing the newcomer instead would let anyone with the link fill the room and lock a player out.
  const members = membersOf(room, member.nsp);
  const evicted = members.length > limits.membersPerRoom ? leastEntitled(members, member) : undefined;
  if (evicted !== undefined) {
    leave(evicted, room);
    evicted.emit('evicted', { room });
  }
  member.to(PREFIX + room).emit('joined', { room, member: member.id });
  return undefined;
}

export function leave(member: Member, room: string): void {
  if (!isIn(member, room)) return;
  void member.leave(PREFIX + room);
  member.to(PREFIX + room).emit('left', { room, member: member.id });
}

export function leaveAll(member: Member): void {
  for (const room of roomsOf(member)) leave(member, room);
}

export function forward(member: Member, room: string, payload: string): RequestRefusal | undefined {
  if (!isIn(member, room)) return 'not-in-room';
  member.to(PREFIX + room).emit('message', { room, from: member.id, payload });
  return undefined;
}
