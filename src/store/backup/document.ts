import * as v from 'valibot';
import { accept, refuse, type Result, type Schema } from '../../engine/internal.ts';
import { upgrade, versionOf, type Versioned } from '../format.ts';

export const FORMAT = 'battleship-backup';

export const MEGABYTE = 1024 * 1024;
export const MAX_BYTES = 50 * MEGABYTE;

/** Why a file cannot be imported. Whatever the reason, nothing has been changed. */
export type BackupRefusal =
  | { readonly code: 'too-large'; readonly bytes: number }
  | {
      readonly code: 'unreadable' | 'empty' | 'not-a-backup' | 'encoding' | 'truncated' | 'damaged' | 'newer';
    }
  /** `position` counts from 1. */
  | { readonly code: 'damaged-game' | 'illegal-game' | 'not-a-result'; readonly position: number }
  | { readonly code: 'damaged-item' | 'unknown-item'; readonly name: string }
  | { readonly code: 'storage' | 'cancelled' };

/** A backup's outline. The games and saved items within it are still unchecked. */
export interface BackupDocument {
  readonly saved: readonly (readonly [name: string, item: unknown])[];
  readonly kept: readonly (readonly [name: string, text: string])[];
  readonly keptGames: readonly string[];
  readonly games: readonly unknown[];
}

/** Unlike `v.record`, this refuses a list and drops no key in silence. */
function pairsOf<Value>(value: Schema<Value>): Schema<[string, Value][]> {
  return v.pipe(
    v.custom<object>((input) => typeof input === 'object' && input !== null && !Array.isArray(input)),
    v.transform((input): unknown => Object.entries(input)),
    v.array(v.tuple([v.string(), value])),
  );
}

const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** Only the outline has this version. Each item and game within it carries its own. */
const documentFormat: Versioned<BackupDocument> = {
  schema: v.object({
    saved: pairsOf(v.unknown()),
    kept: pairsOf(v.string()),
    keptGames: v.array(v.string()),
    games: v.custom<unknown[]>(Array.isArray),
  }),
};

export const VERSION = versionOf(documentFormat);

const MARK = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);

/** A backup starts with plain ASCII, so UTF-16 without a byte order mark shows by its zero bytes. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function decodeText(bytes: Uint8Array): Result<string, BackupRefusal> {
  const encoding = encodingOf(bytes);
  try {
    // As a stream, so that a file cut in the middle of a character is found to be cut, not misencoded.
    return accept(new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }).trim());
  } catch {
    return refuse({ code: MARK.test(new TextDecoder(encoding).decode(bytes)) ? 'encoding' : 'not-a-backup' });
  }
}

/** Whether the text stops with a bracket still open, and without the ending that every backup has. */
function stopsShort(text: string): boolean {
  let [depth, quoted] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (quoted && character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === '{' || character === '[')) depth++;
    else if (!quoted && (character === '}' || character === ']')) depth--;
  }
  return depth > 0 && !/\}\s*\]\s*\}$/.test(text.slice(-200));
}

function parseDocument(text: string): Result<BackupDocument, BackupRefusal> {
  if (text === '') return refuse({ code: 'empty' });
  if (!MARK.test(text)) return refuse({ code: 'not-a-backup' });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse({ code: stopsShort(text) ? 'truncated' : 'damaged' });
  }
  const head = v.safeParse(headSchema, json);
  if (!head.success) return refuse({ code: 'damaged' });
  const document = upgrade(documentFormat, head.output.version, json);
  return document.ok ? document : refuse({ code: document.error });
}

/** Opens the file however an editor has saved it. One over the limit is refused unread. */
export async function readDocument(file: Blob): Promise<Result<BackupDocument, BackupRefusal>> {
  if (file.size > MAX_BYTES) return refuse({ code: 'too-large', bytes: file.size });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse({ code: 'unreadable' });
  const text = decodeText(new Uint8Array(bytes));
  return text.ok ? parseDocument(text.value) : text;
}
