import { beforeEach, describe, expect, test } from 'vitest';
import { newWorksheet, PRESETS, withLoss } from '../../../src/engine/internal.ts';
import { FORMATS } from '../../../src/app/formats.ts';
import { exportBackup } from '../../../src/store/backup/export.ts';
import { importBackup } from '../../../src/store/backup/import.ts';
import { savedMatch } from '../../../src/store/saved/matches.ts';
import { archiveMatch } from '../../../src/store/records/filing.ts';
import { loadMatch, loadRecords } from '../../../src/store/records/reading.ts';
import { changeSettings, getSettings } from '../../../src/store/saved/settings.ts';
import { writeText } from '../../../src/store/storage.ts';
import { gameOf } from '../../../src/match/match.ts';
import { persisted } from '../../../src/store/persisted.ts';
import { tableFormat } from '../../../src/store/saved/table.ts';
import { savedBest, tilesGameFormat } from '../../../src/side-games/2048/saved.ts';
import { playGame } from '../../support/arbitraries.ts';
import { newDevice } from '../../support/device.ts';
import { fixture } from '../../support/hunts.ts';
import { computer, finished, person, savedAt } from '../../support/records.ts';

let device;
beforeEach(async () => void (device = await newDevice()));

const SLOT = savedMatch('computer');
const keys = async () => (await loadRecords()).games.map(({ key }) => key);
const exported = async () => new Blob((await exportBackup(FORMATS)).files);

/** Exports what is here, and moves to an empty profile. */
async function moveHouse() {
  const file = await exported();
  device = await newDevice();
  return file;
}

test('a backup carries weapons and islands, in results, games in progress, settings and the table helper', async () => {
  const rules = { ...PRESETS.archipelago, weapons: true };
  const { game, secrets } = playGame(rules, 1);
  const match = { ...finished(), rules, log: game.log };
  const underway = {
    ...savedAt(finished(), 6),
    secrets,
    match: { ...match, id: 'other', log: game.log.slice(0, 60) },
  };
  const table = { sheet: withLoss(newWorksheet(rules)), seed: 1 };
  await archiveMatch(match);
  SLOT.set(underway);
  changeSettings({ rules });
  persisted(tableFormat).set(table);

  expect((await importBackup(FORMATS, await moveHouse())).ok).toBe(true);
  const [{ ruleSet, shots }] = (await loadRecords()).games;
  expect(ruleSet).toBe('10 54332 touching again weapons random');
  expect(shots[0]).toBe(game.moves.filter(({ seat, weapon }) => seat === 0 && weapon !== 'sonar').length);
  expect([SLOT.getState(), getSettings().rules, persisted(tableFormat).getState()]).toEqual([
    underway,
    rules,
    table,
  ]);
});

test('a backup restores everything, and importing it again changes nothing', async () => {
  await archiveMatch(finished({ seats: [person('Ștefan 🚢'), computer('hard')] }));
  changeSettings({ theme: 'night' });
  SLOT.set(savedAt(finished(), 6));
  savedMatch('daily.2026-01-01').set(savedAt(finished(), 6));
  writeText('kept.settings.17', '{"torn');
  device.database.values.set('game.torn', '{"vers');
  const file = await moveHouse();

  expect(await importBackup(FORMATS, file)).toEqual({
    ok: true,
    value: { newGames: 1, knownGames: 0, items: 4, conflicts: 0, skipped: [] },
  });
  expect(await (await exported()).text()).toBe(await file.text());
  expect(await file.text()).toMatch(/^[\n -~]+$/);
  expect(getSettings().theme).toBe('night');

  const before = device.snapshot();
  expect(await importBackup(FORMATS, file)).toEqual({
    ok: true,
    value: { newGames: 0, knownGames: 1, items: 0, conflicts: 0, skipped: [] },
  });
  expect(device.snapshot()).toEqual(before);
});

test('tab claims and online seats stay on the device', async () => {
  for (const name of ['tab.computer', 'online.abc.0', 'match.online.abc.0', 'kept.online.abc.0.17']) {
    writeText(name, '{"version":1,"data":"private"}');
  }
  expect(JSON.parse(await (await exported()).text())).toMatchObject({ saved: {}, kept: {} });
  expect(await (await exported()).text()).not.toContain('private');
});

