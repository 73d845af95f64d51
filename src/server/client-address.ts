import { isIP, isIPv6 } from 'node:net';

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
