import { beforeEach, describe, expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/internal.ts';
import { archiveMatch } from '../../../src/store/records/filing.ts';
import { loadMatch, loadRecords, loadTexts } from '../../../src/store/records/reading.ts';
import { newDevice } from '../../support/device.ts';
import { computer, finished, friend, person } from '../../support/records.ts';

let database, texts;
beforeEach(async () => ({ database, texts } = await newDevice()));

const cut = (match, events) => ({ ...match, log: match.log.slice(0, -events) });
const keys = async () => (await loadRecords()).games.map(({ key }) => key);

test('a game is filed once, with its longest log, in whatever order the copies come', async () => {
  const match = finished({ misses: 3 });
  await archiveMatch(cut(match, 2));
  await Promise.all([archiveMatch(match), archiveMatch(cut(match, 1))]);
  const before = new Map(database.values);
  await archiveMatch(cut(match, 2));
  await archiveMatch({ ...match, elapsedMs: 5 });
  expect(database.values).toEqual(before);
  expect(await loadMatch(match.id)).toEqual(match);
  expect((await loadRecords()).games).toMatchObject([{ winner: 0, cause: 'sunk', shots: [17, 3] }]);
});

test.each([
  ['a practice game', () => finished({ practice: true })],
  ['a watched game', () => finished({ seats: [computer('easy'), computer('hard')] })],
  [
    'a solo hunt',
    () =>
      finished({
        rules: { ...PRESETS.classic, turns: 'solo' },
        seats: [person('Ana'), { kind: 'quarry', name: '' }],
      }),
  ],
  ['an undecided game', () => cut(finished(), 3)],
])('%s stays out', async (_, match) => {
  await archiveMatch(match());
  expect(database.values.size).toBe(0);
});

test('an online result that is overruled is corrected, even by a shorter log', async () => {
  const seats = [person('Ana'), friend('Bojan')];
  const claimed = finished({ seats });
  await archiveMatch(claimed);
  await archiveMatch({ ...finished({ seats, winner: 1, resigned: true }), id: claimed.id });
  expect((await loadRecords()).games).toMatchObject([{ winner: 1 }]);
});

test('summaries of version 1 are read as they are, without replaying their games', async () => {
  const match = finished();
  await archiveMatch(match);
  const records = await loadRecords();
  const [key] = await database.keys('summaries.');
  const [{ fingerprint, ...summary }] = JSON.parse(database.values.get(key)).data;
  const released = JSON.stringify({ version: 1, data: [{ ...summary, seal: fingerprint }] });
  database.values.set(key, released);
  expect(await loadRecords()).toEqual(records);
  expect(database.values.get(key)).toBe(released);
});

test.each([
  ['lost', (key) => database.values.delete(key)],
  ['damaged', (key) => database.values.set(key, '{"version":1,"data":[{')],
])('summaries that are %s are derived again from the logs', async (_, spoil) => {
  for (const misses of [1, 2, 3]) await archiveMatch(finished({ misses }));
  const [records, values] = [await loadRecords(), new Map(database.values)];
  (await database.keys('summaries.')).forEach(spoil);
  expect(await loadRecords()).toEqual(records);
  expect(database.values).toEqual(values);
});

test('the cache answers before the stored games have been listed', async () => {
  const match = finished();
  await archiveMatch(match);
  database.keys = () => new Promise(() => {});
  expect(await new Promise((resolve) => void loadRecords(resolve))).toMatchObject({
    games: [{ key: match.id }],
  });
});

test('a summary without a log counts for nothing', async () => {
  const match = finished();
  await archiveMatch(match);
  database.values.delete(`game.${match.id}`);
  expect(await keys()).toEqual([]);
});

describe('a damaged entry', () => {
  test('is skipped, counted and kept', async () => {
    const match = finished();
    await archiveMatch(match);
    database.values.set('game.torn', '{"vers').set('game.odd', 7).set('game.later', '{"version":2,"data":0}');
    expect(await loadRecords()).toMatchObject({ games: [{ key: match.id }], damaged: 3, trouble: null });
    expect((await loadTexts()).unreadable).toEqual(['{"version":2,"data":0}', '7', '{"vers']);
  });

  test('is found out behind a sound summary, and set aside when a good copy comes', async () => {
    const match = finished();
    await archiveMatch(match);
    const spoilt = database.values.get(`game.${match.id}`).replace('1rh', '0rh');
    database.values.set(`game.${match.id}`, spoilt);
    expect(await loadTexts()).toEqual({ games: new Map(), unreadable: [spoilt] });
    expect(await loadMatch(match.id)).toBeNull();
    expect(await loadRecords()).toMatchObject({ games: [], damaged: 1 });

    await archiveMatch(match);
    expect(await loadMatch(match.id)).toEqual(match);
    expect((await loadTexts()).unreadable).toEqual([spoilt]);
  });
});

test.each([
  ['writes', 'full'],
  ['all', 'blocked'],
])(
  'where the database refuses %s, a game is kept in storage, still shown, and filed once it can be',
  async (refuses, trouble) => {
    const match = finished();
    database.refuses = refuses;
    await archiveMatch(match);
    expect([...texts.keys()]).toEqual([`battleship.unfiled.${match.id}`]);
    expect(await loadRecords()).toMatchObject({ games: [{ key: match.id }], trouble });
    expect(await loadMatch(match.id)).toEqual(match);

    database.refuses = null;
    expect(await loadRecords()).toMatchObject({ games: [{ key: match.id }], trouble: null });
    expect([database.values.has(`game.${match.id}`), texts.size]).toEqual([true, 0]);
  },
);