test('a damaged save travels as kept text, so that the backup can still be imported', async () => {
  writeText('match.local', '{"version":1,"da');
  expect((await importBackup(FORMATS, await moveHouse())).ok).toBe(true);
  expect([...device.texts]).toEqual([[expect.stringMatching(/kept\.match\.local\./), '{"version":1,"da']]);
});

test('games are joined, and of two copies the longer log stays', async () => {
  const [one, two, theirs, ours] = [finished(), finished(), finished(), finished()];
  const short = (match) => ({ ...match, log: match.log.slice(0, -2) });
  for (const match of [one, short(two), theirs]) await archiveMatch(match);
  const file = await moveHouse();
  for (const match of [short(one), two, ours]) await archiveMatch(match);

  expect((await importBackup(FORMATS, file)).value).toMatchObject({ newGames: 1, knownGames: 2 });
  expect(await keys()).toEqual([one.id, two.id, theirs.id, ours.id]);
  expect([await loadMatch(one.id), await loadMatch(two.id)]).toEqual([one, two]);
});

test('settings changed here stay, and scores take the best', async () => {
  changeSettings({ theme: 'night', level: 'admiral' });
  savedBest.set(900);
  const file = await moveHouse();
  changeSettings({ theme: 'day' });
  savedBest.set(40);
  await importBackup(FORMATS, file);
  expect(getSettings()).toMatchObject({ theme: 'day', level: 'admiral' });
  expect(savedBest.getState()).toBe(900);
});

describe('a game in progress in the backup', () => {
  const match = finished({ rules: PRESETS.classic });
  let file;
  beforeEach(async () => {
    SLOT.set(savedAt(match, 6));
    file = await moveHouse();
  });

  test('never replaces another in progress here, and is named as skipped', async () => {
    const ours = savedAt(finished(), 4);
    SLOT.set(ours);
    expect((await importBackup(FORMATS, file)).value.skipped).toEqual(['match.computer']);
    expect(SLOT.getState()).toEqual(ours);
  });

  test.each([
    [4, 6],
    [8, 8],
  ])('meets its own copy at %i events, and the further one stays', async (here, kept) => {
    SLOT.set(savedAt(match, here));
    expect((await importBackup(FORMATS, file)).value.skipped).toEqual([]);
    expect(SLOT.getState()).toEqual(savedAt(match, kept));
  });

  test('takes the slot of a finished game, and from any tab that shows it', async () => {
    SLOT.set(savedAt(finished()));
    writeText('tab.computer', 'another');
    await importBackup(FORMATS, file);
    expect(SLOT.getState().match.id).toBe(match.id);
    expect(device.texts.get('battleship.tab.computer')).not.toBe('another');
  });

  test('is not reopened once it has been finished here', async () => {
    await archiveMatch(match);
    expect((await importBackup(FORMATS, file)).ok).toBe(true);
    expect(SLOT.getState()).toBeNull();
  });
});

describe('a game that was carried to another device and won there', () => {
  const won = finished();
  /** The same game, played on from its sixth event and then resigned. */
  const lost = { ...finished({ misses: 30, winner: 1 }), id: won.id };

  test.each([
    ['still shows it', savedAt(won), 'sunk'],
    ['has begun another', savedAt(finished(), 2), undefined],
  ])('closes the stale copy here, when that device %s', async (_, there, cause) => {
    await archiveMatch(won);
    SLOT.set(there);
    const file = await moveHouse();
    SLOT.set(savedAt(lost, 8));
    await importBackup(FORMATS, file);
    expect(SLOT.getState()).toEqual(there);
    expect(gameOf(SLOT.getState().match).ending?.cause).toBe(cause);
  });

  test('closes the stale copy even where the file holds only the result', async () => {
    await archiveMatch(won);
    const file = await moveHouse();
    SLOT.set(savedAt(won, 6));
    await importBackup(FORMATS, file);
    expect(SLOT.getState()).toBeNull();
  });

  test('keeps its result against a longer log that took another course, and says so', async () => {
    expect(lost.log.length).toBeGreaterThan(won.log.length);
    await archiveMatch(lost);
    const file = await moveHouse();
    await archiveMatch(won);
    expect((await importBackup(FORMATS, file)).value).toMatchObject({ conflicts: 1, knownGames: 0 });
    await archiveMatch(lost);
    expect(await loadMatch(won.id)).toEqual(won);
  });
});

