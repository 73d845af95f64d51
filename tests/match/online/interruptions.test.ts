import { describe, expect, test, vi } from 'vitest';
import { worldFor } from './world.ts';

const battle = (options = {}) => worldFor({ paired: true, ...options }).battle();
const paths = ({ devices }) => devices.map(({ view }) => view.path);

const connected = ({ network }) => [...network.members].map(({ device }) => device);

function expectBothEnd({ host, guest }, ending) {
  expect(guest.game.log).toEqual(host.game.log);
  expect([host.game.ending, host.game.due]).toEqual([ending, null]);
}

test('a reload between a shot and its report keeps the seat and applies the shot once', async () => {
  const world = await battle();
  const { host, guest, network } = world;
  network.weather.drop = 1;
  host.runner.fire([7]);
  await world.settle();
  host.reload();
  network.weather.drop = 0;
  await world.settle();
  expect(host.game.shots.map(({ seat, square }) => [seat, square])).toEqual([[0, 7]]);
  expect([guest.game.log, guest.runner.view.armed]).toEqual([host.game.log, true]);
});

test('a silent friend is shown as missing within ten seconds, and a quiet one never', async () => {
  const world = await battle();
  for (let second = 0; second < 30; second++) {
    await world.pass(1);
    expect(paths(world)).toEqual(['relayed', 'relayed']);
  }
  world.network.weather.drop = 1;
  await world.pass(9);
  expect(paths(world)).toEqual([null, null]);
});

test('the loss of the relay is shown at once', async () => {
  const world = await battle();
  world.network.setRelay(false);
  await world.settle();
  expect(paths(world)).toEqual([null, null]);
});

test('a background tab whose timers never run still answers', async () => {
  const world = await battle();
  vi.spyOn(world.guest.session, 'tick').mockImplementation(() => {});
  for (let second = 0; second < 30; second++) {
    await world.pass(1);
    expect(world.host.view.path).toBe('relayed');
  }
});

test('play goes on after a reload with the clock put back', async () => {
  const world = await battle();
  vi.setSystemTime(Date.now() - 3_600_000);
  world.guest.reload();
  await world.pass(4);
  await world.shots(2);
  expect(world.host.game.shots).toHaveLength(2);
});

test('a member put out of its room joins again', async () => {
  const world = await battle();
  for (const member of world.network.members) member.rooms.clear();
  await world.shots(1);
  await world.pass(6);
  expect(world.host.game.shots).toHaveLength(1);
});

describe('claiming the win', () => {
  test('is offered after two minutes, and withdrawn when the friend returns', async () => {
    const world = await battle();
    const { host, guest } = world;
    guest.close();
    await world.pass(119);
    host.session.claim();
    expect([host.view.mayClaim, host.game.ending]).toEqual([false, null]);
    await world.pass(1);
    expect(host.view.mayClaim).toBe(true);
    guest.open();
    await world.settle();
    expect(host.view.mayClaim).toBe(false);
  });

  test('is not offered for time spent offline or asleep', async () => {
    const world = await battle();
    const { host, guest, network } = world;
    guest.close();
    network.setOffline('host', true);
    await world.pass(130);
    network.setOffline('host', false);
    vi.setSystemTime(Date.now() + 600_000);
    await world.pass(5);
    expect(host.view.mayClaim).toBe(false);
  });

  test('overrules the moves that the absent player made meanwhile', async () => {
    const world = await battle();
    const { host, guest, network } = world;
    network.setOffline('host', true);
    host.fire();
    await world.pass(130);
    guest.session.claim();
    network.setOffline('host', false);
    await world.settle();
    expectBothEnd(world, { winner: 1, cause: 'absent' });
    expect(host.game.log.map(({ type }) => type)).toEqual(['commit', 'commit', 'resign', 'reveal', 'reveal']);
  });

  test.each([0, 1, 2, 3, 4, 5])(
    'ends alike on both sides when made %i steps into a return',
    async (steps) => {
      const world = await battle();
      const { host, guest } = world;
      host.close();
      await world.pass(121);
      host.open();
      for (let step = 0; step < steps; step++) await world.step();
      host.fire();
      guest.session.claim();
      await world.pass(2);
      expect(guest.game.log).toEqual(host.game.log);
      expect(host.view.faulty).toBe(false);
    },
  );

  test.each([
    [0, 1],
    [1, 0],
  ])('by seat %i stands against a later claim by a released browser that was away', async (present, away) => {
    const world = await battle();
    world.network.kept = null;
    const [first, second] = [world.devices[present], world.devices[away]];
    second.close();
    await world.pass(121);
    first.session.claim();
    await world.settle();
    first.close();
    second.open();
    await world.pass(121);
    second.runner.append([{ type: 'resign', seat: present, absent: true }]);
    expect(second.game.ending.winner).toBe(away);
    first.open();
    await world.pass(1);
    expectBothEnd(world, { winner: present, cause: 'absent' });
  });

  test('after a split that was nobody’s doing gives way to the other’s resignation', async () => {
    const world = await battle();
    const { host, guest, network } = world;
    network.weather.drop = 1;
    host.fire();
    await world.pass(130);
    guest.session.claim();
    network.weather.drop = 0;
    await world.pass(4);
    expect([host.game.ending, host.view.faulty]).toEqual([null, true]);
    host.resign();
    await world.pass(4);
    expectBothEnd(world, { winner: 1, cause: expect.any(String) });
  });
});

