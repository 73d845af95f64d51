/** What later releases will do to the saved formats, done here to show that nothing is lost by it. */
import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { FORMATS } from '../../src/app/formats.ts';
import { exportBackup } from '../../src/store/backup/export.ts';
import { importBackup } from '../../src/store/backup/import.ts';
import { decode, defineFormat, withDefaults } from '../../src/store/format.ts';
import { useNotices } from '../../src/store/notices.ts';
import { persisted } from '../../src/store/persisted.ts';
import { loadRecords } from '../../src/store/records/reading.ts';
import {
  changeSettings,
  DEFAULT_SETTINGS,
  getSettings,
  settingsFormat,
} from '../../src/store/saved/settings.ts';
import { newDevice } from '../support/device.ts';
import { fixture } from '../support/hunts.ts';

// A fifth turn rule, put first so that any format which counted on their order would break.
vi.mock('../../src/engine/rules.ts', async (original) => {
  const rules = await original();
  return { ...rules, TURN_RULES: ['relay', ...rules.TURN_RULES] };
});

let device;
beforeEach(async () => void (device = await newDevice()));

const exported = async (formats) => new Blob((await exportBackup(formats)).files);

describe('a new setting', () => {
  const released = fixture('storage/settings.v1.json');

  test('takes its default, and every released one keeps its value', () => {
    const defaults = { ...DEFAULT_SETTINGS, fog: true };
    const schema = withDefaults(
      v.intersect([settingsFormat.schema, v.object({ fog: v.boolean() })]),
      defaults,
    );
    expect(decode({ schema }, released).value).toEqual({ ...defaults, ...JSON.parse(released).data });
  });

  test.each(Object.keys(DEFAULT_SETTINGS))('could have been %s', (setting) => {
    const { [setting]: _, ...others } = JSON.parse(released).data;
    device.texts.set('battleship.settings', JSON.stringify({ version: 1, data: others }));
    expect(getSettings()).toEqual({ ...DEFAULT_SETTINGS, ...others });
    expect(useNotices.getState().showing).toEqual([]);
  });
});

test('a new turn rule can be saved, and a released backup still opens whole', async () => {
  const backup = fixture('backup/backup-1.json');
  const { saved, games } = JSON.parse(backup);
  expect((await importBackup(FORMATS, new Blob([backup]))).value).toMatchObject({ newGames: games.length });
  const again = JSON.parse(await (await exported(FORMATS)).text());
  expect(Object.keys(again.saved)).toEqual(Object.keys(saved));
  expect(again).toMatchObject({
    saved: { settings: saved.settings, 'match.computer': saved['match.computer'] },
    games,
  });
  const turns = (await loadRecords()).games.map(({ ruleSet }) => ruleSet.split(' ').at(-1));
  expect(turns.toSorted((a, b) => a.localeCompare(b))).toEqual(
    games.map(({ data }) => data.rules.turns).toSorted((a, b) => a.localeCompare(b)),
  );

  changeSettings({ rules: { ...DEFAULT_SETTINGS.rules, turns: 'relay' } });
  expect(persisted(settingsFormat).getState().rules.turns).toBe('relay');
});

describe('a new format', () => {
  const first = defineFormat({ name: 'medals', empty: null, schema: v.number() });
  const third = defineFormat({
    name: 'medals',
    empty: null,
    schema: v.object({ gold: v.number(), silver: v.number() }),
    migrations: [(count) => ({ gold: v.parse(v.number(), count) }), (medals) => ({ ...medals, silver: 0 })],
  });

  test('opens from every earlier version, and is written in the latest', () => {
    for (const text of ['{"version":1,"data":4}', '{"version":2,"data":{"gold":4}}']) {
      device.texts.set('battleship.medals', text);
      expect(persisted(third).getState()).toEqual({ gold: 4, silver: 0 });
    }
    persisted(third).set({ gold: 4, silver: 1 });
    expect(device.texts.get('battleship.medals')).toBe('{"version":3,"data":{"gold":4,"silver":1}}');
  });

  test.each([
    ['{"version":4,"data":4}', 'newer'],
    ['{"version":0,"data":4}', 'damaged'],
    ['{"version":1.5,"data":4}', 'damaged'],
    ['{"version":1,"data":"four"}', 'damaged'],
  ])('refuses %s as %s', (text, error) => {
    expect(decode(third, text)).toEqual({ ok: false, error });
  });

  test('travels in backups with no further work, and is migrated on arrival', async () => {
    persisted(first).set(4);
    const file = await exported([...FORMATS, first]);
    await newDevice();
    await importBackup([...FORMATS, third], file);
    expect(persisted(third).getState()).toEqual({ gold: 4, silver: 0 });
  });

  test('cannot be left out of the registry', () => {
    const defined = readdirSync('src', { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(/= defineFormat\b/g) ?? []);
    expect(FORMATS).toHaveLength(defined.length);
    expect(new Set(FORMATS.map(({ name }) => name)).size).toBe(FORMATS.length);
  });
});
