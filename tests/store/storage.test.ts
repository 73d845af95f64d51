import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { formatShip, gamesRemembered, PRESETS } from '../../src/engine/internal.ts';
import { gameOf } from '../../src/match/match.ts';
import { decode, encode } from '../../src/store/format.ts';
import { dismiss, useNotices } from '../../src/store/notices.ts';
import { persisted } from '../../src/store/persisted.ts';
import { createDraftStore, draftFormat } from '../../src/store/saved/drafts.ts';
import { matchFormat } from '../../src/store/saved/matches.ts';
import { memoriesFormat, memoryOf } from '../../src/store/saved/memories.ts';
import {
  changeModeRules,
  changeSettings,
  getSettings,
  rulesFor,
  customRulesFormat,
  DEFAULT_SETTINGS,
  settingsFormat,
} from '../../src/store/saved/settings.ts';
import { fakePlatform } from '../support/platform.ts';

const sample = (name) =>
  readFileSync(new URL(`../fixtures/storage/${name}.v1.json`, import.meta.url), 'utf8');
const FORMATS = {
  match: matchFormat,
  draft: draftFormat,
  settings: settingsFormat,
  admiral: memoriesFormat,
  'custom-rules': customRulesFormat,
};
const storeOf = (name) => persisted(FORMATS[name], { match: 'computer', draft: 'computer.0' }[name]);
const notices = () => useNotices.getState().showing;

/** The path to every value within some JSON. */
const pathsIn = (json) =>
  Object.entries(json instanceof Object ? json : {}).flatMap(([key, value]) => [
    [key],
    ...pathsIn(value).map((path) => [key, ...path]),
  ]);

let world;
beforeEach(() => {
  world = fakePlatform();
});

describe('what version 1 stored', () => {
  it('opens whole', () => {
    for (const name of Object.keys(FORMATS)) {
      world.texts.set(`battleship.${storeOf(name).name}`, sample(name));
      expect(storeOf(name).getState()).toMatchObject(JSON.parse(sample(name)).data);
    }
    expect(gameOf(storeOf('match').getState().match).charts[1].sunk).toHaveLength(1);
    const { draft } = createDraftStore('computer', 0, PRESETS.standard).getState();
    expect(formatShip(draft[0].squares, 10)).toBe('B2,F2');
    expect(gamesRemembered(memoryOf('Ana'))).toBe(1);
    expect(notices()).toEqual([]);
  });

  it.each(Object.keys(FORMATS))('is refused wherever a %s is cut short', (name) => {
    const text = sample(name).trim();
    for (let length = 0; length < text.length; length += 3)
      expect(decode(FORMATS[name], text.slice(0, length))).toEqual({ ok: false, error: 'damaged' });
  });

  it.each(Object.keys(FORMATS))('is refused when any one value of a %s has the wrong type', (name) => {
    const paths = pathsIn(JSON.parse(sample(name)));
    fc.assert(
      fc.property(fc.constantFrom(...paths), (path) => {
        const json = JSON.parse(sample(name));
        const holder = path.slice(0, -1).reduce((value, key) => value[key], json);
        holder[path.at(-1)] = typeof holder[path.at(-1)] === 'number' ? 'text' : 0.5;
        expect(decode(FORMATS[name], JSON.stringify(json))).toEqual({ ok: false, error: 'damaged' });
      }),
      { numRuns: 150 },
    );
  });

  it.each(Object.keys(FORMATS))('is written back as it was read, for a %s', (name) => {
    const { value } = decode(FORMATS[name], sample(name));
    expect(decode(FORMATS[name], encode(FORMATS[name], value))).toEqual({ ok: true, value });
  });

  it('refuses a match whose fleet no longer agrees with its log', () => {
    const saved = JSON.parse(sample('match'));
    saved.data.secrets.reverse();
    expect(decode(FORMATS.match, JSON.stringify(saved))).toEqual({ ok: false, error: 'damaged' });
  });
});

describe('text that cannot be read', () => {
  it.each([
    ['damaged', sample('match').slice(0, 200)],
    ['newer', sample('match').replace('"version":1', '"version":2')],
  ])('is kept aside, with a notice that it is %s', (notice, text) => {
    world.texts.set('battleship.match.computer', text);
    expect(storeOf('match').getState()).toBeNull();
    expect(notices()).toEqual([notice]);
    expect([...world.texts]).toEqual([[expect.stringMatching(/^battleship\.kept\.match\.computer/), text]]);
  });

  it('is never overwritten where there is no room to copy it', () => {
    const stored = persisted({ ...settingsFormat, name: 'cramped' });
    const { set } = world.platform.storage;
    world.texts.set('battleship.cramped', '{"ver');
    world.platform.storage.set = () => {
      throw new Error('Full');
    };
    stored.getState();
    world.platform.storage.set = set;
    stored.set(DEFAULT_SETTINGS);
    expect(world.texts.get('battleship.cramped')).toBe('{"ver');
    expect(stored.getState()).toEqual(DEFAULT_SETTINGS);
  });
});

it('goes on from memory, with one notice, where storage is blocked', () => {
  const blocked = () => {
    throw new Error('Blocked');
  };
  Object.assign(world.platform.storage, { get: blocked, set: blocked, remove: blocked, keys: blocked });
  const stored = persisted({ ...settingsFormat, name: 'blocked' });
  expect(stored.getState()).toBe(DEFAULT_SETTINGS);
  stored.set(DEFAULT_SETTINGS);
  expect(notices()).toEqual(['unsaved']);
  dismiss('unsaved');
  stored.set({ ...DEFAULT_SETTINGS, muted: true });
  expect(notices()).toEqual([]);
  expect(stored.getState().muted).toBe(true);
});

it('tells subscribers of writes by this tab and by another, and keeps the state’s identity between them', () => {
  const store = storeOf('custom-rules');
  const heard = vi.fn();
  const stop = store.subscribe(heard);
  storeOf('custom-rules').set(PRESETS.salvo);
  world.writeFromAnotherTab('battleship.custom-rules', encode(customRulesFormat, PRESETS.classic));
  expect(store.getState()).toBe(store.getState());
  stop();
  store.set(null);
  expect(heard.mock.calls.map(([rules]) => rules)).toEqual([PRESETS.salvo, PRESETS.classic]);
});

describe('two tabs that change the settings at once', () => {
  /** What another tab writes, having last read this text. */
  function fromAnotherTab(text, change) {
    const { data, seen } = JSON.parse(text);
    const next = encode(settingsFormat, { ...data, ...change }, { seen: [...seen, ['other', 1]] });
    world.writeFromAnotherTab('battleship.settings', next);
  }

  it('both hold when the other overwrote this one unawares', () => {
    changeSettings({ volume: 0.5 });
    const before = world.texts.get('battleship.settings');
    changeSettings({ theme: 'night' });
    changeSettings({ level: 'hard' });
    fromAnotherTab(before, { muted: true });
    expect(getSettings()).toMatchObject({ volume: 0.5, theme: 'night', level: 'hard', muted: true });
  });

  it('the later stands when the other had seen this one', () => {
    changeSettings({ theme: 'night' });
    fromAnotherTab(world.texts.get('battleship.settings'), { theme: 'system' });
    expect(getSettings().theme).toBe('system');
  });
});

it('keeps the rules of each mode apart', () => {
  changeModeRules('challenge', PRESETS.seaBattle);
  changeModeRules('computer', PRESETS.salvo);
  expect(['computer', 'challenge', 'local'].map((mode) => rulesFor(mode))).toEqual([
    PRESETS.salvo,
    PRESETS.seaBattle,
    PRESETS.standard,
  ]);
});
