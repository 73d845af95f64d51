import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Plugin } from 'vite';
import { npmScript } from '../../src/cli/launch.ts';
import { describeAddresses } from '../../src/server/listen.ts';
import { attachRelay } from '../../src/server/relay/relay.ts';
import { answerRoute } from '../../src/server/routes.ts';
import { readSettings, type Environment } from '../../src/server/settings.ts';

/** Runs the relay on the development server's port, beside hot reloading. */
export function relayPlugin(environment: Environment = process.env): Plugin {
  return {
    name: 'battleship-relay',
    apply: 'serve',
    async configureServer({ httpServer, middlewares, config }) {
      // Vitest runs Vite with no server of its own.
      if (httpServer === null) return;
      const settings = readSettings(environment);
      const log = (message: string): void => config.logger.warn(message);
      const relay = await attachRelay(httpServer as Server, { settings, log, shared: true });
      const lan = (): readonly string[] =>
        describeAddresses(httpServer.address() as AddressInfo, networkInterfaces).lan;
      const hostCommand = `${npmScript('dev', process.platform)} --host`;
      middlewares.use((request, response, next) => {
        if (!answerRoute(request, response, { settings, relay, lan, hostCommand })) next();
      });
      httpServer.once('close', () => void relay.close());
    },
  };
}
