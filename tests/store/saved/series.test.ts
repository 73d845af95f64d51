import { expect, test, vi } from 'vitest';
import {
  MAX_SERIES,
  newInvite,
  openSeries,
  seatFor,
  seriesAt,
  unfinishedBattles,
} from '../../../src/store/saved/series.ts';
import { writeText } from '../../../src/store/storage.ts';
import { INVITE, worldFor } from '../../match/online/world.ts';

test('other invites never push out a battle under way, and their number is bounded', async () => {
  const world = await worldFor({ paired: true }).battle();
  for (const device of world.devices) device.close();
  for (let count = 0; count < MAX_SERIES + 3; count++) {
    vi.advanceTimersByTime(1000);
    seriesAt({ invite: count.toString(16).repeat(32), seat: 1 });
  }
  expect([...world.storage.keys()].filter((key) => key.includes('.series.'))).toHaveLength(MAX_SERIES);
  expect(unfinishedBattles()).toHaveLength(2);
  expect(openSeries()[0].invite).toBe(INVITE);
});

test('an unused invite is offered again the same day, and not the next', () => {
  worldFor().storage.clear();
  const { invite } = newInvite();
  expect(openSeries()).toMatchObject([{ invite }]);
  vi.advanceTimersByTime(24 * 3_600_000);
  expect(openSeries()).toEqual([]);
});

test('an address opens in the seat that this browser holds', () => {
  const { storage, guest } = worldFor({ paired: true, seed: 5 });
  const { invite } = newInvite();
  expect([true, false].map((hosting) => seatFor({ invite, hosting }))).toEqual([0, 'ask']);
  expect(seatFor({ invite: INVITE, hosting: false })).toBe(1);
  storage.delete(`battleship.series.${guest.slot}`);
  expect(seatFor({ invite: INVITE, hosting: false })).toBe(0);
  storage.clear();
  expect(seatFor({ invite, hosting: true })).toBe(1);
});

test('a tab that has lost the seat to another sends nothing that it could not save', async () => {
  const world = await worldFor({ paired: true }).meet();
  writeText(`tab.${world.guest.slot}`, 'another tab');
  world.guest.place();
  await world.pass(1);
  expect(world.host.view.friendPlaced).toBe(false);
});
