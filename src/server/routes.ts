import type { IncomingMessage, ServerResponse } from 'node:http';
import { YOUR_MOVE_PATH } from '../match/hosted/protocol.ts';
import { RELAY_CONFIG_FILE, type RelayConfig } from '../match/online/relay-protocol.ts';
import { sendJson } from './headers.ts';
import { isLocalHost, isOwnHost } from './clients.ts';
import { answerYourMove } from './hosted/your-move.ts';
import type { Relay } from './relay/relay.ts';
import type { Settings } from './settings.ts';

export interface RouteContext {
  readonly settings: Settings;
  readonly relay: Relay;
  /** Asked each time, since a laptop's address changes with its network. */
  readonly lan: () => readonly string[];
  /** What to type to let other machines in. */
  readonly hostCommand?: string | undefined;
}

/** Answers the routes that are not files, and says whether the request was for one of them. */
export function answerRoute(
  request: IncomingMessage,
  response: ServerResponse,
  { settings, relay, lan, hostCommand }: RouteContext,
): boolean {
  const path = request.url?.split('?', 1)[0];
  if (request.method === 'POST' && path === `/${YOUR_MOVE_PATH}`) {
    // Reading fails only if the visitor has left.
    answerYourMove(request, response, settings, relay.hosted).catch(() => response.destroy());
    return true;
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') return false;
  switch (path) {
    case '/health':
      // Still 200 without Redis or the database: restarting this instance would not help, and would cut off its players.
      sendJson(response, 200, relay.health());
      return true;
    case `/${RELAY_CONFIG_FILE}`: {
      const config: RelayConfig = isOwnHost(request.headers, settings)
        ? { relay: '', iceServers: [...settings.iceServers], lan: settings.proxies > 0 ? [] : [...lan()] }
        : { relay: '', iceServers: [], lan: [] };
      const alone = config.lan.length === 0 && isLocalHost(request.headers, settings);
      sendJson(response, 200, alone ? { ...config, hostCommand } : config);
      return true;
    }
    default:
      return false;
  }
}
