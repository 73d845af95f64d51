import type { Server, Socket } from 'socket.io';
import type { RelayEvents } from '../../match/online/relay-protocol.ts';

/** Nothing that a client sends has a type until it is validated. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

interface MemberData {
  readonly address: string;
}

export type RelayServer = Server<Unchecked, RelayEvents, Unchecked, MemberData>;
export type Member = Socket<Unchecked, RelayEvents, Unchecked, MemberData>;
export type Connection = Member['conn'];

/** Tells whoever runs the server of something that they may need to mend. */
export type Log = (message: string) => void;
