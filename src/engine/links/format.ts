import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { accept, refuse, type Result } from '../result.ts';
import { packDigits, unpackDigits, type LinkReader, type LinkWriter } from './digits.ts';

/** Each kind's letter, and the version of its contents. The envelope round them never changes. */
const KINDS = {
  replay: { letter: 'R', version: 1 },
  challenge: { letter: 'C', version: 1 },
  score: { letter: 'S', version: 1 },
} as const;

export type LinkKind = keyof typeof KINDS;

export type LinkRefusal = 'truncated' | 'altered' | 'oversized' | 'wrong-kind' | 'newer';

/** Twice what the longest game on the largest board needs. */
export const MAX_LINK_LENGTH = 2_000;

/** Chat apps read `_`, `*` and `~` as markup and trim `-` from the end, so a link has none of them. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = 62n;
const LABEL_LENGTH = 2;
const HEADER_LENGTH = 4;
const CHECKSUM_LENGTH = 5;

function toText(value: bigint, width: number = 1): string {
  let text = '';
  for (let left = value; left > 0n; left /= BASE) text = ALPHABET.charAt(Number(left % BASE)) + text;
  return text.padStart(width, '0');
}

function fromText(text: string): bigint {
  return text.split('').reduce((value, character) => value * BASE + BigInt(ALPHABET.indexOf(character)), 0n);
}

function checksumOf(text: string): string {
  return toText(BigInt(`0x${bytesToHex(sha256(utf8ToBytes(text)))}`)).slice(-CHECKSUM_LENGTH);
}

/** The letters and digits that the text starts with, once percent-encoding is undone. */
function codeIn(text: string): string {
  const decoded = text
    .slice(0, 10 * MAX_LINK_LENGTH)
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return /^\s*([0-9A-Za-z]*)/.exec(decoded)?.[1] ?? '';
}

/** The text that follows the page's name in a link: kind, version, length, data and checksum. */
export function sealLink(
  kind: LinkKind,
  write: (writer: LinkWriter) => void,
  version: number = KINDS[kind].version,
): string {
  const label = KINDS[kind].letter + toText(BigInt(version));
  const data = toText(packDigits(write));
  const length = toText(BigInt(data.length), HEADER_LENGTH - LABEL_LENGTH);
  return label + length + data + checksumOf(label + data);
}

/** Checks the envelope, ignoring whatever follows it, and has `read` make a value or give null. */
export function openLink<Value>(
  kind: LinkKind,
  text: string,
  read: (reader: LinkReader) => Value | null,
): Result<Value, LinkRefusal> {
  const code = codeIn(text);
  if (code.length > MAX_LINK_LENGTH) return refuse('oversized');
  if (code.length <= HEADER_LENGTH + CHECKSUM_LENGTH) return refuse('truncated');
  const label = code.slice(0, LABEL_LENGTH);
  const length = Number(fromText(code.slice(LABEL_LENGTH, HEADER_LENGTH)));
  const data = code.slice(HEADER_LENGTH, -CHECKSUM_LENGTH);
  if (!code.endsWith(checksumOf(label + data))) return refuse(data.length < length ? 'truncated' : 'altered');
  if (data.length !== length) return refuse('altered');
  if (!label.startsWith(KINDS[kind].letter)) return refuse('wrong-kind');
  if (fromText(label.slice(1)) > KINDS[kind].version) return refuse('newer');
  const value = unpackDigits(fromText(data), read);
  return value === null ? refuse('altered') : accept(value);
}
