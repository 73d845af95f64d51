import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { guardConnections } from './connections.ts';
import { describeAddresses, listen, type Addresses } from './listen.ts';
import { sendText, setSecurityHeaders } from './headers.ts';
import { attachRelay, type Health } from './relay/relay.ts';
import { answerRoute } from './routes.ts';
import { StartupError, type Settings, type Log } from './settings.ts';
import { serveSite } from './site.ts';

/** How long downloads and goodbyes may take once the server is told to stop. */
const GRACE_MS = 1000;

export interface ServerOptions {
  /** The folder of the built site. */
  readonly root: string;
  readonly host: string;
  readonly port: number;
  readonly settings: Settings;
  readonly log: Log;
  /** What to type to let other machines in. */
  readonly hostCommand?: string;
  /** How often hosted games do their chores. */
  readonly beatMs?: number;
}

export interface RunningServer {
  readonly addresses: Addresses;
  health(): Health;
  /** Resolves when every connection has ended. Calling it again is harmless. */
  close(): Promise<void>;
}

export async function startServer({
  root,
  host,
  port,
  settings,
  log,
  hostCommand,
  beatMs,
}: ServerOptions): Promise<RunningServer> {
  if (!existsSync(join(root, 'index.html'))) {
    throw new StartupError(
      `There is no built site in ${root}. Run "npm run build" first, or correct BATTLESHIP_SITE if it is set.`,
    );
  }
  const site = serveSite(root, log);
  const server = createServer(answer);
  const sockets = guardConnections(server, settings);
  const relay = await attachRelay(server, { settings, log, beatMs });
  const bound = await listen(server, host, port).catch(async (error: unknown) => {
    await relay.close();
    throw error;
  });
  server.on('error', (error) => log(`Could not accept a connection: ${error.message}`));
  const addresses = (): Addresses => describeAddresses(bound, networkInterfaces);

  function answer(request: IncomingMessage, response: ServerResponse): void {
    setSecurityHeaders(response, request.headers.host);
    if (answerRoute(request, response, { settings, relay, lan: () => addresses().lan, hostCommand })) return;
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
    } else {
      site(request, response).catch((error: Error) => {
        log(`Could not serve a file: ${error.message}`);
        response.destroy();
      });
    }
  }

  async function stop(): Promise<void> {
    const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), GRACE_MS);
    await relay.close();
    clearTimeout(deadline);
  }

  let stopped: Promise<void> | undefined;
  return { addresses: addresses(), health: () => relay.health(), close: () => (stopped ??= stop()) };
}
