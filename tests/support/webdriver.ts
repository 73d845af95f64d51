import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from './redis.ts';

/** Starts WebKitGTK, which is Safari's engine, on a display of its own, and speaks plain WebDriver to it. */
export async function startWebKit() {
  const port = await freePort();
  // WebKit's sandbox cannot start as root, which is how CI runs.
  const sandbox = process.getuid() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' };
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`],
    {
      env: { ...process.env, LANGUAGE: 'en_GB', ...sandbox },
      detached: true,
      stdio: 'ignore',
    },
  );
  const request = async (path, body) => {
    const options = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, options)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const stop = async () => {
    // The whole group: the display, the driver and the browser.
    process.kill(-Number(driver.pid));
    await once(driver, 'exit');
  };
  try {
    await expect(() => request('/status')).toPass({ timeout: 60_000 });
    const { sessionId } = await request('/session', { capabilities: {} });
    return { send: (command, body) => request(`/session/${sessionId}/${command}`, body), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
