import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Plugin } from 'vite';
import { npmScript } from '../../src/cli/launch.ts';
import { storageNotes } from '../../src/cli/options.ts';
import { describeAddresses } from '../../src/server/listen.ts';
import { attachRelay } from '../../src/server/relay/relay.ts';
import { answerRoute } from '../../src/server/routes.ts';
import { readSettings, withDataFolder, type Environment, type Log } from '../../src/server/settings.ts';

/** Runs the relay and hosted games on the development server's port, beside hot reloading. */
export function relayPlugin(environment: Environment = withDataFolder(process.env)): Plugin {
  return {
    name: 'battleship-relay',
    apply: 'serve',
    async configureServer({ httpServer, middlewares, config }) {
      // Vitest runs Vite with no server of its own.
      if (httpServer === null) return;
      const settings = readSettings(environment);
      const log: Log = (message, details) =>
        config.logger[details?.level ?? 'warn'](details ? `${message} ${JSON.stringify(details)}` : message);
      const relay = await attachRelay(httpServer as Server, { settings, log, shared: true });
      for (const note of storageNotes(settings, relay.health().database === 'up')) config.logger.info(note);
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
