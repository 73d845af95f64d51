import { randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../../engine/internal.ts';
import { ID_DIGITS, type HostedLimits, type HostedRefusal } from '../../match/hosted/protocol.ts';
import type { NewsName, NewsOf } from '../../match/hosted/protocol.ts';
import type { Log } from '../settings.ts';
import type { PositionCache } from './positions.ts';
import type { Queries, Write } from './storage/database.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

export const secureRandom: Random = () => randomInt(2 ** 47) / 2 ** 47;

export function newId(): string {
  return randomBytes(ID_DIGITS / 2).toString('hex');
}

/** Ends a request with this reply, and undoes whatever it has written. */
export class Refused extends Error {
  readonly refusal: HostedRefusal;

  constructor(refusal: HostedRefusal) {
    super(refusal);
    this.refusal = refusal;
  }
}

/** Who is to hear a piece of news. Each is a Socket.IO room. */
export type Audience = `${'player' | 'match' | 'tournament'}:${string}`;

/**
 * One transaction. While others run beside it, it may change a single match and then its players' ratings, or make a player,
 * or note who is connected. Before it changes anything else it calls `runAlone`. So no two can each wait for the other's lock.
 */
export interface Work {
  readonly db: Queries;
  /** Whether rows must be locked before they are changed. */
  readonly concurrent: boolean;
  readonly writeAll: (writes: readonly Write[]) => Promise<void>;
  /** The clock that deadlines are set on. */
  readonly time: number;
  readonly limits: HostedLimits;
  readonly positions: PositionCache;
  /** The instances that are known to be running, this one first. */
  readonly instances: readonly [string, ...string[]];
  /** Unless this transaction is exclusive already, throws so that it is undone and run again as one. */
  readonly runAlone: () => void;
  /** These four take effect once the transaction is committed. */
  readonly afterwards: (effect: () => void) => void;
  readonly tell: <Name extends NewsName>(audience: Audience[], name: Name, news: NewsOf<Name>) => void;
  readonly tellRoom: (code: string) => void;
  readonly log: Log;
}

export type Transact = <Value>(run: (work: Work) => Promise<Value>) => Promise<Value>;

/** Sets the one deadline of a match or room, or with null removes it. */
export function deadlineWrite(
  { db }: Work,
  kind: 'match' | 'room',
  subject: string,
  due: number | null,
): Write {
  return due === null
    ? db.deleteFrom('deadlines').where('subject', '=', subject)
    : db
        .insertInto('deadlines')
        .values({ subject, kind, due_time: due })
        .onConflict((conflict) => conflict.column('subject').doUpdateSet({ due_time: due }));
}
