import type { HostedNetwork } from '../match/hosted/connection.ts';
import type { Network } from '../match/online/network.ts';
import { openDirect } from './direct.ts';
import { openHosted } from './hosted.ts';
import { openRelay } from './relay.ts';

export const network: Network & HostedNetwork = {
  relay: (listener) => openRelay(location.href, listener),
  direct: openDirect,
  hosted: (secret, listener) => openHosted(location.href, secret, listener),
};
