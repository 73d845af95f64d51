import { formatInvite } from '../../match/online/invite.ts';
import { HOST } from '../../match/online/series.ts';
import { newInvite, seriesInTheWay, type Place } from '../../store/saved/series.ts';
import { addressOf, linkTo } from '../kit/address.ts';

/** What follows `#/online/` while a new invite waits for room to be made. */
export const NEW_INVITE = 'new';

const LOOPBACK = /^(127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_NUMBER = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[f[cde]/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|home\.arpa|internal|test)$/;

/** Who can open a link: this machine, its network, or anyone. */
export type Reach = 'machine' | 'network' | 'anywhere';

export function reachOf(link: string): Reach {
  const { hostname } = new URL(link);
  if (LOOPBACK.test(hostname)) return 'machine';
  return PRIVATE_NUMBER.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'anywhere';
}

/** On the machine that serves the page, the link uses an address that others can open, if there is one. */
export function linkForOthers(rest: string, [lan]: readonly string[] = []): string {
  const link = linkTo('online', rest);
  return lan && reachOf(link) === 'machine' ? new URL(addressOf('online', rest), lan).href : link;
}

export function addressOfPlace({ invite, seat }: Place): string {
  return addressOf('online', formatInvite({ invite, hosting: seat === HOST }));
}

/** Replaces the history entry, so that Back never lands on an address that only redirects. */
export function redirectTo(place: Place): void {
  location.replace(addressOfPlace(place));
}

export function openNewInvite(): void {
  if (seriesInTheWay()) location.replace(addressOf('online', NEW_INVITE));
  else redirectTo(newInvite());
}
