import * as v from 'valibot';
import { refuse, type Result, type Schema } from '../../engine/internal.ts';
import { upgrade, versionOf, type Versioned } from '../format.ts';
import { reportError } from '../notices.ts';
import { platform } from '../platform.ts';

export const FORMAT = 'battleship-backup';

export const MEGABYTE = 1024 * 1024;
export const MAX_BYTES = 50 * MEGABYTE;

/** Parsing takes memory for every list and object. A real backup is 9 deep, and a full one has under a million. */
export const MAX_DEPTH = 32;
export const MAX_BRACKETS = 2_000_000;

/** Why a file cannot be imported. Whatever the reason, nothing has been changed. */
export type BackupRefusal =
  | { readonly code: 'too-large'; readonly bytes: number }
  | {
      readonly code: 'unreadable' | 'empty' | 'not-a-backup' | 'encoding' | 'truncated' | 'damaged' | 'newer';
    }
  /** `position` counts from 1. */
  | { readonly code: 'damaged-game' | 'illegal-game' | 'not-a-result'; readonly position: number }
  | { readonly code: 'damaged-item' | 'unknown-item'; readonly name: string }
  | { readonly code: 'too-nested' | 'storage' | 'cancelled' };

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

/** How many brackets are still open at the end, or null if the text passes a limit on them. */
function bracketsLeftOpen(text: string): number | null {
  let [depth, opened, quoted] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === '\\');
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && (++depth > MAX_DEPTH || ++opened > MAX_BRACKETS))
      return null;
  }
  return depth;
}

function parseDocument(text: string): Result<BackupDocument, BackupRefusal> {
  if (text === '') return refuse({ code: 'empty' });
  if (!MARK.test(text.replaceAll('\0', ''))) return refuse({ code: 'not-a-backup' });
  // Bytes that could not be decoded. At the very end they only mean that the file was cut within a character.
  if (text.includes('\0') || text.slice(0, -1).includes('\ufffd')) return refuse({ code: 'encoding' });
  const open = bracketsLeftOpen(text);
  if (open === null) return refuse({ code: 'too-nested' });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // The parser's own message is in English and points at no place that a player could mend.
    const stopsShort = open > 0 && !/\}\s*\]\s*\}$/.test(text.slice(-200));
    return refuse({ code: stopsShort ? 'truncated' : 'damaged' });
  }
  const head = v.safeParse(headSchema, json);
  if (!head.success) return refuse({ code: 'damaged' });
  const document = upgrade(documentFormat, head.output.version, json);
  return document.ok ? document : refuse({ code: document.error });
}

/** Opens the file however an editor has saved it. One over the limit is refused unread. */
export async function readDocument(file: Blob): Promise<Result<BackupDocument, BackupRefusal>> {
  if (file.size > MAX_BYTES) return refuse({ code: 'too-large', bytes: file.size });
  const text = await platform().readFile(file).catch(reportError);
  return text === undefined ? refuse({ code: 'unreadable' }) : parseDocument(text.trim());
}
