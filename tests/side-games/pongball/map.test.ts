import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapEditorText } from '../../../src/i18n/en/map-editor.ts';
import { squareAt } from '../../../src/side-games/pongball/field.ts';
import { describeFault } from '../../../src/side-games/pongball/map-editing.ts';
import { linesOf, parseMap } from '../../../src/side-games/pongball/map.ts';

const MAP = readFileSync('tests/fixtures/wardroom/map.txt', 'utf8');
const withLine = (line, text) =>
  linesOf(MAP)
    .with(line - 1, text)
    .join('\n');

test('a map gives its settings and its squares', () => {
  const { value } = parseMap(MAP);
  expect(value).toMatchObject({
    ballSpeed: 11,
    paddleLength: 3.9,
    paddleSpeed: 17,
    balls: 2,
    interval: 8,
    wrongWay: 36,
  });
  expect(value.buoys).toEqual([squareAt({ x: 7, y: 10 })]);
  expect([...value.crates]).toEqual([4, 10].map((x) => squareAt({ x, y: 10 })));
  expect(value.rocks.size).toBe(6);
});

test('the map in the manual is sound', () => {
  expect(parseMap(/```text\n(.*?)```/s.exec(readFileSync('docs/side-games.md', 'utf8'))[1]).ok).toBe(true);
});

test.each([
  ['a BOM and CRLF', `\uFEFF${MAP.replaceAll('\n', '\r\n')}`],
  ['CR alone', MAP.replaceAll('\n', '\r')],
  ['capitals', MAP.toUpperCase()],
  ['indents, trailing spaces and blank lines', MAP.replace(/^.*$/gm, '\t$& \u00a0\n')],
  ['equals signs and underscores', MAP.replaceAll(':', ' =').replace('ball speed', 'ball_speed')],
  [
    'no colons, a decimal comma and no per cent sign',
    MAP.replaceAll(':', '').replace('3.9', '3,9').replace('%', ''),
  ],
  ['comments', `// Mine\n${MAP.replace('balls: 2', 'balls: 2 // for now')}`],
  ['spaces between squares', MAP.replace(/^[.#].*/gm, (row) => row.split('').join(' '))],
  ['ellipses', MAP.replaceAll('...', '…')],
])('a map with %s reads the same', (_, text) => {
  expect(parseMap(text)).toEqual(parseMap(MAP));
});

test.each([
  [withLine(10, '...#..x....#...'), 'Line 10, column 7: “x” is not a square'],
  [withLine(10, '..............'), 'Line 10, column 15: each row needs exactly 15 squares'],
  [withLine(10, '  ................'), 'Line 10, column 18: each row needs exactly 15 squares'],
  [withLine(10, 'xx.............'), 'Line 10, column 1: “x” is not a square'],
  [withLine(18, ''), 'Line 17, column 16: a map needs exactly 11 rows'],
  [withLine(19, '...............'), 'Line 19, column 1: a map needs exactly 11 rows'],
  [withLine(13, '...............'), 'Line 8, column 1: the map needs a buoy'],
  [withLine(9, '###############'), 'Line 13, column 8: rocks cut this buoy off'],
  [withLine(2, ' padle length: 3'), 'Line 2, column 2: there is no setting called “padle length”'],
  [withLine(7, 'balls: 3'), 'Line 7, column 1: “balls” is set twice'],
  [withLine(3, ''), 'Line 8, column 1: the setting “paddle speed” is missing'],
  [withLine(1, 'ball speed: 31'), 'Line 1, column 13: “ball speed” must be a number from 3 to 30'],
  [withLine(1, 'ball speed: fast'), 'Line 1, column 13: “ball speed” must be'],
  [withLine(1, 'ball speed -9'), 'Line 1, column 13: “ball speed” must be'],
  [withLine(6, 'wrong way: 0.3'), 'Line 6, column 12: “wrong way” must be a whole number from 0 to 100'],
  ['', 'Line 1, column 1: the setting “ball speed” is missing'],
  ['.'.repeat(5_000_000), 'Line 1, column 4001: a map has at most 4000 characters'],
])('faulty map %# is refused with its place and cause', (text, message) => {
  expect(describeFault(mapEditorText.english, parseMap(text).error)).toContain(message);
});

test('a damaged map gives a level or a fault that points into the text', () => {
  const scrap = fc.oneof(
    fc.constantFrom('', '#', '+', 'o', '\n', '\r', '9', ':', '//'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const damage = fc.array(fc.tuple(fc.nat(MAP.length), fc.nat(2), scrap), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(damage, (edits) => {
      const text = edits.reduce((map, [at, cut, put]) => map.slice(0, at) + put + map.slice(at + cut), MAP);
      const { ok, value, error } = parseMap(text);
      const isSound = ok
        ? value.buoys.length > 0 && value.ballSpeed >= 3 && value.ballSpeed <= 30
        : error.column >= 1 && error.column <= linesOf(text)[error.line - 1].length + 1;
      expect(isSound).toBe(true);
    }),
    { numRuns: 1500 },
  );
});
