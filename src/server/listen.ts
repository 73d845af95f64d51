import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { StartupError } from './settings.ts';
import type { NetworkInterfaceInfo } from 'node:os';

export function explainListenError(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port (0 picks a free one).`;
    case 'EACCES':
      return `This user may not open port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this machine. Give --host alone to listen on all of them.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(explainListenError(error as NodeJS.ErrnoException, host, port), { cause: error });
  }
  return server.address() as AddressInfo;
}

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
