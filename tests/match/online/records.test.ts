import { expect, test } from 'vitest';
import { loadMatch, loadRecords } from '../../../src/store/records/reading.ts';
import { worldFor } from './world.ts';

test('each end of an online game files it once, under an id of its own', async () => {
  const world = await worldFor({ paired: true }).battle();
  await world.shots(72);
  const [hosts, guests] = world.devices.map(({ runner }) => runner.view.match);
  for (const device of world.devices) device.reload();
  await world.pass(2);

  const { games } = await loadRecords();
  const { winner } = world.host.game.ending;
  expect(hosts.id).not.toBe(guests.id);
  expect(games).toHaveLength(2);
  expect(games).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ key: `${hosts.id}.0`, sides: ['human', 'remote'], winner, cause: 'sunk' }),
      expect.objectContaining({ key: `${guests.id}.1`, sides: ['remote', 'human'], winner, cause: 'sunk' }),
    ]),
  );
  for (const { key } of games) expect((await loadMatch(key)).log).toEqual(world.host.game.log);
});

test('a rematch is a second record at each end', async () => {
  const world = await worldFor({ paired: true }).battle();
  world.guest.resign();
  await world.settle();
  for (const { session } of world.devices) session.offerRematch();
  await world.settle();
  for (const device of world.devices) device.place();
  await world.settle();
  world.host.resign();
  await world.settle();
  const hosted = (await loadRecords()).games.filter(({ sides }) => sides[0] === 'human');
  expect(hosted.map(({ winner }) => winner)).toEqual([0, 1]);
  expect((await loadRecords()).games).toHaveLength(4);
});
