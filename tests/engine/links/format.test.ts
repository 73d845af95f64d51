import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  MAX_LINK_LENGTH,
  parseLink,
  PRESETS,
  readFleet,
  readName,
  readRulesV1,
  seededRandom,
  shuffleFleet,
  writeFleet,
  writeName,
  writeRulesV1,
} from '../../../src/engine/internal.ts';
import type { LinkWriter } from '../../../src/engine/internal.ts';
import { anySeed, legalRules } from '../../support/arbitraries.ts';
import { refusal, ships, valueOf } from '../../support/boards.ts';
import { linkWith } from './support.ts';

const NAME = 'Ana Јовановска';
const write = (writer: LinkWriter) => writeName(writer, NAME);
const LINK = linkWith('challenge', write);
const parseWith = (kind, text, read) => parseLink({ kind, versions: [{ write, read }] }, text);
const open = (text: string) => parseWith('challenge', text, readName);
const encoded = (text: string) => text.replace(/./g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);

describe('a link', () => {
  test('carries any rules, fleet and name, in letters and digits alone', () => {
    const names = fc.string({ unit: 'binary', maxLength: 24 });
    fc.assert(
      fc.property(legalRules(), anySeed, names, (rules, seed, name) => {
        const fleet = shuffleFleet(rules, seededRandom(seed));
        const link = linkWith('score', (writer) => {
          writeRulesV1(writer, rules);
          writeFleet(writer, fleet, rules);
          writeName(writer, name);
        });
        expect(link).toMatch(/^[0-9A-Za-z]+$/);
        const read = parseWith('score', link, (reader) => [
          readRulesV1(reader),
          new Set(readFleet(reader, rules)),
          readName(reader),
        ]);
        expect(valueOf(read)).toEqual([rules, new Set(fleet), name]);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    '.',
    ')',
    ').',
    '!',
    '…',
    '>',
    '_',
    '*',
    '/',
    '%29',
    '%20',
    '%E2%80%8B',
    '?utm=a',
    '&fbclid=1',
    ' ok',
  ])('survives a trailing %s', (tail) => expect(valueOf(open(LINK + tail))).toBe(NAME));

  test('survives percent-encoding, once or twice', () => {
    expect(valueOf(open(encoded(LINK)))).toBe(NAME);
    expect(valueOf(open(encodeURIComponent(encoded(`${LINK}).`))))).toBe(NAME);
  });

  test('is called truncated wherever it is cut', () => {
    for (let length = 0; length < LINK.length; length++) {
      expect(open(`${LINK.slice(0, length)}…`)).toEqual(refusal('truncated'));
    }
  });

  test('is called altered whichever character changes, or if one is added', () => {
    for (let at = 0; at < LINK.length; at++) {
      const changed = LINK.slice(0, at) + (LINK[at] === 'x' ? 'y' : 'x') + LINK.slice(at + 1);
      expect(open(changed)).toEqual(refusal('altered'));
    }
    expect(open(`${LINK}x`)).toEqual(refusal('altered'));
  });

  test('is refused when oversized, of another kind or of a newer version', () => {
    expect(open(LINK + 'A'.repeat(MAX_LINK_LENGTH))).toEqual(refusal('oversized'));
    expect(open('%41'.repeat(1e6))).toEqual(refusal('oversized'));
    expect(open(linkWith('replay', write))).toEqual(refusal('wrong-kind'));
    expect(open(linkWith('challenge', write, 2))).toEqual(refusal('newer'));
    expect(open(linkWith('challenge', write, 0))).toEqual(refusal('altered'));
  });

  test('is refused when its checksum is right and its contents are not', () => {
    const rules = PRESETS.standard;
    const overlapping = linkWith('score', (writer) =>
      writeFleet(writer, ships('A1 E1', 'A1 D1', 'A5 C5', 'A7 B7'), rules),
    );
    const crowded = linkWith('score', (writer) =>
      writeRulesV1(writer, { ...rules, size: 6, lengths: Array(7).fill(6) }),
    );
    expect(parseWith('score', overlapping, (reader) => readFleet(reader, rules))).toEqual(refusal('altered'));
    expect(parseWith('score', crowded, readRulesV1)).toEqual(refusal('altered'));
    expect(parseWith('challenge', LINK, (reader) => reader.flag())).toEqual(refusal('altered'));
    expect(parseWith('challenge', LINK, (reader) => readName(reader) + readName(reader))).toEqual(
      refusal('altered'),
    );
  });
});
