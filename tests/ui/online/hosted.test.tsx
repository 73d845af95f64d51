import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { FORMATS } from '../../../src/app/formats.ts';
import { PRESETS } from '../../../src/engine/internal.ts';
import { hosted as macedonian } from '../../../src/i18n/mk/hosted.ts';
import { DEFAULT_HOSTED_LIMITS, HANDSHAKE_REFUSALS } from '../../../src/match/hosted/protocol.ts';
import { packItems } from '../../../src/store/backup/items.ts';
import { usePlayer } from '../../../src/store/hosted/player.ts';
import {
  choices,
  choose,
  identity,
  shownReaction,
  slotOfGame,
  storedGames,
} from '../../../src/store/saved/hosted.ts';
import { savedMatch } from '../../../src/store/saved/matches.ts';
import { useAddress } from '../../../src/ui/kit/address.ts';
import { parseCode, parseHosted } from '../../../src/ui/online/hosted/addresses.ts';
import { OnlineNews } from '../../../src/ui/online/OnlineNews.tsx';
import { OnlineScreen } from '../../../src/ui/online/OnlineScreen.tsx';
import sample from '../../fixtures/storage/hosted.v1.json';
import { fakePlatform } from '../../support/platform.ts';

const idOf = (digit) => String(digit).repeat(24);
const [YOU, ID, SECRET] = [idOf('e'), idOf('a'), 'c'.repeat(64)];
const HOUR = 3_600_000;

const seatOf = (id, name) => ({ id, name, rating: null, placed: false, afloat: 4, wantsRematch: false });

function gameOf(id, name, details = {}) {
  const seats = [seatOf(YOU, 'Me'), seatOf(idOf('f'), name)];
  const terms = { kind: 'turns', rules: PRESETS.standard, opener: 1, days: 3, room: null, wins: [0, 0] };
  const state = { phase: 'placing', awaited: [0], clock: null, result: null, rematch: null, endedAt: null };
  return { id, version: 1, seats, from: 0, events: [], ...terms, ...state, ...details };
}

function Page({ onHeadline }) {
  const { page, rest } = useAddress();
  return (
    <>
      <OnlineNews onHeadline={onHeadline} />
      {page === 'online' && <OnlineScreen rest={rest} />}
    </>
  );
}

const flush = () => act(() => new Promise((resolve) => setTimeout(resolve, 10)));

/** Shows the page at an address, with a server that gives these replies. A string is a refusal. */
async function open(address, { games = [], state = 'up', prepare, ...replies } = {}) {
  const you = { id: YOU, callSign: 'Kilo Lima 100', rating: { value: 1500, provisional: true }, games: 0 };
  const waiting = { standard: 0, arsenal: 0 };
  const overview = { you, games, rooms: [], waiting, limits: DEFAULT_HOSTED_LIMITS };
  const answers = { overview, queue: waiting, leaderboard: { top: [], you: null }, ...replies };
  const server = { asked: [], listener: null, countMoves: vi.fn(async () => 2), onHeadline: vi.fn() };
  async function ask(name, request) {
    server.asked.push([name, request]);
    return typeof answers[name] === 'string'
      ? { ok: false, error: answers[name] }
      : { ok: true, value: answers[name] };
  }
  function hosted(_, listener) {
    server.listener = listener;
    queueMicrotask(() => listener.changed(state));
    return { ask, close: () => {} };
  }
  fakePlatform({ network: async () => ({ hosted }), countMoves: server.countMoves });
  prepare?.();
  location.hash = address;
  render(<Page onHeadline={server.onHeadline} />);
  await flush();
  return server;
}

async function press(name) {
  fireEvent.click(screen.getByRole('button', { name }));
  await flush();
}

const asPlayer = () => identity.set({ secret: SECRET });

afterEach(() => {
  act(() => usePlayer.setState({ seeking: null }));
  sessionStorage.clear();
});

test.each(['missing', 'misconfigured', 'unreachable', ...HANDSHAKE_REFUSALS])(
  'the choices stay, and say why, when the server is %s',
  async (state) => {
    await open('#/online', { state });
    const reason = screen.getByRole('status').textContent;
    expect(reason).toMatch(/\w+ \w+.*\.$/);
    await press('Play by turns');
    expect(screen.getByRole('heading')).toHaveTextContent('not available');
    expect(screen.getByRole('status')).toHaveTextContent(reason);
  },
);

