import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from './redis.ts';

/** Starts WebKitGTK, which is Safari's engine, on a display of its own. */
export function startWebKit() {
  // WebKit's sandbox cannot start as root, which is how CI runs.
  const sandbox = process.getuid() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' };
  return startDriver(['xvfb-run', '-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver'], {
    env: { LANGUAGE: 'en_GB', ...sandbox },
  });
}

/** Starts the Firefox of a conda-forge environment that also holds geckodriver. */
export function startCondaFirefox(folder, prefs) {
  const options = { binary: join(folder, 'bin/FirefoxApp/firefox'), args: ['-headless'], prefs };
  return startDriver([join(folder, 'bin/geckodriver'), '--websocket-port=0'], {
    capabilities: { alwaysMatch: { 'moz:firefoxOptions': options } },
  });
}

/** Runs a driver and speaks plain WebDriver to it. `page` has Playwright's `evaluate` and `mouse`. */
async function startDriver([program, ...options], { env = {}, capabilities = {} }) {
  const port = await freePort();
  const driver = spawn(program, [...options, `--port=${port}`], {
    env: { ...process.env, ...env },
    detached: true,
    stdio: 'ignore',
  });
  const request = async (path, body) => {
    const options = body
      ? { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }
      : {};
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
    const { sessionId } = await request('/session', { capabilities });
    const send = (command, body) => request(`/session/${sessionId}/${command}`, body);
    return { send, page: pageOf(send), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function pageOf(send) {
  const BUTTONS = { left: 0, right: 2 };
  const act = (action) => send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });
  return {
    evaluate: (script, ...args) => send('execute/sync', { script: `return (${script})(...arguments)`, args }),
    mouse: {
      move: (x, y) => act({ type: 'pointerMove', x, y }),
      down: ({ button }) => act({ type: 'pointerDown', button: BUTTONS[button] }),
      up: ({ button }) => act({ type: 'pointerUp', button: BUTTONS[button] }),
    },
  };
}
