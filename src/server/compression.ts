import type { Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { cacheByFile } from './file-cache.ts';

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

type Compressor = (file: string, stats: Stats, encoding: Encoding) => Promise<Buffer>;

export function createCompressor(): Compressor {
  const caches = {
    br: cacheByFile(async (file) => COMPRESSORS.br(await readFile(file))),
    gzip: cacheByFile(async (file) => COMPRESSORS.gzip(await readFile(file))),
  };
  return (file, stats, encoding) => caches[encoding](file, stats);
}
