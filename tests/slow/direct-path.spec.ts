import { networkInterfaces } from 'node:os';
import { CHROMIUM_FLAGS, chromiumPath } from '../../tools/chromium.ts';
import {
  bothPlace,
  expectFairEnd,
  invite,
  presence,
  script,
  SHORT,
  test,
} from '../browser/support/online.ts';
import { expect, prepare } from '../browser/support/test.ts';

// Chromium binds every interface that it finds, so a real peer connection is opened only where there is no other.
const isLoopbackOnly = Object.values(networkInterfaces())
  .flat()
  .every(({ internal }) => internal);

const NOT_RUN = 'the direct path is NOT tested here. Run tests/slow/direct-path.sh';

test.use({
  launchOptions: {
    executablePath: chromiumPath(),
    args: [
      ...CHROMIUM_FLAGS,
      '--allow-loopback-in-peer-connection',
      '--disable-features=WebRtcHideLocalIpsWithMdns',
    ],
  },
});

function keepConnections() {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      window.connections.push(this);
    }
  };
}

async function describeLatest() {
  const connection = window.connections.at(-1);
  const stats = await connection.getStats();
  const ofType = (type) => [...stats.values()].find((entry) => entry.type === type);
  const pair = stats.get(ofType('transport').selectedCandidatePairId);
  return {
    protocols: [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).protocol),
    iceServers: connection.getConfiguration().iceServers,
    carriesMessages: ofType('data-channel').messagesReceived > 0,
  };
}

test.beforeAll(() => {
  if (isLoopbackOnly) return;
  if (process.env.DIRECT_REQUIRED) throw new Error('There is a network interface other than loopback');
  process.stderr.write(`\n*** SKIPPED: ${NOT_RUN} ***\n\n`);
  test.skip(true, NOT_RUN);
});

test('two browsers play over UDP, fall back and return, and finish after the relay has stopped', async ({
  browser,
  startServer,
}) => {
  const server = await startServer();
  const faults = [];
  async function openPlayer() {
    const context = await browser.newContext({ permissions: ['microphone'] });
    faults.push(await prepare(context, { rules: SHORT }, { webRtc: true }));
    await context.addInitScript(keepConnections);
    return context.newPage();
  }
  const [host, guest] = [await openPlayer(), await openPlayer()];
  async function expectBoth(path) {
    for (const page of [host, guest])
      await expect(presence(page)).toHaveAttribute('data-path', path, { timeout: 90_000 });
  }

  await guest.goto(await invite(host, server.url));
  await bothPlace(host, guest);
  const play = await script(host, guest);
  await expectBoth('direct');
  for (const page of [guest, host]) {
    await page.reload();
    await play(1);
    await expectBoth('direct');
  }

  // The channel breaks, and cannot be made again until the guest's browser allows it.
  await guest.evaluate(() => {
    window.Working = window.RTCPeerConnection;
    window.RTCPeerConnection = null;
    window.connections.at(-1).close();
  });
  await expectBoth('relayed');
  await play(1);
  await guest.evaluate(() => void (window.RTCPeerConnection = window.Working));
  await expectBoth('direct');

  await server.kill();
  await play();
  await expectFairEnd(host, guest);
  await expectBoth('direct');
  for (const page of [host, guest]) {
    expect(await page.evaluate(describeLatest)).toEqual({
      protocols: ['udp', 'udp'],
      iceServers: [],
      carriesMessages: true,
    });
    await page.context().close();
  }
  expect(faults.flat()).toEqual([]);
});
