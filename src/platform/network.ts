import type { Network } from '../match/online/network.ts';
import { openDirect } from './online/direct.ts';
import { openRelay } from './online/relay.ts';

export const network: Network = {
  relay: (listener) => openRelay(location.href, listener),
  direct: openDirect,
};
