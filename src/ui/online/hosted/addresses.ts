import { CODE_LENGTH, ID_DIGITS } from '../../../match/hosted/protocol.ts';
import type { GameAddress } from '../../../match/hosted/session.ts';
import { addressOf } from '../../kit/address.ts';

/** `games` is `#/online` without its return to a battle by invite link. */
const PLAIN = ['games', 'turns', 'quick', 'leaderboard', 'tournament'] as const;

export type HostedAddress =
  | { readonly screen: (typeof PLAIN)[number] | 'damaged' }
  | ({ readonly screen: 'game' } & GameAddress)
  | { readonly screen: 'room'; readonly code: string }
  | { readonly screen: 'device'; readonly token: string };

const ID = `([0-9a-f]{${ID_DIGITS}})`;
const CODE = `([a-z]{${CODE_LENGTH}})(?![a-z])`;

/**
 * Reads what follows `#/online/`, ignoring the case, line breaks and whatever a chat app has appended. Null where it is
 * not about hosted games. No name here is made of hexadecimal digits alone, so none can be taken for an invite.
 */
export function parseHosted(rest: string): HostedAddress | null {
  const text = rest
    .slice(0, 500)
    .replace(/\s|%e2%80%8b|%c2%ad|[\u200b\u00ad]/gi, '')
    .toLowerCase();
  const [name] = /^[a-z]*/.exec(text) ?? [];
  const plain = text === '' ? 'games' : PLAIN.find((screen) => screen === name);
  if (plain) return { screen: plain };
  const [, id, room] = new RegExp(`^game/${ID}(?:/${CODE})?`).exec(text) ?? [];
  if (id) return { screen: 'game', id, room: room?.toUpperCase() };
  const [, code] = new RegExp(`^room/${CODE}`).exec(text) ?? [];
  if (code) return { screen: 'room', code: code.toUpperCase() };
  const [, token] = new RegExp(`^device/${ID}`).exec(text) ?? [];
  if (token) return { screen: 'device', token };
  return name === 'game' || name === 'room' || name === 'device' ? { screen: 'damaged' } : null;
}

/** A code as people type it, in any case and with any separators, or the whole link pasted. */
export function parseCode(typed: string): string | null {
  const text = typed.slice(0, 500).normalize('NFKC');
  const linked = parseHosted(text.split('#/online/')[1] ?? '');
  if (linked?.screen === 'room') return linked.code;
  const letters = text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
  return new RegExp(`^${CODE}$`).test(letters) ? letters.toUpperCase() : null;
}

export function formatHosted(address: HostedAddress): string {
  if (address.screen === 'game') return ['game', address.id, address.room].filter(Boolean).join('/');
  if (address.screen === 'room') return `room/${address.code}`;
  return address.screen === 'device' ? `device/${address.token}` : address.screen;
}

export function hrefOf(address: HostedAddress): string {
  return addressOf('online', formatHosted(address));
}

export const GAMES = hrefOf({ screen: 'games' });

export function hrefOfGame({ id, room }: { readonly id: string; readonly room?: string | null }): string {
  return hrefOf({ screen: 'game', id, room: room ?? undefined });
}

export function hrefOfRoom(code: string): string {
  return hrefOf({ screen: 'room', code });
}
