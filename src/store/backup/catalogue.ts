import { tilesAutoFormat, tilesBestFormat, tilesGameFormat } from '../../side-games/2048/saved.ts';
import {
  pongballMapFormat,
  pongballRecordFormat,
  pongballRunFormat,
} from '../../side-games/pongball/saved.ts';
import { storedCustomRules, storedSettings } from '../saved/settings.ts';
import { storedDailyResults } from '../saved/daily.ts';
import { storedDraft } from '../saved/drafts.ts';
import { storedMatch } from '../saved/matches.ts';
import { storedMemories } from '../saved/memories.ts';
import { KEPT } from '../storage.ts';
import { storedTable } from '../saved/table.ts';
import { carry, type Carrier } from './codec.ts';
import { joinMatches, joinSettings } from './joins.ts';

/** What a backup carries besides matches and drafts. A new stored format takes one line here. */
const CARRIERS: readonly Carrier[] = [
  carry(storedSettings, joinSettings),
  carry(storedCustomRules),
  carry(storedMemories),
  carry(storedDailyResults),
  carry(storedTable),
  carry(tilesGameFormat),
  carry(tilesBestFormat),
  carry(tilesAutoFormat),
  carry(pongballRecordFormat),
  carry(pongballRunFormat),
  carry(pongballMapFormat),
];

/** Online slots are left out: a seat's keys never leave its device, and its match is no use without them. */
const SLOT = /^(computer|local|watch|daily|daily-practice|challenge)(\.[\w.-]{1,2000})?$/;

/** The slot whose match is stored under this name, if backups carry it. */
export function slotOfMatch(name: string): string | null {
  const [, slot = ''] = /^match\.(.+)$/.exec(name) ?? [];
  return SLOT.test(slot) ? slot : null;
}

/** Null for a name that backups do not carry. */
export function carrierOf(name: string): Carrier | null {
  const slot = slotOfMatch(name);
  if (slot !== null) return carry(storedMatch(slot), joinMatches);
  const [, draftSlot = '', seat] = /^draft\.(.+)\.([01])$/.exec(name) ?? [];
  if (SLOT.test(draftSlot)) return carry(storedDraft(draftSlot, seat === '0' ? 0 : 1));
  return CARRIERS.find((carrier) => carrier.name === name) ?? null;
}

/** Whether this names unreadable text that was set aside from a format which backups carry. */
export function isCarriedRemnant(name: string): boolean {
  const origin = name.startsWith(KEPT) ? /^(.+)\.\d{1,16}$/.exec(name.slice(KEPT.length))?.[1] : undefined;
  return origin !== undefined && carrierOf(origin) !== null;
}
