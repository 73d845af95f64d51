import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { accept, refuse, type Result } from '../result.ts';
import { packDigits, unpackDigits, UnwritableError, type LinkReader, type LinkWriter } from './digits.ts';

/** Each kind of link starts with a letter of its own. */
const LETTERS = { replay: 'R', challenge: 'C', score: 'S' } as const;

export type LinkKind = keyof typeof LETTERS;

/** One layout of a link's data. Once it is released, neither function may change what it does. */
export interface LinkVersion<Value, Parsed = Value> {
  /** Throws an `UnwritableError` for a value that this version cannot hold. */
  readonly write: (writer: LinkWriter, value: Value) => void;
  /** Null where the data breaks the rules. */
  readonly read: (reader: LinkReader) => Parsed | null;
}

export interface LinkFormat<Value, Parsed = Value> {
  readonly kind: LinkKind;
  /** Version 1 first. A new version is added at the end, and none is ever removed. */
  readonly versions: readonly LinkVersion<Value, Parsed>[];
}

export type LinkRefusal = 'truncated' | 'altered' | 'oversized' | 'wrong-kind' | 'newer';

/** Twice what the longest game on the largest board needs. */
export const MAX_LINK_LENGTH = 2_000;

/** Chat apps read `_`, `*` and `~` as markup and trim `-` from the end, so a link has none of them. */
const CHARACTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = 62n;
const LABEL_LENGTH = 2;
const HEADER_LENGTH = 4;
const CHECKSUM_LENGTH = 5;

function toText(value: bigint, width: number = 1): string {
  let text = '';
  for (let left = value; left > 0n; left /= BASE) text = CHARACTERS.charAt(Number(left % BASE)) + text;
  return text.padStart(width, '0');
}

function fromText(text: string): bigint {
  return text
    .split('')
    .reduce((value, character) => value * BASE + BigInt(CHARACTERS.indexOf(character)), 0n);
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

/** What every link has round its data, in every version: kind, version, length and checksum. */
interface Envelope {
  readonly kind: LinkKind;
  readonly version: number;
  readonly digits: bigint;
}

export function formatEnvelope({ kind, version, digits }: Envelope): string {
  const label = LETTERS[kind] + toText(BigInt(version));
  const data = toText(digits);
  const length = toText(BigInt(data.length), HEADER_LENGTH - LABEL_LENGTH);
  return label + length + data + checksumOf(label + data);
}

/** Whatever follows the link's letters and digits is ignored. */
export function parseEnvelope(kind: LinkKind, text: string): Result<Envelope, LinkRefusal> {
  const code = codeIn(text);
  if (code.length > MAX_LINK_LENGTH) return refuse('oversized');
  if (code.length <= HEADER_LENGTH + CHECKSUM_LENGTH) return refuse('truncated');
  const label = code.slice(0, LABEL_LENGTH);
  const length = Number(fromText(code.slice(LABEL_LENGTH, HEADER_LENGTH)));
  const data = code.slice(HEADER_LENGTH, -CHECKSUM_LENGTH);
  if (!code.endsWith(checksumOf(label + data))) return refuse(data.length < length ? 'truncated' : 'altered');
  if (data.length !== length) return refuse('altered');
  if (!label.startsWith(LETTERS[kind])) return refuse('wrong-kind');
  return accept({ kind, version: Number(fromText(label.slice(1))), digits: fromText(data) });
}

/**
 * The text that follows the page's name in a link. It uses the oldest version that can hold the value, so
 * that older copies of the game open as many links as they can.
 */
export function formatLink<Value>(
  { kind, versions }: LinkFormat<Value, unknown>,
  value: NoInfer<Value>,
): string {
  let cause: unknown;
  for (const [index, { write }] of versions.entries()) {
    try {
      return formatEnvelope({
        kind,
        version: index + 1,
        digits: packDigits((writer) => write(writer, value)),
      });
    } catch (error) {
      if (!(error instanceof UnwritableError)) throw error;
      cause = error;
    }
  }
  throw new RangeError(`No version of a ${kind} link can hold this ${kind}`, { cause });
}

/** Reads a link with the reader of the version that wrote it. */
export function parseLink<Parsed>(
  { kind, versions }: LinkFormat<never, Parsed>,
  text: string,
): Result<Parsed, LinkRefusal> {
  const envelope = parseEnvelope(kind, text);
  if (!envelope.ok) return envelope;
  const { version, digits } = envelope.value;
  if (version > versions.length) return refuse('newer');
  const read = versions[version - 1]?.read;
  const value = read ? unpackDigits(digits, read) : null;
  return value === null ? refuse('altered') : accept(value);
}
