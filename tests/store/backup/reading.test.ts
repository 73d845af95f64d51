// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { FORMATS } from '../../../src/app/formats.ts';
import { browserPlatform } from '../../../src/platform/browser.ts';
import { exportBackup } from '../../../src/store/backup/export.ts';
import { MAX_BYTES } from '../../../src/store/backup/document.ts';
import { importBackup } from '../../../src/store/backup/import.ts';
import { playersOf } from '../../../src/store/records/standings.ts';
import { loadRecords } from '../../../src/store/records/reading.ts';
import { getSettings } from '../../../src/store/saved/settings.ts';
import { newDevice } from '../../support/device.ts';

const SAMPLE = readFileSync('tests/fixtures/backup/backup-1.json', 'utf8');
const INDENTED = JSON.stringify(JSON.parse(SAMPLE), null, '\t');
const NOTHING = [new Map(), new Map()];

let device;
async function newBrowser() {
  device = await newDevice();
  device.platform.readFile = browserPlatform.readFile;
}
beforeEach(newBrowser);

const bring = (content) => importBackup(FORMATS, new Blob([content]));
const littleEndian = (text) => Buffer.from(text, 'utf16le');
const bigEndian = (text) => littleEndian(text).swap16();
const sortKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

function edited(change) {
  const backup = JSON.parse(SAMPLE);
  change(backup);
  return JSON.stringify(backup);
}

test('the sample of version 1 opens', async () => {
  expect((await bring(SAMPLE)).value).toMatchObject({ newGames: 4, knownGames: 0 });
  const players = playersOf((await loadRecords()).games);
  expect(players.map(({ name, played }) => [name, played.map(({ won, against }) => [won, against])])).toEqual(
    [
      [
        'Ștefan',
        [
          [true, 'easy'],
          [false, 'admiral'],
          [false, 'admiral'],
          [true, 'human'],
        ],
      ],
      ['Бојан', [[false, 'human']]],
    ],
  );
  expect(getSettings().names).toEqual(['Ștefan', 'Бојан']);
});

test.each([
  ['with a BOM', `\ufeff${SAMPLE}`],
  ['with CRLF', SAMPLE.replaceAll('\n', '\r\n')],
  ['re-indented, with its escapes undone', INDENTED],
  ['on one line, with its keys sorted', JSON.stringify(JSON.parse(SAMPLE), sortKeys)],
  ['between blank lines', `\n\n${SAMPLE}\n\n`],
  ['as UTF-16 LE with a BOM', littleEndian(`\ufeff${INDENTED}`)],
  ['as UTF-16 BE with a BOM', bigEndian(`\ufeff${INDENTED}`)],
  ['with every game twice', edited((backup) => backup.games.push(...backup.games))],
])('a backup saved %s gives the same result', async (_, content) => {
  await bring(SAMPLE);
  const expected = device.snapshot();
  await newBrowser();
  expect((await bring(content)).value.newGames).toBe(4);
  expect(device.snapshot()).toEqual(expected);
});

const lastGame = (change) => edited(({ games }) => change(games.at(-1).data));
const DEEP = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;

