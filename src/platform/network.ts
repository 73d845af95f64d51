import type { Network } from '../match/online/network.ts';
import { openDirect } from './direct.ts';
import { openRelay } from './relay.ts';

export const network: Network = {
  relay: (listener) => openRelay(location.href, listener),
  direct: openDirect,
};
