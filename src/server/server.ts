import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { describeAddresses, type Addresses } from './addresses.ts';
import { sendText, setSecurityHeaders } from './headers.ts';
import { listen } from './listen.ts';
import { serveSite } from './site.ts';
import { StartupError } from './startup-error.ts';

export interface ServerOptions {
  readonly root: string;
  readonly host: string;
  readonly port: number;
}

export interface RunningServer {
  readonly addresses: Addresses;
  close(): Promise<void>;
}

export async function startServer({ root, host, port }: ServerOptions): Promise<RunningServer> {
  if (!existsSync(join(root, 'index.html'))) {
    throw new StartupError(`There is no built site in ${root}. Run "npm run build" first.`);
  }
  const site = serveSite(root);
  const server = createServer((request, response) => {
    setSecurityHeaders(response, request.headers.host);
    site(request, response).catch(() => sendText(response, 500, 'The file could not be read'));
  });
  return {
    addresses: describeAddresses(await listen(server, host, port), networkInterfaces()),
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
