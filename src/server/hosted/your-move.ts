import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { playerSecretSchema } from '../../match/hosted/protocol.ts';
import { clientAddress, isAllowedOrigin } from '../clients.ts';
import { sendJson } from '../headers.ts';
import type { Settings } from '../settings.ts';
import type { HostedGames } from './service.ts';

const LONGEST_BODY = 256;

/** The secret comes in a body, which proxies do not log and which needs no preflight from a static host. */
export async function answerYourMove(
  request: IncomingMessage,
  response: ServerResponse,
  settings: Settings,
  hosted: HostedGames | undefined,
): Promise<void> {
  const { headers, socket } = request;
  const refuse = (status: number, error: string): void => sendJson(response, status, { error });
  if (!isAllowedOrigin(headers, settings)) return refuse(403, 'origin-not-allowed');
  if (headers.origin !== undefined) response.setHeader('Access-Control-Allow-Origin', headers.origin);
  if (!(Number(headers['content-length']) <= LONGEST_BODY)) {
    response.setHeader('Connection', 'close');
    return refuse(413, 'too-large');
  }
  const secret = (await text(request)).trim();
  if (!v.is(playerSecretSchema, secret)) return refuse(400, 'malformed');
  if (!hosted) return refuse(503, 'no-database');
  const forwardedFor = headers['x-forwarded-for']?.toString();
  const count = await hosted.yourMoves(
    secret,
    clientAddress(socket.remoteAddress ?? '', forwardedFor, settings.proxies),
  );
  if (count.ok) sendJson(response, 200, { count: count.value });
  else refuse(count.error === 'too-fast' ? 429 : 503, count.error);
}
