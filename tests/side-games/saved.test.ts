import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../src/store/format.ts';
import { outcomeOf, replay } from '../../src/side-games/2048/game.ts';
import { parseMap } from '../../src/side-games/pongball/map.ts';
import * as tiles from '../../src/side-games/2048/saved.ts';
import * as pongball from '../../src/side-games/pongball/saved.ts';
import { tilesLog } from './support.ts';

const sample = ({ name }) => readFileSync(`tests/fixtures/wardroom/${name}-v1.json`, 'utf8');
const open = (stored) => decode(stored, sample(stored)).value;

test('version 1 of each format still opens', () => {
  expect(replay(open(tiles.tilesGameFormat)).now).toEqual({
    board: [8, 0, 0, 4, 16, 4, 0, 0, 8, 2, 4, 0, 32, 8, 16, 4],
    score: 204,
    turn: 30,
    last: 'down',
  });
  expect(open(tiles.tilesBestFormat)).toBe(204);
  expect(open(tiles.tilesAutoFormat)).toBe(false);
  expect(open(pongball.pongballRecordFormat)).toEqual({ level: 5, name: 'Ana' });
  expect(open(pongball.pongballRunFormat)).toBe(5);
  expect(parseMap(open(pongball.pongballMapFormat)).value.ballSpeed).toBe(11);
});

test('a damaged 2048 game is refused or else playable', () => {
  const text = sample(tiles.tilesGameFormat);
  const scrap = fc.constantFrom('', '0', '3', '-1', '1e99', '"up"', 'null', ',', '[', '8');
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(6), scrap, (at, cut, put) => {
      const read = decode(tiles.tilesGameFormat, text.slice(0, at) + put + text.slice(at + cut));
      outcomes.add(read.ok ? outcomeOf(replay(read.value)) : read.error);
    }),
    { numRuns: 500 },
  );
  expect(['playing', 'lost', 'damaged', 'newer']).toEqual(expect.arrayContaining([...outcomes]));
  expect(outcomes).toContain('damaged');
});

test.each([
  ['a tile that is no power of two', tilesLog([[3]])],
  ['an empty board', tilesLog([])],
  ['a move that changes nothing', { ...tilesLog([[2]]), moves: ['left'] }],
])('a 2048 game with %s is damaged', (_, data) => {
  expect(decode(tiles.tilesGameFormat, JSON.stringify({ version: 1, data })).error).toBe('damaged');
});

test('a backup keeps the better score and record, however often it is brought in', () => {
  expect([tiles.tilesBestFormat.merge(8, 20), tiles.tilesBestFormat.merge(20, 8)]).toEqual([20, 20]);
  const merge = (here, brought) => pongball.pongballRecordFormat.merge(here, brought);
  const record = fc.record({
    level: fc.integer({ min: 1, max: 3 }),
    name: fc.constantFrom(null, 'Ana', 'Bo'),
  });
  fc.assert(
    fc.property(record, record, (here, brought) => {
      const merged = merge(here, brought);
      expect(merged.level).toBe(Math.max(here.level, brought.level));
      expect(merge(merged, brought)).toEqual(merged);
    }),
  );
  expect(merge({ level: 2, name: 'Ana' }, { level: 2, name: 'Bo' }).name).toBe('Ana');
  expect(merge({ level: 2, name: null }, { level: 2, name: 'Bo' }).name).toBe('Bo');
});