describe('a sheet or a side game in the backup', () => {
  const sheet = (seed, count) => {
    const { data } = JSON.parse(fixture('table-v1.json'));
    return { seed, sheet: { ...data.sheet, entries: data.sheet.entries.slice(0, count) } };
  };
  const tiles = (seed, count) => {
    const { data } = JSON.parse(fixture('wardroom/tiles.game-v1.json'));
    return seed === null ? { ...data, moves: data.moves.slice(0, count) } : { ...data, seed, moves: [] };
  };

  test.each([
    ['a sheet that has moved on', tableFormat, sheet(1, 2), sheet(1, 4), 'brought'],
    ['a sheet that is behind', tableFormat, sheet(1, 4), sheet(1, 2), 'here'],
    ['a sheet where there is a blank one', tableFormat, sheet(2, 0), sheet(1, 2), 'brought'],
    ['another sheet', tableFormat, sheet(2, 1), sheet(1, 2), 'skipped'],
    ['a 2048 game that has moved on', tilesGameFormat, tiles(null, 1), tiles(null, 3), 'brought'],
    ['another 2048 game', tilesGameFormat, tiles(7), tiles(null, 3), 'skipped'],
  ])('%s', async (_, format, here, brought, outcome) => {
    persisted(format).set(brought);
    const file = await moveHouse();
    persisted(format).set(here);
    const { skipped } = (await importBackup(FORMATS, file)).value;
    expect(persisted(format).getState()).toEqual(outcome === 'brought' ? brought : here);
    expect(skipped).toEqual(outcome === 'skipped' ? [format.name] : []);
  });
});

describe('nothing is changed', () => {
  let file, before;
  beforeEach(async () => {
    for (const misses of [0, 1]) await archiveMatch(finished({ misses }));
    changeSettings({ level: 'hard' });
    SLOT.set(savedAt(finished(), 6));
    savedBest.set(900);
    file = await moveHouse();
    changeSettings({ theme: 'day' });
    before = device.snapshot();
  });

  async function expectRefused(code, watch) {
    expect(await importBackup(FORMATS, file, watch)).toEqual({ ok: false, error: { code } });
    expect(device.snapshot()).toEqual(before);
    expect([SLOT.getState(), savedBest.getState(), getSettings().level]).toEqual([null, 0, 'normal']);
  }

  test.each(['writes', 'all'])('when the database refuses %s', async (refuses) => {
    device.database.refuses = refuses;
    await expectRefused('storage');
  });

  test('when storage fills at the last item', async () => {
    const { set } = device.platform.storage;
    device.platform.storage.set = (key, text) => {
      if (key.endsWith(savedBest.name)) throw new Error('Full');
      set(key, text);
    };
    await expectRefused('storage');
  });

  test.each([1, 2])('when the import is cancelled after game %i', async (last) => {
    const controller = new AbortController();
    const onProgress = (done) => done === last && controller.abort();
    await expectRefused('cancelled', { signal: controller.signal, onProgress });
  });
});

test('a history too long for one file is split into files that each fit', async () => {
  for (let games = 0; games < 7; games++) await archiveMatch(finished());
  const [all, { files }] = [await keys(), await exportBackup(FORMATS, 2500)];
  expect(files.length).toBeGreaterThan(2);
  await newDevice();
  for (const text of files) {
    expect(text.length).toBeLessThanOrEqual(2500);
    await importBackup(FORMATS, new Blob([text]));
  }
  expect(await keys()).toEqual(all);
});

test('with the database blocked, the games of this visit can still be exported', async () => {
  device.database.refuses = 'all';
  await archiveMatch(finished());
  expect(await exportBackup(FORMATS)).toMatchObject({ games: 1, complete: false });
});
