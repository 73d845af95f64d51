import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bothPlace, expectFairEnd, invite, script, SHORT, test } from '../browser/support/online.ts';
import { expect } from '../browser/support/test.ts';
import { makeCertificate } from '../support/certificate.ts';
import { fromManual } from '../support/manual.ts';
import { freePort } from '../support/redis.ts';

const env = { PATH: `${process.env.PATH}:/usr/sbin` };
const hasNginx = spawnSync('nginx', ['-v'], { env }).status === 0;

test.skip(!hasNginx && !process.env.CI, 'nginx is not installed');
test.use({ settings: { rules: SHORT }, ignoreHTTPSErrors: true });

/** Runs a site's configuration on loopback, with only its ports and certificate changed. */
async function startNginx(site, upstreamPort) {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  const port = await freePort();
  makeCertificate(folder);
  const local = site
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(':4173', `:${upstreamPort}`)
    .replaceAll('/etc/ssl/play.example', folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths.join(' ')}\n${local} }`,
  );
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env, stdio: 'inherit' });
  async function stop() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
  return { port, stop };
}

const atRoot = (site) =>
  site.replace(/location = [^}]*\}/, '').replace('location /battleship/', 'location /');

for (const { where, path, adapt } of [
  { where: 'under a sub-path', path: '/battleship', adapt: (site) => site },
  { where: 'at the root', path: '', adapt: atRoot },
]) {
  test(`the manual's nginx site carries a match ${where}, with and without the final slash`, async ({
    page: host,
    openProfile,
    startServer,
  }) => {
    const server = await startServer(0, { TRUST_PROXY: fromManual(/TRUST_PROXY=(\d) battleship/) });
    const nginx = await startNginx(adapt(fromManual(/```nginx\n([^`]+)```/)), server.port);
    try {
      const health = () => host.request.get(`https://127.0.0.1:${nginx.port}${path}/health`);
      await expect(async () => expect(await health()).toBeOK()).toPass({ timeout: 60_000 });

      const site = `https://lan.test:${nginx.port}${path}`;
      const link = await invite(host, `${site}/`);
      expect(link).toContain(`${site}/#/online/`);
      const guest = await openProfile({}, { ignoreHTTPSErrors: true });
      await guest.goto(link.replace('/#', '#'));
      await bothPlace(host, guest);
      const play = await script(host, guest);
      await play();
      await expectFairEnd(host, guest);
    } finally {
      await nginx.stop();
    }
  });
}
