/** Keys and signatures, in hexadecimal. None of it needs `crypto.subtle`, which plain HTTP lacks. */
import { x25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { otherSeat, type Random, type Seat } from '../../engine/internal.ts';

const TAG_DIGITS = 32;

export interface KeyPair {
  readonly secret: string;
  readonly public: string;
}

export function newKeyPair(random: Random): KeyPair {
  const secret = Uint8Array.from({ length: 32 }, () => Math.floor(random() * 256));
  return { secret: bytesToHex(secret), public: bytesToHex(x25519.getPublicKey(secret)) };
}

/** What only the holders of these two keys can work out. Null for a key that would make it guessable. */
export function agree({ secret }: KeyPair, theirs: string): string | null {
  try {
    return bytesToHex(sha256(x25519.getSharedSecret(hexToBytes(secret), hexToBytes(theirs))));
  } catch {
    return null;
  }
}

export function tag(shared: string, text: string): string {
  return bytesToHex(hmac(sha256, hexToBytes(shared), utf8ToBytes(text))).slice(0, TAG_DIGITS);
}

export function privateRoom(shared: string): string {
  return tag(shared, 'room');
}

/** The seat is signed too, so that a player's own message cannot be played back as the other's. */
export function sign(shared: string, sender: Seat, text: string): string {
  return tag(shared, `${sender}:${text}`) + text;
}

/** The text, if the other seat signed it. */
export function verified(shared: string, receiver: Seat, payload: string): string | null {
  const text = payload.slice(TAG_DIGITS);
  const expected = tag(shared, `${otherSeat(receiver)}:${text}`);
  let difference = 0;
  for (let at = 0; at < TAG_DIGITS; at++) difference |= Number(expected[at] !== payload[at]);
  return difference === 0 ? text : null;
}
