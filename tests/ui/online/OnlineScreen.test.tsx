import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/internal.ts';
import { onlineText } from '../../../src/i18n/en/online.ts';
import { CONNECTION_REFUSALS } from '../../../src/match/online/relay-protocol.ts';
import { useSeats } from '../../../src/store/online/seats.ts';
import { allSeries, MAX_SERIES, newInvite, savedSeries } from '../../../src/store/saved/series.ts';
import { getSettings, rulesFor } from '../../../src/store/saved/settings.ts';
import { useDialogs } from '../../../src/ui/kit/menu-state.ts';
import { reachOf } from '../../../src/ui/online/addresses.ts';
import { OnlineScreen } from '../../../src/ui/online/OnlineScreen.tsx';
import { fakePlatform } from '../../support/platform.ts';

const text = onlineText.english;
const INVITE = 'ab'.repeat(16);

/** Shows the page at `rest()`, and returns a way to speak to it as the relay. */
async function open(rest = () => `${newInvite().invite}/host`) {
  let listener;
  const ignore = () => {};
  const relay = (given) => {
    listener = given;
    return { join: ignore, leave: ignore, send: ignore, seal: ignore, close: ignore };
  };
  fakePlatform({ network: async () => ({ relay, direct: () => null }) });
  const address = rest();
  await act(async () => render(<OnlineScreen rest={address} />));
  return (event, ...details) => act(async () => listener[event](...details));
}

async function connect(tell, config = {}) {
  await tell('configured', { relay: '', iceServers: [], lan: [], ...config });
  await tell('changed', 'up');
}

const status = () => screen.getByRole('status');
const link = () => screen.queryByRole('textbox', { name: 'Invite link' });

afterEach(() => useSeats.getState().held.forEach(({ seat }) => act(seat.close)));

test.each([
  ['changed', 'protocol-mismatch'],
  ['refused', 'malformed'],
  ['message', INVITE, '{"v":3}'],
])('%s %s comes with an Update button', async (...news) => {
  const tell = await open(news.includes(INVITE) ? () => INVITE : undefined);
  await connect(tell);
  expect(screen.queryByRole('button', { name: 'Update' })).toBeNull();
  await tell(...news);
  expect(screen.getByRole('button', { name: 'Update' })).toBeVisible();
});

describe('the host', () => {
  test.each(['missing', 'misconfigured', 'unreachable', ...CONNECTION_REFUSALS])(
    'is told that the relay is %s, and gets no useless link',
    async (state) => {
      await (
        await open()
      )('changed', state);
      expect(status()).toHaveTextContent(text.relay[state]);
      expect(link()).toBeNull();
    },
  );

  test.each(['malformed', 'too-large', 'too-fast', 'too-many-rooms'])(
    'is told of a refusal as %s',
    async (code) => {
      const tell = await open();
      await connect(tell);
      await tell('refused', code);
      await tell('refused', 'not-in-room');
      expect(status()).toHaveTextContent(text.refusals[code]);
    },
  );

  test('keeps the link through a lost connection', async () => {
    const tell = await open();
    await connect(tell);
    await tell('changed', 'unreachable');
    expect(status()).toHaveTextContent('keeps trying');
    expect(link()).toBeVisible();
  });

  test('is told what to do about a link that works only on this machine', async () => {
    await connect(await open(), { hostCommand: 'battleship --host' });
    expect(link().value).toMatch(/^http:\/\/localhost:\d+\/#\/online\/[0-9a-f]{32}$/);
    expect(screen.getByRole('code')).toHaveTextContent('battleship --host');
  });

  test('is given no command where the site names none', async () => {
    await connect(await open());
    expect(screen.getByText(text.reach.elsewhere)).toBeVisible();
  });

  test('gets the network’s address instead where the server has one', async () => {
    await connect(await open(), { lan: ['http://192.168.1.5:4173/'] });
    expect(link().value).toMatch(/^http:\/\/192\.168\.1\.5:4173\/#\/online\/[0-9a-f]{32}$/);
    expect(screen.queryByText(text.reach.machine)).toBeNull();
  });

  test('is asked before New game ends the link', async () => {
    await connect(await open());
    expect(useDialogs.getState().game.loss.detail).toBe(text.loss.invite);
  });

  test('chooses rules for online play alone', async () => {
    await connect(await open());
    fireEvent.change(screen.getByRole('combobox', { name: 'Rules' }), { target: { value: 'salvo' } });
    expect([getSettings().rules, rulesFor('online'), newInvite().terms.rules]).toEqual([
      PRESETS.standard,
      PRESETS.salvo,
      PRESETS.salvo,
    ]);
  });

  test('is told when the save of a battle has gone', async () => {
    await open(() => {
      const series = newInvite();
      savedSeries(series).set({ ...series, playing: true });
      return `${series.invite}/host`;
    });
    expect(screen.getByRole('heading')).toHaveTextContent('cannot go on');
  });
});

test.each(['new', INVITE])(
  '#/online/%s asks before it pushes out an invite that still works',
  async (rest) => {
    let invites;
    await open(() => {
      invites = Array.from({ length: MAX_SERIES }, () => newInvite().invite);
      return rest;
    });
    const lost = () => invites.filter((invite) => !allSeries().some((series) => series.invite === invite));
    expect(status()).toHaveTextContent(text.crowded.invite);
    expect(lost()).toHaveLength(0);
    await act(async () => fireEvent.click(screen.getByRole('button', { name: 'Forget it' })));
    expect([lost().length, allSeries().length]).toEqual([1, MAX_SERIES]);
  },
);

describe('the guest', () => {
  test('waits for the host, or is told that the match is full', async () => {
    const tell = await open(() => INVITE);
    await connect(tell);
    expect(status()).toHaveTextContent('Waiting for your friend');
    await tell('joined', INVITE, true);
    expect(screen.getByRole('heading')).toHaveTextContent('This match is full');
  });

  test('is told of a newer version', async () => {
    const tell = await open(() => INVITE);
    await connect(tell);
    await tell('message', INVITE, '{"v":3}');
    expect(status()).toHaveTextContent('newer version');
  });

  test('is told that a link is cut short', async () => {
    await open(() => INVITE.slice(0, 20));
    expect(screen.getByRole('heading')).toHaveTextContent('cut short');
  });
});

test.each([
  ['machine', ['localhost', 'game.localhost', '127.0.0.1', '[::1]', '0.0.0.0']],
  ['network', ['192.168.0.2', '10.1.2.3', '172.20.0.1', 'laptop', 'laptop.local', '[fd00::1]']],
  ['anywhere', ['game.example', '172.32.0.1', '10.example.org', 'localhost.example.org', '[2001:db8::1]']],
])('a link reaches %s from %j', (reach, hosts) => {
  expect(hosts.map((host) => reachOf(`http://${host}:4173/`))).toEqual(hosts.map(() => reach));
});