test('the list has the player’s moves first, the most urgent on top, and the title counts them', async () => {
  const due = (hours) => ({ clock: { msLeft: hours * HOUR, grace: false } });
  const games = [
    gameOf(idOf(1), 'Waiting', { awaited: [1], ...due(1) }),
    gameOf(idOf(2), '', { phase: 'over', awaited: [], result: { winner: 0, cause: 'timeout' }, endedAt: 0 }),
    gameOf(idOf(3), 'Later', due(72)),
    gameOf(idOf(4), '<i>Sooner</i>', due(5)),
  ];
  const { onHeadline } = await open('#/online', { games, prepare: asPlayer });
  const rows = within(screen.getByRole('region', { name: 'Your games' })).getAllByRole('link');
  expect(rows.map((row) => row.textContent.replace(' By turns · Standard', ':'))).toEqual([
    '<i>Sooner</i>: Your move 5 hours left',
    'Later: Your move 3 days left',
    expect.stringMatching(/^Waiting: Their move (59|60) minutes left$/),
    'Former player: Won 1 Jan 1970',
  ]);
  expect(onHeadline.mock.lastCall[0].words).toBe('(2) Your move');
});

test('the first screen asks for the count alone, and only for a browser that has played', async () => {
  const visitor = await open('#/');
  expect([visitor.listener, visitor.countMoves.mock.calls]).toEqual([null, []]);
  act(asPlayer);
  await flush();
  expect(screen.getByRole('link', { name: 'Your move 2' })).toHaveAttribute('href', '#/online/games');
  expect([visitor.listener, visitor.countMoves.mock.calls]).toEqual([null, [[SECRET]]]);
});

describe('a quick match', () => {
  test('counts only the others who wait, and is asked for again on a new connection', async () => {
    const server = await open('#/online', { queue: { standard: 3, arsenal: 1 } });
    expect(identity.getState()).toBeNull();
    await press('Quick match');
    expect(identity.getState()).not.toBeNull();
    expect(screen.getByRole('status')).toHaveTextContent('2 other players are waiting');
    fireEvent.click(screen.getByRole('radio', { name: 'Arsenal · 1 waiting' }));
    await flush();
    server.asked.length = 0;
    act(() => ['connecting', 'up'].forEach(server.listener.changed));
    await flush();
    expect(server.asked).toContainEqual(['queue', { preset: 'arsenal' }]);
  });

  test.each(['missing', 'unreachable', 'no-database'])(
    'is not waited for if the server is %s',
    async (state) => {
      await open('#/online', { state });
      await press('Quick match');
      expect([usePlayer.getState().seeking, identity.getState()]).toEqual([null, null]);
    },
  );

  test('says why the server will not let the player wait', async () => {
    await open('#/online', { queue: 'address-limit' });
    await press('Quick match');
    expect(screen.getByRole('status')).toHaveTextContent('Too many games');
    expect(screen.getByRole('button', { name: 'Find an opponent' })).toBeVisible();
  });
});

test('a refused invite says why, keeps the fleet, and is the same game when asked for again', async () => {
  const { asked } = await open('#/online/turns', { invite: 'too-many-games' });
  await press('Salvo');
  fireEvent.click(screen.getByRole('radio', { name: '7 days' }));
  await press('Start battle');
  expect(screen.getByRole('alert')).toHaveTextContent('Finish one or withdraw an invite');
  await press('Close');
  await press('Start battle');
  const [first, second] = asked.filter(([name]) => name === 'invite').map(([, request]) => request);
  expect(first).toMatchObject({ rules: PRESETS.salvo, days: 7 });
  expect(second).toEqual(first);
});

test.each([
  ['taken', 'This match is full', 'Play on another device'],
  ['not-found', 'cannot be opened', 'no such game'],
  [{ winner: null, cause: 'expired' }, 'has expired', 'Nobody accepted'],
  [{ winner: 1, cause: 'timeout' }, 'Defeat', 'Your time for the move ran out'],
  [{ winner: 0, cause: 'timeout' }, 'Victory', 'Bo ran out of time for the move'],
  [{ winner: 0, cause: 'removed' }, 'Victory', 'The host removed Bo'],
  [{ winner: 1, cause: 'resigned' }, 'Defeat', 'You resigned'],
  [{ winner: 0, cause: 'absent' }, 'Victory', 'Bo did not come back'],
])('a game that is %j says so', async (outcome, heading, detail) => {
  const match = gameOf(ID, 'Bo', { phase: 'over', awaited: [], result: outcome });
  const opened =
    typeof outcome === 'string' ? outcome : { match, seat: 0, secret: null, online: [true, false] };
  await open(`#/online/game/${ID}`, { open: opened });
  expect(screen.getByRole('heading')).toHaveTextContent(heading);
  expect(screen.getByRole('status')).toHaveTextContent(detail);
});

