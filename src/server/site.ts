import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { constants, createReadStream, type Stats } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import sirv from 'sirv';
import { chooseEncoding, createCompressor, TEXT_TYPES } from './compression.ts';
import { cacheByFile } from './file-cache.ts';
import { cacheControl, sendText } from './headers.ts';
import type { Log } from './settings.ts';

/** The file that a URL names, or nothing if it is hidden, outside the site or not a plain path. */
function sitePath(url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.split('?', 1)[0] ?? '');
    if (!path.startsWith('/') || /\/[./]|[\\:\p{Cc}]/u.test(path)) return undefined;
    return path.endsWith('/') ? `${path}index.html` : path;
  } catch {
    // Broken percent-encoding names no file.
    return undefined;
  }
}

/** Where a link that had its `#` percent-encoded meant to go. Relative, since a proxy may add a prefix. */
function intendedAddress(url: string): string | undefined {
  const [, fragment] = /^\/%(?:25)*23([!-~]*)$/.exec(url) ?? [];
  if (fragment === undefined) return undefined;
  const depth = fragment.split('?', 1)[0]?.match(/\//g)?.length ?? 0;
  return `./${'../'.repeat(depth)}#${fragment}`;
}

/** The one range asked for, with both ends given. Any other request is answered with the whole file. */
function byteRange(header: string | undefined, size: number): readonly [number, number] | undefined {
  const [, from = '', to = ''] = /^bytes=(\d{0,15})-(\d{0,15})$/.exec(header ?? '') ?? [];
  if (from === '') return to === '' ? undefined : [Math.max(0, size - Number(to)), size - 1];
  if (to === '') return [Number(from), size - 1];
  // sirv reads an end of 0 as no end at all.
  return Number(to) === 0 || Number(to) < Number(from) ? undefined : [Number(from), Number(to)];
}

async function readableFile(file: string): Promise<Stats | undefined> {
  try {
    await access(file, constants.R_OK);
    const stats = await stat(file);
    return stats.isFile() ? stats : undefined;
  } catch {
    // A visitor chooses the path, so a file that is missing or unreadable is an ordinary 404.
    return undefined;
  }
}

async function contentTag(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  // Weak, since one tag serves every encoding.
  return `W/"${hash.digest('base64url').slice(0, 22)}"`;
}

type SiteHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Serves the files under `root`, looking them up on each request so that a new build needs no restart. */
export function serveSite(root: string, log: Log): SiteHandler {
  const compress = createCompressor();
  const tagOf = cacheByFile(contentTag);
  const sendFile = sirv(root, { dev: true, extensions: [] });

  return async (request, response) => {
    const intended = intendedAddress(request.url ?? '');
    if (intended !== undefined) return void response.writeHead(302, { Location: intended }).end();

    // A pipelined response waits for its turn. Until then it is not told if the visitor leaves, so a file
    // that was opened for it would never be closed.
    if (response.socket === null) await once(response, 'socket');

    const path = sitePath(request.url ?? '');
    const stats = path === undefined ? undefined : await readableFile(join(root, path));
    if (path === undefined || stats === undefined) return sendText(response, 404, 'Not found');

    const textType = TEXT_TYPES[extname(path)];
    const etag = await tagOf(join(root, path), stats);
    response.setHeader('Cache-Control', cacheControl(path));
    response.setHeader('ETag', etag);
    response.setHeader('Accept-Ranges', 'bytes');
    if (textType !== undefined) {
      response.setHeader('Content-Type', textType);
      response.setHeader('Vary', 'Accept-Encoding');
    }
    if (request.headers['if-none-match']?.includes(etag)) return void response.writeHead(304).end();

    // If-Range can never match a weak ETag.
    const range = request.headers['if-range'] ? undefined : byteRange(request.headers.range, stats.size);
    const encoding = textType && !range ? chooseEncoding(request.headers['accept-encoding']) : undefined;
    if (encoding !== undefined) {
      const body = await compress(join(root, path), stats, encoding);
      response.writeHead(200, { 'Content-Encoding': encoding, 'Content-Length': body.length }).end(body);
      return;
    }

    // sirv pipes the file and would leave it open if the visitor left halfway.
    response.once('pipe', (file) => {
      file.on('error', (error) => {
        log(`Could not read a file: ${error.message}`);
        response.destroy();
      });
      response.once('close', () => file.destroy());
    });
    if (request.socket.destroyed) return;
    request.url = encodeURI(path);
    request.headers.range = range && `bytes=${range[0]}-${range[1]}`;
    sendFile(request, response, () => sendText(response, 404, 'Not found'));
  };
}
