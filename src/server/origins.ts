import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { Settings } from './settings.ts';

type Trust = Pick<Settings, 'allowedOrigins' | 'proxies'>;

/** Bare machine names, and suffixes that nobody can register. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|home|home\.arpa|internal|test)$/;

function parse(address: string): URL | undefined {
  return URL.canParse(address) ? new URL(address) : undefined;
}

/** The host that the browser asked for. */
function requestedHost(headers: IncomingHttpHeaders, { proxies }: Trust): string {
  const forwarded = proxies > 0 ? headers['x-forwarded-host']?.toString().split(',')[0]?.trim() : undefined;
  return forwarded || (headers.host ?? '');
}

/**
 * Whether the request came by a name that is known to be this server's. A stranger can point a public
 * name at a private address (DNS rebinding), and their page would then pass for the same origin.
 */
export function isOwnHost(headers: IncomingHttpHeaders, trust: Trust): boolean {
  const name = parse(`http://${requestedHost(headers, trust)}`)?.hostname;
  if (name === undefined) return false;
  return (
    trust.proxies > 0 ||
    isIP(name.replace(/^\[|\]$/g, '')) !== 0 ||
    PRIVATE_NAME.test(name) ||
    trust.allowedOrigins.some((origin) => origin === '*' || parse(origin)?.hostname === name)
  );
}

export function isAllowedOrigin(headers: IncomingHttpHeaders, trust: Trust): boolean {
  // Browsers always send one; any other client could claim whichever it liked.
  if (headers.origin === undefined) return true;
  if (trust.allowedOrigins.includes('*') || trust.allowedOrigins.includes(headers.origin)) return true;
  const page = parse(headers.origin);
  if (page === undefined || !isOwnHost(headers, trust)) return false;
  return page.host === parse(`${page.protocol}//${requestedHost(headers, trust)}`)?.host;
}
