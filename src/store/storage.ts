import * as v from 'valibot';
import { accept, refuse, type Result, type Schema } from '../engine/internal.ts';
import { notify } from './notices.ts';
import { platform } from './platform.ts';

/** A versioned format, kept as `{"version":1,"data":…}` under `battleship.<name>`. */
export interface Stored<Value> {
  readonly name: string;
  readonly version: number;
  readonly schema: Schema<Value>;
  /** Joins what a backup brings with what is here. Without it, what is here stays. */
  readonly merge?: (here: Value, brought: Value) => Value;
}

const PREFIX = 'battleship.';

/** Unreadable text is moved to a name that starts with this, and never deleted. */
export const KEPT = 'kept.';

/** What storage refused, so that play goes on for as long as the tab lives. Null marks a removal. */
const unsaved = new Map<string, string | null>();

/** Names whose unreadable text could not be copied aside, and so must not be overwritten. */
const untouchable = new Set<string>();

export function readText(name: string): string | null {
  const held = unsaved.get(name);
  if (held !== undefined) return held;
  try {
    return platform().storage.get(PREFIX + name);
  } catch {
    return null;
  }
}

/** Writes, or removes when given null. Returns whether the change will outlive the tab. */
export function writeText(name: string, text: string | null): boolean {
  try {
    if (untouchable.has(name)) throw new Error('Unreadable text is still there');
    if (text === null) platform().storage.remove(PREFIX + name);
    else platform().storage.set(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

export function storedNames(): string[] {
  const names = new Set(unsaved.keys());
  try {
    for (const key of platform().storage.keys())
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage has no names to add.
  }
  return [...names].filter((name) => readText(name) !== null);
}

const envelopeSchema = v.object({ version: v.number(), data: v.unknown() });

export function decode<Value>(stored: Stored<Value>, text: string): Result<Value, 'damaged' | 'newer'> {
  try {
    const { version, data } = v.parse(envelopeSchema, JSON.parse(text));
    if (version !== stored.version) return refuse(version > stored.version ? 'newer' : 'damaged');
    return accept(v.parse(stored.schema, data, { abortEarly: true }));
  } catch {
    return refuse('damaged');
  }
}

/** The stored value, validated whole, or null. What cannot be read is set aside with a notice. */
export function load<Value>(stored: Stored<Value>): Value | null {
  const text = readText(stored.name);
  if (text === null) return null;
  const decoded = decode(stored, text);
  if (decoded.ok) return decoded.value;
  if (!writeText(`${KEPT}${stored.name}.${Date.now()}`, text)) untouchable.add(stored.name);
  writeText(stored.name, null);
  notify(decoded.error);
  return null;
}

export function save<Value>({ name, version }: Stored<Value>, data: Value): void {
  if (!writeText(name, JSON.stringify({ version, data }))) notify('unsaved');
}

/** Calls back when another tab changes this name, until the returned function is called. */
export function watchName(name: string, listener: () => void): () => void {
  return platform().storage.watch((key) => {
    if (key !== PREFIX + name) return;
    unsaved.delete(name);
    listener();
  });
}
