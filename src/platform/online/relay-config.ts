import * as v from 'valibot';
import { accept, refuse, type Result } from '../../engine/internal.ts';
import { RELAY_CONFIG_FILE, RelayConfigSchema, type RelayConfig } from '../../match/online/relay-protocol.ts';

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
    return refuse('unreachable');
  }
  // Many static hosts answer every unknown path with a page.
  if (/^\s*(<|$)/.test(text)) return refuse('missing');
  try {
    const config = v.parse(RelayConfigSchema, JSON.parse(text));
    const isBlocked =
      pageUrl.startsWith('https:') && /^(http|ws):\/\/(?!localhost\b|127\.)/i.test(config.relay);
    return isBlocked ? refuse('misconfigured') : accept(config);
  } catch {
    return refuse('misconfigured');
  }
}
