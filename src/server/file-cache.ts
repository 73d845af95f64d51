import type { Stats } from 'node:fs';

/** Several builds' worth. Past it the oldest entry goes, so that replaced builds do not pile up. */
const MAX_FILES = 1000;

/** Derives a value from each file once, when it is first asked for, and again if a new build replaces it. */
export function cacheByFile<Value>(
  derive: (file: string) => Promise<Value>,
): (file: string, stats: Stats) => Promise<Value> {
  const cache = new Map<number | string, { version: string; value: Promise<Value> }>();
  return (file, stats) => {
    // Keyed by inode, as a file system that ignores case gives one file countless names.
    const key = stats.ino || file;
    // A build can fix a file's time of modification, but not its time of change.
    const version = `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    const cached = cache.get(key);
    if (cached?.version === version) return cached.value;
    const value = derive(file);
    cache.set(key, { version, value });
    const [oldest = key] = cache.keys();
    if (cache.size > MAX_FILES) cache.delete(oldest);
    // The caller gets the error. This only lets the next request try again.
    value.catch(() => cache.delete(key));
    return value;
  };
}
