// Who a request is from: whether its page may use the relay, and the address that its limits count against.
import type { IncomingHttpHeaders } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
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

/** Whether the page was opened on the server's own machine, and not through a proxy. */
export function isLocalHost(headers: IncomingHttpHeaders, { proxies }: Trust): boolean {
  const name = parse(`http://${headers.host}`)?.hostname ?? '';
  const proxied = proxies > 0 || headers['x-forwarded-for'] !== undefined;
  return !proxied && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(name);
}

export function isAllowedOrigin(headers: IncomingHttpHeaders, trust: Trust): boolean {
  // Browsers always send one; any other client could claim whichever it liked.
  if (headers.origin === undefined) return true;
  if (trust.allowedOrigins.includes('*') || trust.allowedOrigins.includes(headers.origin)) return true;
  const page = parse(headers.origin);
  if (page === undefined || !isOwnHost(headers, trust)) return false;
  return page.host === parse(`${page.protocol}//${requestedHost(headers, trust)}`)?.host;
}

/** What to change so that a refused page is let in. */
export function originAdvice(headers: IncomingHttpHeaders, trust: Trust): string {
  const allow = 'If that site is yours, add it to ALLOWED_ORIGINS.';
  if (trust.proxies > 0) {
    return `${allow} If it is this server, have the proxy pass on the Host with its port ($http_host in nginx).`;
  }
  return headers['x-forwarded-for'] === undefined ? allow : `${allow} Behind a proxy, set TRUST_PROXY=1.`;
}

function withoutPort(address: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(address)?.[1] ?? /^([\d.]+):\d+$/.exec(address)?.[1] ?? address;
}

/** One household is given a whole /64, so its addresses count as one. */
function ipv6Network(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const prefix = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}

/**
 * The address that a client's limits are counted against. Each trusted proxy appends its own peer to
 * X-Forwarded-For; whatever stands further left is only the client's word.
 */
export function clientAddress(peer: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = proxies > 0 ? (forwardedFor ?? '').split(',') : [];
  const forwarded = withoutPort(hops[Math.max(0, hops.length - proxies)]?.trim() ?? '');
  const address = (isIP(forwarded) === 0 ? peer : forwarded).replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  return isIPv6(address) ? ipv6Network(address) : address;
}