describe('resigning', () => {
  test('wins where it crosses a shot', async () => {
    const world = await battle();
    world.host.fire();
    world.guest.resign();
    await world.settle();
    expectBothEnd(world, { winner: 0, cause: 'resigned' });
    expect(world.host.game.log.some(({ type }) => type === 'fire')).toBe(false);
  });

  test('on both sides at once has one loser', async () => {
    const world = await battle();
    for (const device of world.devices) device.resign();
    await world.settle();
    expectBothEnd(world, { winner: 1, cause: 'resigned' });
  });

  test('by leaving tells the friend, reveals both fleets and hangs up', async () => {
    const world = await battle();
    world.guest.session.leave();
    world.guest.seat.setShown(false);
    await world.pass(5);
    expect(world.host.game).toMatchObject({ ending: { winner: 0, cause: 'resigned' }, due: null });
    expect(world.host.series.friend.left).toBe(true);
    expect([world.guest.game.due, connected(world)]).toEqual([null, ['host']]);
  });

  test('by leaving while the friend is away reaches them through a released relay too', async () => {
    const world = await battle();
    world.network.kept = null;
    world.host.close();
    await world.pass(10);
    world.guest.session.leave();
    world.guest.seat.setShown(false);
    await world.pass(300);
    world.host.open();
    await world.pass(5);
    expect(world.host.game).toMatchObject({ ending: { winner: 0, cause: 'resigned' }, due: null });
    expect(world.host.series.friend.left).toBe(true);
    expect(connected(world)).toEqual(['host']);
  });
});

test('a seat whose screen goes stays connected, until half an hour after the game’s end and the friend’s going', async () => {
  const world = await battle();
  const { host, guest } = world;
  const later = async (minutes) => {
    await world.pass(1);
    vi.setSystemTime(Date.now() + minutes * 60_000);
    await world.pass(5);
    return connected(world).includes('guest');
  };
  guest.seat.setShown(false);
  expect(await later(60)).toBe(true);
  host.resign();
  expect(await later(60)).toBe(true);
  host.close();
  expect([await later(29), await later(2)]).toEqual([true, false]);
});

test('a rematch needs both, keeps the score, changes the opener and commits afresh', async () => {
  const world = await battle();
  const { host, guest } = world;
  const [fleet, [commitment]] = [host.series.fleet.secret.fleet, host.game.commitments];
  host.resign();
  host.session.offerRematch();
  await world.pass(4);
  expect([guest.view.friendWantsRematch, host.series.round]).toEqual([true, 0]);
  guest.session.offerRematch();
  await world.settle();
  host.place(fleet);
  guest.place();
  await world.settle();
  for (const { runner } of world.devices)
    expect(runner.view.match).toMatchObject({ wins: [0, 1], opener: 1 });
  expect(host.game.commitments[0]).not.toBe(commitment);
});

test('a reaction is shown for a few seconds', async () => {
  const world = await battle();
  world.guest.session.react('luck');
  await world.settle();
  expect(world.host.view.friendsReaction.kind).toBe('luck');
  await world.pass(5);
  expect([world.host.view.friendsReaction, world.guest.view.ownReaction]).toEqual([null, null]);
});

describe('the direct path', () => {
  test('spares the relay, and outlives it', async () => {
    const world = await battle({ direct: true });
    await world.pass(1);
    const before = world.network.sent.length;
    await world.shots(2);
    await world.pass(10);
    expect(world.network.sent.slice(before).filter(({ path }) => path === 'relay')).toEqual([]);
    world.network.setRelay(false);
    await world.shots(2);
    expect([world.host.game.shots.length, paths(world)]).toEqual([4, ['direct', 'direct']]);
  });

  test.each([true, false])(
    'gives way to the relay unnoticed, and comes back (firing: %s)',
    async (firing) => {
      const world = await battle({ direct: true });
      world.network.directUp = false;
      await world.shots(Number(firing));
      await world.pass(2);
      expect(world.host.game.shots).toHaveLength(Number(firing));
      for (let second = 0; second < 12; second++) {
        await world.pass(1);
        expect(paths(world)).not.toContain(null);
      }
      expect(paths(world)).toEqual(['relayed', 'relayed']);
      world.network.directUp = true;
      await world.pass(25);
      expect(paths(world)).toEqual(['direct', 'direct']);
    },
  );

  test.each(['host', 'guest'])('is made again at once when the %s reloads', async (who) => {
    const world = await battle({ direct: true });
    await world.pass(1);
    world[who].reload();
    await world.settle();
    expect(paths(world)).toEqual(['direct', 'direct']);
  });
});

test('a site that seems to have no relay in mid-battle counts as unreachable', async () => {
  const world = await battle();
  for (const { listener } of world.network.members) listener.changed('missing');
  await world.settle();
  expect(world.host.view.relay).toBe('unreachable');
});