test('a quick match that was lost on the clock says so', async () => {
  const result = { winner: 1, cause: 'timeout' };
  const match = gameOf(ID, 'Bo', { kind: 'quick', phase: 'over', awaited: [], result });
  await open(`#/online/game/${ID}`, { open: { match, seat: 0, secret: null, online: [true, false] } });
  expect(screen.getByRole('status')).toHaveTextContent('Your time ran out three times in a row.');
});

test('a wrong code is tried only once, however often the connection is made', async () => {
  const server = await open('#/online/room/bcdfg', { room: 'not-found' });
  act(() => ['connecting', 'up'].forEach(server.listener.changed));
  await flush();
  expect(screen.getByRole('status')).toHaveTextContent('No tournament has the code BCDFG');
  expect(server.asked.filter(([name]) => name === 'room')).toHaveLength(1);
  fireEvent.change(screen.getByRole('textbox', { name: 'Tournament code' }), { target: { value: 'bcdfh' } });
  await press('Join');
  expect(server.asked).toContainEqual(['room', { code: 'BCDFH' }]);
});

test.each([
  [1, 'Semi-finals. You sit this round out'],
  [2, 'Final. Your games open by themselves'],
])('a player with a bye in the first round is told in round %i: %s', async (round, sentence) => {
  const fixtures = [
    { round: 1, slot: 0, players: [YOU, null], match: null, done: true, winner: YOU },
    { round: 2, slot: 0, players: [YOU, idOf('f')], match: round === 2 ? ID : null, done: false },
  ];
  const terms = { code: 'BCDFG', rules: PRESETS.standard, format: 'knockout', rounds: 2 };
  const entrants = [{ id: YOU, name: 'Me', status: 'in' }];
  const room = { ...terms, phase: 'playing', round, entrants, fixtures, champion: null, nextRoundInMs: null };
  await open('#/online/room/BCDFG', { room });
  expect(screen.getByRole('status')).toHaveTextContent(sentence);
});

describe('what is stored', () => {
  test('of a game goes once the server no longer lists it', async () => {
    const prepare = () => [asPlayer(), shownReaction(ID).set(1), shownReaction(idOf(1)).set(1)];
    await open('#/online', { games: [gameOf(ID, 'Bo')], prepare });
    expect([...storedGames()]).toEqual([ID]);
  });

  test('never takes the secret into a backup', () => {
    fakePlatform();
    asPlayer();
    shownReaction(ID).set(1);
    choose({ days: 7 });
    expect(packItems(FORMATS).map(([name]) => name)).toEqual(['hosted-choices']);
  });

  test('opens as its first version wrote it', () => {
    const { texts } = fakePlatform();
    for (const [key, text] of Object.entries(sample)) texts.set(key, text);
    const [id] = storedGames();
    expect([
      identity.getState().secret.length,
      choices.getState().days,
      shownReaction(id).getState(),
    ]).toEqual([64, 7, 1]);
    expect(savedMatch(slotOfGame(id)).getState().match.id).toBe(id);
  });
});

test.each([
  ['', { screen: 'games' }],
  [`GAME/${ID.toUpperCase()}).`, { screen: 'game', id: ID }],
  [`game/${ID.slice(0, 9)}\r\n${ID.slice(9)}/bcdfg`, { screen: 'game', id: ID, room: 'BCDFG' }],
  ['room/bcdfg?utm=1', { screen: 'room', code: 'BCDFG' }],
  [`device/${ID}`, { screen: 'device', token: ID }],
  [`game/${ID.slice(1)}`, { screen: 'damaged' }],
  ['room/BCDFGH', { screen: 'damaged' }],
  ['de'.repeat(16), null],
  ['new', null],
])('#/online/%j is read as %j', (rest, address) => {
  expect(parseHosted(rest)).toEqual(address);
});

test.each([
  [
    'BCDFG',
    ['BCDFG', ' bcdfg\r\n', 'b c d f g', 'BC-DFG.', '\ufeffＢＣＤＦＧ', 'https://a.test/#/online/room/BCDFG'],
  ],
  [null, ['', 'BCDF', 'BCDFGH', 'BCDF6', 'ВСDFG', 'x'.repeat(100_000)]],
])('a typed code is read as %s', (code, typed) => {
  expect(typed.map(parseCode)).toEqual(typed.map(() => code));
});

test('Macedonian writes a call sign in its own letters, and leaves typed names alone', () => {
  expect(['Bravo X-ray 417', 'Bravo Ana 417', 'Mike'].map(macedonian.callSign)).toEqual([
    'Браво Иксреј 417',
    'Bravo Ana 417',
    'Mike',
  ]);
});
