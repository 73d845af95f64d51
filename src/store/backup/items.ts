/** The settings, saves and scores in a backup. The registry of formats says what they are. */
import { accept, refuse, type Result } from '../../engine/internal.ts';
import { decode, encode, type Format } from '../format.ts';
import { persisted, type Persisted } from '../persisted.ts';
import { KEPT, readText, storedNames } from '../storage.ts';
import type { BackupRefusal } from './document.ts';

const KEY = /^[\w.-]{1,2100}$/;

interface Item {
  readonly format: Format;
  readonly store: Persisted<unknown, unknown>;
}

/** Null for a name that backups do not carry. */
function itemAt(formats: readonly Format[], name: string): Item | null {
  const format = formats.find((each) => (each.keyed ? name.startsWith(`${each.name}.`) : name === each.name));
  if (!format) return null;
  const key = name.slice(format.name.length + 1);
  if (format.isPrivate?.(key) || (format.keyed && !KEY.test(key))) return null;
  return { format, store: persisted(format, format.keyed ? key : undefined) };
}

/** Whether this names unreadable text that was set aside from something that backups carry. */
export function isKeptItem(formats: readonly Format[], name: string): boolean {
  const origin = name.startsWith(KEPT) ? /^(.+)\.\d{1,16}$/.exec(name.slice(KEPT.length))?.[1] : undefined;
  return origin !== undefined && itemAt(formats, origin) !== null;
}

/** The stored items that go into a backup, each with its text. Reading them sets the damaged ones aside. */
export function packItems(formats: readonly Format[]): [name: string, text: string][] {
  return storedNames()
    .sort()
    .flatMap((name) => {
      const item = itemAt(formats, name);
      const value = item?.store.getState();
      return item && readText(name) !== null ? [[name, encode(item.format, value)]] : [];
    });
}

/** The stored items that are stale copies of games on record. */
export function outdatedItems(formats: readonly Format[], recordKeys: ReadonlySet<string>): string[] {
  return storedNames().filter((name) => {
    const item = itemAt(formats, name);
    const value = item?.format.isOutdated && item.store.getState();
    return value && item.format.isOutdated?.(value, recordKeys);
  });
}

/**
 * Works out, at the moment of writing, the text that joins a backup's item with this device's. `unchanged`: there is
 * nothing to add. `skipped`: the two differ and cannot be joined.
 */
export type Merge = (recordKeys: ReadonlySet<string>) => { readonly text: string } | 'unchanged' | 'skipped';

/** Checks one item of a backup, which may be of any earlier version. */
export function readItem(
  formats: readonly Format[],
  name: string,
  text: string,
): Result<Merge, BackupRefusal> {
  const item = itemAt(formats, name);
  if (!item) return refuse({ code: 'unknown-item', name });
  const { format, store } = item;
  const brought = decode(format, text);
  if (!brought.ok)
    return refuse(brought.error === 'newer' ? { code: 'newer' } : { code: 'damaged-item', name });
  return accept((recordKeys) => {
    if (format.isOutdated?.(brought.value, recordKeys)) return 'unchanged';
    const here = store.getState();
    const replacement = { text: encode(format, brought.value) };
    if (readText(name) === null || format.isOutdated?.(here, recordKeys)) return replacement;
    if (format.supersedes) {
      if (format.supersedes(here, brought.value)) return 'unchanged';
      return format.supersedes(brought.value, here) ? replacement : 'skipped';
    }
    const text = encode(format, format.merge?.(here, brought.value) ?? here);
    return text === encode(format, here) ? 'unchanged' : { text };
  });
}
