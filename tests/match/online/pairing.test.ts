import { expect, test } from 'vitest';
import { PRESETS, seededRandom } from '../../../src/engine/internal.ts';
import { agree, newKeyPair, privateRoom, sign, tag } from '../../../src/match/online/keys.ts';
import { formatMessage } from '../../../src/match/online/messages.ts';
import { guestSeries } from '../../../src/match/online/series.ts';
import { Session } from '../../../src/match/online/session.ts';
import { changeSettings } from '../../../src/store/saved/settings.ts';
import { INVITE, SHARED, START, worldFor } from './world.ts';

const STRANGER = newKeyPair(seededRandom(9));

/** Someone else with the link and an ordinary browser. */
function latecomer(world) {
  const seen = { view: null };
  const session = new Session(guestSeries(INVITE, seededRandom(3), START), {
    network: world.network.of('latecomer'),
    control: { game: () => null },
    now: Date.now,
    name: () => '',
    save: () => {},
    publish: (view) => (seen.view = view),
  });
  setInterval(() => session.tick(), 1000);
  return seen;
}

/** Someone else with the link, who listens in a room and says what they like. */
async function stranger(world, room = INVITE) {
  const heard = [];
  const ignore = () => {};
  const relay = world.network.of('stranger').relay({
    configured: ignore,
    changed: ignore,
    joined: ignore,
    left: ignore,
    refused: ignore,
    message: (_room, payload) => heard.push(payload),
  });
  await world.settle();
  relay.join(room);
  return { heard, say: (payload) => relay.send(room, payload) };
}

test.each(['host', 'guest'])('the two meet without waiting when the %s is there first', async (first) => {
  const world = worldFor();
  world[first].open();
  await world.pass(5);
  world[first === 'host' ? 'guest' : 'host'].open();
  await world.settle();
  expect(world.devices.map(({ view }) => view.path)).toEqual(['relayed', 'relayed']);
  expect(world.guest.series.terms).toEqual(world.host.series.terms);
});

test('once met, both leave the invite’s room and seal it, again after a restart of the relay', async () => {
  const { network } = await worldFor().meet();
  expect([...network.members].map(({ rooms }) => [...rooms])).toEqual([
    [privateRoom(SHARED)],
    [privateRoom(SHARED)],
  ]);
  expect([...network.seals]).toEqual([INVITE]);
  network.setRelay(false);
  network.setRelay(true);
  expect([...network.seals]).toEqual([INVITE]);
});

test('a guest who reloads before the welcome arrives keeps the seat', async () => {
  const world = worldFor();
  for (const device of world.devices) device.open();
  while (!world.host.series.pair) await world.step();
  world.guest.close();
  const third = latecomer(world);
  await world.pass(4);
  world.guest.open();
  await world.pass(1);
  expect([world.guest.view.path, third.view.full]).toEqual(['relayed', true]);
});

test('a third person is told that the match is full, even with both players away', async () => {
  const world = await worldFor().battle();
  for (const device of world.devices) device.close();
  const third = latecomer(world);
  await world.settle();
  expect(third.view).toMatchObject({ full: true, series: { pair: null, terms: null } });
});

test('a listener in the invite’s room hears nothing that names the private room or the key', async () => {
  const world = worldFor();
  const { heard } = await stranger(world);
  await (await world.battle()).shots(4);
  expect(new Set(heard.map((payload) => JSON.parse(payload).type))).toEqual(
    new Set(['waiting', 'knock', 'welcome']),
  );
  const secrets = [SHARED, privateRoom(SHARED), ...world.devices.map(({ series }) => series.keys.secret)];
  expect(secrets.filter((secret) => heard.join().includes(secret))).toEqual([]);
});

test('nobody else can pose as the host', async () => {
  const world = worldFor();
  const { heard, say } = await stranger(world);
  world.guest.open();
  await world.settle();
  const { guest } = JSON.parse(heard[0]);
  const proof = tag(agree(STRANGER, guest), 'welcome');
  world.host.open();
  world.host.close();
  for (const host of [STRANGER.public, world.host.series.keys.public])
    say(formatMessage({ type: 'welcome', host, guest, proof }));
  await world.settle();
  expect(world.guest.series.pair).toBeNull();
  world.host.open();
  await world.settle();
  expect(world.guest.view.path).toBe('relayed');
});

test('a knock with a worthless key takes no seat', async () => {
  const world = worldFor();
  world.host.open();
  (await stranger(world)).say(formatMessage({ type: 'knock', guest: '0'.repeat(64) }));
  await world.settle();
  expect(world.host.series.pair).toBeNull();
});

test('even from inside the private room, nobody can act for a seat or keep it alive', async () => {
  const world = await worldFor().battle();
  const { say } = await stranger(world, privateRoom(SHARED));
  await world.pass(4);
  const recorded = world.network.sent.map(({ payload }) => payload);
  const { payload } = world.network.sent.findLast(({ device }) => device === 'guest');
  const forged = JSON.parse(payload.slice(32));
  forged.serial += 1;
  forged.status.stage.account.quit = { at: 2, seat: 1, absent: false };
  world.guest.close();
  for (let second = 0; second < 3; second++) {
    const text = JSON.stringify(forged);
    [payload.slice(0, 32) + text, sign(STRANGER.secret, 1, text), sign(SHARED, 0, text), ...recorded].forEach(
      say,
    );
    await world.pass(1);
  }
  expect([world.host.game.ending, world.host.view.path]).toEqual([null, null]);
  say(sign(SHARED, 1, JSON.stringify(forged)));
  await world.settle();
  expect(world.host.game.ending, 'the same frame, rightly signed').toEqual({ winner: 0, cause: 'resigned' });
});

test('a different version is named, at the door and in the match', async () => {
  const world = worldFor();
  world.host.open();
  (await stranger(world)).say(JSON.stringify({ v: 0, type: 'hello' }));
  await world.settle();
  expect(world.host.view.mismatch).toBe('older');

  let version = 1;
  world.doctorGuest((frame) => (frame.v = version)).guest.open();
  await world.settle();
  expect(world.host.view.mismatch).toBeNull();
  version = 3;
  await world.pass(9);
  expect(world.host.view).toMatchObject({ mismatch: 'newer', path: null });
});

test('rules changed after the guest has placed make both place again', async () => {
  const world = await worldFor().meet();
  const { host, guest } = world;
  guest.place();
  // The change crosses the guest's word that it is ready.
  host.session.changeRules(PRESETS.seaBattle);
  await Promise.resolve();
  host.place();
  await world.pass(1);
  expect([host.game, guest.series.fleet, guest.series.terms.rules]).toEqual([
    undefined,
    null,
    PRESETS.seaBattle,
  ]);
  guest.place();
  await world.settle();
  expect([host.game.rules, guest.game.rules]).toEqual([PRESETS.seaBattle, PRESETS.seaBattle]);
});

test('a name travels cleaned, and both sides draw the same titles', async () => {
  const world = worldFor();
  changeSettings({ names: [' Ana\u202e  B ', ''] });
  const { host, guest } = await world.battle();
  const seats = ({ runner }) => runner.view.match.seats;
  expect(seats(host).map(({ kind, name }) => [kind, name])).toEqual([
    ['human', 'Ana B'],
    ['remote', 'Ana B'],
  ]);
  expect(seats(guest).map(({ title }) => title)).toEqual(seats(host).map(({ title }) => title));
});