test.each([
  ['nothing', ' \n', { code: 'empty' }],
  ['other JSON', '{"format":"chess","games":[]}', { code: 'not-a-backup' }],
  ['a picture', Buffer.from('89504e470d0a1a0aff', 'hex'), { code: 'not-a-backup' }],
  ['half a backup', SAMPLE.slice(0, SAMPLE.length / 2), { code: 'truncated' }],
  ['all but the last brace', SAMPLE.trimEnd().slice(0, -1), { code: 'truncated' }],
  ['UTF-16 cut in a character', littleEndian(`\ufeff${SAMPLE}`).subarray(0, 999), { code: 'truncated' }],
  ['UTF-16 without a byte order mark', littleEndian(SAMPLE), { code: 'encoding' }],
  [
    'millions of empty lists',
    SAMPLE.replace('"games": [', `"games": [${'[],'.repeat(2_000_000)}`),
    { code: 'too-nested' },
  ],
  ['a lost quotation mark', SAMPLE.replace('"opener"', '"opener'), { code: 'damaged' }],
  ['no list of games', edited((backup) => delete backup.games), { code: 'damaged' }],
  ['a code page', Buffer.from(SAMPLE.replace('tefan', 'téfan'), 'latin1'), { code: 'encoding' }],
  ['a newer format', '{"format":"battleship-backup","version":2}', { code: 'newer' }],
  ['a newer game', edited(({ games }) => games[1].version++), { code: 'newer' }],
  ['newer settings', edited(({ saved }) => saved.settings.version++), { code: 'newer' }],
  ['a torn log', lastGame((game) => (game.log += 'x')), { code: 'damaged-game', position: 4 }],
  ['an endless nest', SAMPLE.replace('"games": [', `"games": [${DEEP},`), { code: 'too-nested' }],
  ['a shot after the end', lastGame((game) => (game.log += ' 0f1')), { code: 'illegal-game', position: 4 }],
  ['a practice game', lastGame((game) => (game.practice = true)), { code: 'not-a-result', position: 4 }],
  [
    'bad settings',
    edited(({ saved }) => (saved.settings.data.volume = 9)),
    { code: 'damaged-item', name: 'settings' },
  ],
  [
    'a tab’s claim',
    edited(({ saved }) => (saved['tab.local'] = 1)),
    { code: 'unknown-item', name: 'tab.local' },
  ],
  [
    'a save posing as kept text',
    edited(({ kept }) => (kept.settings = '')),
    { code: 'unknown-item', name: 'settings' },
  ],
])('a file with %s is refused, and nothing is imported', async (_, content, error) => {
  expect(await bring(content)).toEqual({ ok: false, error });
  expect(device.snapshot()).toEqual(NOTHING);
});

test('a file over the limit is refused unread, and one on it is read', async () => {
  device.platform.readFile = () => Promise.reject(new Error('Gone'));
  const bytes = MAX_BYTES + 1;
  expect((await importBackup(FORMATS, { size: bytes })).error).toEqual({
    code: 'too-large',
    bytes,
  });
  expect((await importBackup(FORMATS, { size: MAX_BYTES })).error).toEqual({
    code: 'unreadable',
  });
});

/** Either a refusal that changed nothing, or an import whose own export can be imported. */
async function expectSoundOutcome(content) {
  await newBrowser();
  const result = await bring(content);
  await (result.ok ? expectRestorable(result.value) : expectUntouched(result.error));
}

async function expectUntouched({ code }) {
  expect([typeof code, device.snapshot()]).toEqual(['string', NOTHING]);
}

async function expectRestorable({ newGames }) {
  expect(await loadRecords()).toMatchObject({ damaged: 0, games: { length: newGames } });
  expect((await bring((await exportBackup(FORMATS)).files[0])).value).toMatchObject({
    newGames: 0,
    items: 0,
  });
}

test('damaged bytes give an import or a refusal', async () => {
  const sample = Buffer.from(SAMPLE);
  const place = fc.noBias(fc.nat(sample.length));
  const patch = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.stringMatching(/^[0-9fmhs, ]$/).map((text) => Buffer.from(text)),
  );
  await fc.assert(
    fc.asyncProperty(place, fc.constantFrom(0, 1, 1, 7, sample.length), patch, (at, removed, added) =>
      expectSoundOutcome(Buffer.concat([sample.subarray(0, at), added, sample.subarray(at + removed)])),
    ),
    { numRuns: 150 },
  );
});

test('any value in place of any other gives an import or a refusal', async () => {
  let values = 0;
  JSON.parse(SAMPLE, (_, value) => (values++, value));
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(values - 1)), fc.jsonValue({ maxDepth: 2 }), (target, other) => {
      let seen = 0;
      return expectSoundOutcome(
        JSON.stringify(JSON.parse(SAMPLE, (_, value) => (seen++ === target ? other : value))),
      );
    }),
    { numRuns: 150 },
  );
});
