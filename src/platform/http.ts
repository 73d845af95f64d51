/** What the page asks of its server without a socket. */
import * as v from 'valibot';
import { accept, refuse, type Result } from '../engine/internal.ts';
import { YOUR_MOVE_PATH, yourMoveSchema } from '../match/hosted/protocol.ts';
import { RELAY_CONFIG_FILE, RelayConfigSchema, type RelayConfig } from '../match/online/relay-protocol.ts';

const TIMEOUT_MS = 10_000;

export async function fetchRelayConfig(
  pageUrl: string,
): Promise<Result<RelayConfig, 'unreachable' | 'missing' | 'misconfigured'>> {
  let text: string;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL(RELAY_CONFIG_FILE, pageUrl), { cache: 'no-store', signal });
    if (!response.ok) return refuse(response.status < 500 ? 'missing' : 'unreachable');
    text = await response.text();
  } catch {
    // The browser's own console has the failed request, and gives a script no more than that it failed.
    return refuse('unreachable');
  }
  // Many static hosts answer every unknown path with a page.
  if (/^\s*(<|$)/.test(text)) return refuse('missing');
  try {
    const config = v.parse(RelayConfigSchema, JSON.parse(text));
    const isBlocked =
      pageUrl.startsWith('https:') && /^(http|ws):\/\/(?!localhost\b|127\.)/i.test(config.relay);
    return isBlocked ? refuse('misconfigured') : accept(config);
  } catch (cause) {
    console.error(`${RELAY_CONFIG_FILE} cannot be used`, cause);
    return refuse('misconfigured');
  }
}

export async function countMoves(pageUrl: string, secret: string): Promise<number | null> {
  const config = await fetchRelayConfig(pageUrl);
  if (!config.ok) return null;
  const { relay } = config.value;
  const server = relay === '' ? pageUrl : relay.replace(/^ws/i, 'http').replace(/\/?$/, '/');
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL(YOUR_MOVE_PATH, server), { method: 'POST', body: secret, signal });
    return v.parse(yourMoveSchema, JSON.parse(await response.text())).count;
  } catch {
    // The count is only a hint. The list of games says what is wrong.
    return null;
  }
}
