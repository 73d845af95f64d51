import type { Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

export type Encoding = 'br' | 'gzip';

/** The kinds of file that shrink. Fonts, sounds and pictures are compressed already. */
export const TEXT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
};

const COMPRESSORS = { br: promisify(brotliCompress), gzip: promisify(gzip) };

export function chooseEncoding(acceptEncoding = ''): Encoding | undefined {
  const accepted = acceptEncoding
    .toLowerCase()
    .split(',')
    .map((entry) => entry.split(';').map((part) => part.trim()))
    .filter(([, weight = '']) => !/^q=0(\.0*)?$/.test(weight))
    .map(([name]) => name);
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}

export function versionOf(stats: Stats): string {
  return `${stats.size}-${stats.mtime.getTime()}`;
}

type Compressor = (file: string, stats: Stats, encoding: Encoding) => Promise<Buffer>;

/** Compresses each file once, when it is first asked for, and again if a new build replaces it. */
export function createCompressor(): Compressor {
  const cache = new Map<string, { version: string; body: Promise<Buffer> }>();
  return (file, stats, encoding) => {
    // Keyed by inode, as a file system that ignores case gives one file countless names.
    const key = `${encoding} ${stats.ino || file}`;
    const version = `${versionOf(stats)}-${stats.ctimeMs}`;
    const cached = cache.get(key);
    if (cached?.version === version) return cached.body;
    const body = readFile(file).then((bytes) => COMPRESSORS[encoding](bytes));
    cache.set(key, { version, body });
    // The caller gets the error. This only lets the next request try again.
    body.catch(() => cache.delete(key));
    return body;
  };
}
