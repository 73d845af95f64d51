import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';

/** Whether tests that need Redis can run. In CI they must, so there a missing Redis is an error. */
export function hasRedis() {
  if (spawnSync('redis-server', ['--version']).status === 0) return true;
  if (/^(true|1)$/i.test(process.env.CI ?? '')) {
    throw new Error('redis-server is not installed, and CI must run the tests that need it.');
  }
  process.stderr.write(
    '\n*** SKIPPED: redis-server is not installed, so serving from several instances is NOT tested. ***\n\n',
  );
  return false;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts an empty Redis on loopback. After `stop()`, `start()` brings it back on the same port. */
export async function startRedis(extraArguments = []) {
  const port = await freePort();
  let child;

  function start() {
    const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...extraArguments];
    child = spawn('redis-server', args, { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
    return new Promise((resolve, reject) => {
      let output = '';
      child.stdout.on('data', (chunk) => {
        output += chunk;
        if (/ready to accept connections/i.test(output)) resolve();
      });
      child.once('error', reject);
      child.once('exit', () => reject(new Error(`redis-server did not start:\n${output}`)));
    });
  }

  async function stop() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }

  await start();
  return { url: `redis://127.0.0.1:${port}`, port, start, stop, signal: (name) => child.kill(name) };
}
