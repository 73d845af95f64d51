/** Text by name, in storage that may be blocked or full. Most code wants `persisted`, which is built on this. */
import { platform } from './platform.ts';

const PREFIX = 'battleship.';

/** Unreadable text is moved to `kept.<name>.<time>`, and never deleted. */
export const KEPT = 'kept.';

/** What storage refused, so that play goes on for as long as the tab lives. Null marks a removal. */
const unsaved = new Map<string, string | null>();

/** Names whose unreadable text could not be copied aside, and so must not be overwritten. */
const untouchable = new Set<string>();

const watchers = new Set<(name: string) => void>();

export function readText(name: string): string | null {
  const held = unsaved.get(name);
  if (held !== undefined) return held;
  try {
    return platform().storage.get(PREFIX + name);
  } catch {
    // Blocked storage holds nothing. The player is told when a write fails.
    return null;
  }
}

function tryToWrite(name: string, text: string | null): boolean {
  try {
    if (text === null) platform().storage.remove(PREFIX + name);
    else platform().storage.set(PREFIX + name, text);
    return true;
  } catch {
    // Full or blocked, which the caller reports.
    return false;
  }
}

/** Writes, or removes when given null. Returns whether the change will outlive the tab. */
export function writeText(name: string, text: string | null): boolean {
  const written = !untouchable.has(name) && tryToWrite(name, text);
  if (written) unsaved.delete(name);
  else unsaved.set(name, text);
  for (const watcher of watchers) watcher(name);
  return written;
}

export function setAside(name: string, text: string): void {
  if (!writeText(`${KEPT}${name}.${Date.now()}`, text)) untouchable.add(name);
  writeText(name, null);
}

export function storedNames(): string[] {
  const names = new Set(unsaved.keys());
  try {
    for (const key of platform().storage.keys())
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage has no names to add.
  }
  return [...names].filter((name) => unsaved.get(name) !== null);
}

/** Calls back when this tab or another writes to the name, until the returned function is called. */
export function watchName(name: string, listener: (byAnotherTab: boolean) => void): () => void {
  const watcher = (written: string): void => {
    if (written === name) listener(false);
  };
  watchers.add(watcher);
  const stopWatchingTabs = platform().storage.watch((key) => {
    if (key !== PREFIX + name) return;
    unsaved.delete(name);
    listener(true);
  });
  return () => {
    watchers.delete(watcher);
    stopWatchingTabs();
  };
}
