import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { formatShip, gamesRemembered, PRESETS } from '../../src/engine/internal.ts';
import { DEFAULT_SETTINGS, storedCustomRules, storedSettings } from '../../src/store/saved/settings.ts';
import { createDraftStore, storedDraft } from '../../src/store/saved/drafts.ts';
import { gameOf, storedMatch } from '../../src/store/saved/matches.ts';
import { memoryOf, storedMemories } from '../../src/store/saved/memories.ts';
import { dismiss, useNotices } from '../../src/store/notices.ts';
import { decode, load, save } from '../../src/store/storage.ts';
import { fakePlatform } from '../support/platform.ts';

const sample = (name) =>
  readFileSync(new URL(`../fixtures/storage/${name}.v1.json`, import.meta.url), 'utf8');
const FORMATS = {
  match: storedMatch('computer'),
  draft: storedDraft('computer', 0),
  settings: storedSettings,
  admiral: storedMemories,
  'custom-rules': storedCustomRules,
};
const notices = () => useNotices.getState().showing;

let world;
beforeEach(() => {
  world = fakePlatform();
});

describe('what version 1 stored', () => {
  it('opens whole', () => {
    for (const [name, stored] of Object.entries(FORMATS)) {
      world.texts.set(`battleship.${stored.name}`, sample(name));
      expect(load(stored)).toEqual(JSON.parse(sample(name)).data);
    }
    expect(gameOf(load(FORMATS.match).match).charts[1].sunk).toHaveLength(1);
    const { draft } = createDraftStore('computer', 0, PRESETS.standard).getState();
    expect(formatShip(draft[0].squares, 10)).toBe('B2,F2');
    expect(gamesRemembered(memoryOf('Ana'))).toBe(1);
    expect(notices()).toEqual([]);
  });

  it.each(Object.keys(FORMATS))('gives a value or a coded refusal for a damaged %s', (name) => {
    const text = sample(name);
    const patch = fc.constantFrom('', '0', '1', '7', '-', '99999', 'null', '"', '[', '{}', 'e9', 'true');
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(3), patch, (index, cut, inserted) => {
        const result = decode(FORMATS[name], text.slice(0, index) + inserted + text.slice(index + cut));
        expect(result.ok ? 'read' : result.error).toMatch(/^(read|damaged|newer)$/);
      }),
      { numRuns: 300 },
    );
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
    expect(load(FORMATS.match)).toBeNull();
    expect(notices()).toEqual([notice]);
    expect([...world.texts]).toEqual([[expect.stringMatching(/^battleship\.kept\.match\.computer/), text]]);
  });

  it('is never overwritten where there is no room to copy it', () => {
    const stored = { ...storedSettings, name: 'cramped' };
    const { set } = world.platform.storage;
    world.texts.set('battleship.cramped', '{"ver');
    world.platform.storage.set = () => {
      throw new Error('Full');
    };
    load(stored);
    world.platform.storage.set = set;
    save(stored, DEFAULT_SETTINGS);
    expect(world.texts.get('battleship.cramped')).toBe('{"ver');
    expect(load(stored)).toEqual(DEFAULT_SETTINGS);
  });
});

it('goes on from memory, with one notice, where storage is blocked', () => {
  const blocked = () => {
    throw new Error('Blocked');
  };
  Object.assign(world.platform.storage, { get: blocked, set: blocked, remove: blocked, keys: blocked });
  const stored = { ...storedSettings, name: 'blocked' };
  expect(load(stored)).toBeNull();
  save(stored, DEFAULT_SETTINGS);
  expect(notices()).toEqual(['unsaved']);
  dismiss('unsaved');
  save(stored, { ...DEFAULT_SETTINGS, muted: true });
  expect(notices()).toEqual([]);
  expect(load(stored).muted).toBe(true);
});
