import { beforeEach, expect, it, vi } from 'vitest';
import { PRESETS } from '../../../src/engine/internal.ts';
import { gameOf } from '../../../src/match/match.ts';
import { archiveMatch } from '../../../src/store/records/filing.ts';
import { loadPersonalBest } from '../../../src/store/records/personal-best.ts';
import { fakePlatform } from '../../support/platform.ts';
import { computer, fakeDatabase, finished, person } from '../../support/records.ts';

let database;
beforeEach(() => {
  database = fakeDatabase();
  fakePlatform({ database: async () => database });
});

const bestOf = (match) => loadPersonalBest(match, gameOf(match));

it('knows a first win and a quicker one, before and after the game is filed', async () => {
  const first = finished({ misses: 6 });
  await archiveMatch(finished({ winner: 1 }));
  await archiveMatch(first);
  expect(await bestOf(first)).toEqual({ kind: 'first' });
  const quicker = finished({ misses: 2 });
  expect(await bestOf(quicker)).toEqual({ kind: 'quickest', previous: 20 });
  await archiveMatch(quicker);
  expect(await bestOf(quicker)).toEqual({ kind: 'quickest', previous: 20 });
});

it('is not a tie, a practice game, a resignation or the computer’s win', async () => {
  await archiveMatch(finished({ misses: 2 }));
  for (const other of [{ misses: 2 }, { practice: true }, { resigned: true }, { winner: 1 }])
    expect(await bestOf(finished(other))).toBeNull();
});

it('compares only one player’s games under one set of rules', async () => {
  await archiveMatch(finished({ rules: PRESETS.classic }));
  await archiveMatch(finished({ seats: [person('Ben'), computer('easy')] }));
  await archiveMatch(finished({ misses: 9, seats: [person('ANA'), computer('hard')] }));
  expect(await bestOf(finished({ misses: 5 }))).toEqual({ kind: 'quickest', previous: 23 });
});

it('claims nothing when the records cannot be read', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  database.refuses = 'all';
  expect(await bestOf(finished())).toBeNull();
});
