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

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]>;

export interface Addresses {
  /** The address to open on this machine. */
  readonly local: string;
  /** The addresses that other machines can open, likeliest first. */
  readonly lan: readonly string[];
}

const VIRTUAL_PREFIX =
  /^(docker|podman|cni|lx[cd]|br-|bridge\d{3}|veth|virbr|vmnet|vnic|vbox|utun|tun|tap|ppp|wg|zt)/i;
/** Windows names an adapter in words, and marks its own virtual ones with an asterisk. */
const VIRTUAL_WORD =
  /vmware|virtual|hyper-v|host-only|loopback|bluetooth|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|\*/i;
/** The host's side of VirtualBox, VMware, Hyper-V and Parallels, which may be named just "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42)/i;

/** Lower for an adapter that other devices are likelier to reach. In a virtual machine, the real one ranks 1. */
function rankOf(name: string, mac: string): number {
  return Number(VIRTUAL_PREFIX.test(name) || VIRTUAL_WORD.test(name)) * 2 + Number(VIRTUAL_MAC.test(mac));
}

export function describeAddresses(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces: () => Interfaces,
): Addresses {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address === '::1' || address.startsWith('127.')) return { local: url(address), lan: [] };
  if (address !== '0.0.0.0' && address !== '::') return { local: url(address), lan: [url(address)] };

  const lan = Object.entries(interfaces())
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, rank: rankOf(name, entry.mac) })))
    .sort((a, b) => a.rank - b.rank)
    .filter((entry) => entry.family === 'IPv4' && !entry.internal && !entry.address.startsWith('169.254.'))
    .map((entry) => url(entry.address));
  return { local: url('127.0.0.1'), lan };
}
