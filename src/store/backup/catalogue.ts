import { SEATS } from '../../engine/index.ts';
import { storedDraft } from '../draft.ts';
import { storedMatch } from '../match/saved.ts';
import { storedMemories } from '../memories.ts';
import { storedSettings } from '../settings.ts';
import { KEPT } from '../storage.ts';
import { carry, type Carrier } from './carrier.ts';
import { joinMatches, joinSettings } from './joins.ts';

/** The online slot is left out: a seat's keys never leave its device, and its match is no use without them. */
export const SLOTS: readonly string[] = ['computer', 'local', 'watch'];

/** All that a backup carries besides the finished games. A new stored format takes one line here. */
export const CARRIERS: readonly Carrier[] = [
  carry(storedSettings, joinSettings),
  carry(storedMemories),
  ...SLOTS.map((slot) => carry(storedMatch(slot), joinMatches)),
  ...SLOTS.flatMap((slot) => SEATS.map((seat) => carry(storedDraft(slot, seat)))),
];

/** Whether this names unreadable text that was set aside from a format which backups carry. */
export function isCarriedRemnant(name: string): boolean {
  const origin = name.startsWith(KEPT) ? /^(.+)\.\d{1,16}$/.exec(name.slice(KEPT.length))?.[1] : undefined;
  return CARRIERS.some((carrier) => carrier.name === origin);
}
