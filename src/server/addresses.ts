import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

export interface Addresses {
  /** The address to open on this machine. */
  readonly local: string;
  /** The addresses that other machines can open, likeliest first. */
  readonly lan: readonly string[];
}

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)/i;

export function describeAddresses(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces: () => Interfaces,
): Addresses {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address === '::1' || address.startsWith('127.')) return { local: url(address), lan: [] };
  if (address !== '0.0.0.0' && address !== '::') return { local: url(address), lan: [url(address)] };

  const lan = Object.entries(interfaces())
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, entries = []]) => entries)
    .filter((entry) => entry.family === 'IPv4' && !entry.internal && !entry.address.startsWith('169.254.'))
    .map((entry) => url(entry.address));
  return { local: url('127.0.0.1'), lan };
}
