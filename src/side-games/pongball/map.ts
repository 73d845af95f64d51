import { accept, refuse, type Result } from '../../engine/internal.ts';
import { MAP_ROWS, MAP_TOP, WIDTH } from './field.ts';
import { SETTINGS, type Level, type Setting } from './level.ts';
import { MAX_MAP_LENGTH } from './saved.ts';

type Cause =
  | { readonly code: 'too-long' | 'row-width' | 'row-count' | 'no-buoy' | 'walled-in' }
  | { readonly code: 'unknown-setting' | 'unknown-square'; readonly found: string }
  | { readonly code: 'repeated' | 'missing' | 'bad-value'; readonly setting: Setting };

/** Both count from 1. */
interface Place {
  readonly line: number;
  readonly column: number;
}

export type MapFault = Cause & Place;

interface Square extends Place {
  readonly mark: string;
}

const [WATER, ROCK, CRATE, BUOY] = ['.', '#', '+', 'o'];
const KEYS = Object.keys(SETTINGS) as Setting[];
const FIRST_SQUARE = MAP_TOP * WIDTH;
const SHOWN_LENGTH = 30;

export function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
}

export function letters(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, '');
}

/** A line such as `ball speed: 9`. The colon may be an equals sign, or be left out. */
function readSetting(text: string, line: number): Result<[Setting, number], MapFault> {
  const [head = '', name = ''] = /^\s*([^:=\d]*)[:=]?\s*/.exec(text) ?? [];
  const setting = KEYS.find((key) => letters(SETTINGS[key].name) === letters(name));
  if (!setting) {
    const found = name.trim().slice(0, SHOWN_LENGTH);
    return refuse({ code: 'unknown-setting', found, line, column: text.search(/\S/) + 1 });
  }
  const { min, max, whole } = SETTINGS[setting];
  const typed = text.slice(head.length).trim();
  const digits = setting === 'wrongWay' ? typed.replace(/%$/, '').trim() : typed;
  const isSigned = name.trimEnd().endsWith('-') && !/[:=]/.test(head);
  const value = /^\d+([.,]\d+)?$/.test(digits) && !isSigned ? Number(digits.replace(',', '.')) : NaN;
  return value >= min && value <= max && (!whole || Number.isInteger(value))
    ? accept([setting, value])
    : refuse({ code: 'bad-value', setting, line, column: head.length + 1 });
}

function readRow(text: string, line: number): Result<Square[], MapFault> {
  // Phones and word processors turn three full stops into an ellipsis.
  const squares = [...text.matchAll(/\S/gu)].flatMap(({ 0: typed, index }) =>
    (typed === '…' ? [WATER, WATER, WATER] : [typed]).map((mark) => ({
      mark: mark === 'O' ? BUOY : mark,
      line,
      column: index + 1,
    })),
  );
  const odd = squares.find(({ mark }) => ![WATER, ROCK, CRATE, BUOY].includes(mark));
  if (odd) return refuse({ code: 'unknown-square', found: odd.mark, line, column: odd.column });
  if (squares.length === WIDTH) return accept(squares);
  return refuse({ code: 'row-width', line, column: squares[WIDTH]?.column ?? text.trimEnd().length + 1 });
}

/** Whether a ball could get from here to both paddles, breaking crates on the way. */
function reachesBothEnds(squares: readonly Square[], start: number): boolean {
  const reached = new Set([start]);
  for (const from of reached) {
    const column = from % WIDTH;
    const around = [
      from - WIDTH,
      from + WIDTH,
      column > 0 ? from - 1 : -1,
      column < WIDTH - 1 ? from + 1 : -1,
    ];
    for (const to of around) if ((squares[to]?.mark ?? ROCK) !== ROCK) reached.add(to);
  }
  return Math.min(...reached) < WIDTH && Math.max(...reached) >= squares.length - WIDTH;
}

function assemble(
  settings: Partial<Record<Setting, number>>,
  squares: readonly Square[],
  end: Place,
): Result<Level, MapFault> {
  const start = { line: squares[0]?.line ?? end.line, column: 1 };
  const missing = KEYS.find((key) => settings[key] === undefined);
  if (missing) return refuse({ code: 'missing', setting: missing, ...start });
  if (squares.length < MAP_ROWS * WIDTH) return refuse({ code: 'row-count', ...end });
  const walledIn = squares.find(({ mark }, index) => mark === BUOY && !reachesBothEnds(squares, index));
  if (walledIn) return refuse({ code: 'walled-in', line: walledIn.line, column: walledIn.column });
  const all = (wanted: string): number[] =>
    squares.flatMap(({ mark }, index) => (mark === wanted ? FIRST_SQUARE + index : []));
  if (all(BUOY).length === 0) return refuse({ code: 'no-buoy', ...start });
  return accept({
    ...(settings as Record<Setting, number>),
    rocks: new Set(all(ROCK)),
    crates: new Set(all(CRATE)),
    buoys: all(BUOY),
  });
}

/** Reads the format described in docs/side-games.md, or gives the first fault in it. */
export function parseMap(source: string): Result<Level, MapFault> {
  const lines = linesOf(source.slice(0, MAX_MAP_LENGTH));
  if (source.length > MAX_MAP_LENGTH)
    return refuse({ code: 'too-long', line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
  const settings: Partial<Record<Setting, number>> = {};
  const squares: Square[] = [];
  let end = { line: 1, column: 1 };
  for (const [index, whole] of lines.entries()) {
    const [text = ''] = whole.split('//');
    if (!text.trim()) continue;
    const line = index + 1;
    const place = { line, column: text.search(/\S/) + 1 };
    end = { line, column: text.trimEnd().length + 1 };
    if (/^\s*(?![oO]{2})\p{L}{2}(?!.*[.#+]{3})/u.test(text)) {
      const read = readSetting(text, line);
      if (!read.ok) return read;
      const [setting, value] = read.value;
      if (setting in settings) return refuse({ code: 'repeated', setting, ...place });
      settings[setting] = value;
    } else {
      const row = readRow(text, line);
      if (!row.ok) return row;
      if (squares.length === MAP_ROWS * WIDTH) return refuse({ code: 'row-count', ...place });
      squares.push(...row.value);
    }
  }
  return assemble(settings, squares, end);
}

/** For the maps that come with the game, where a fault is a programming error. */
export function builtInMap(source: string): Level {
  const parsed = parseMap(source);
  if (!parsed.ok) throw new Error(`A built-in map is faulty: ${JSON.stringify(parsed.error)}`);
  return parsed.value;
}
