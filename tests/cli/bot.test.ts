import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bot } from '../../src/cli/bot/bot.ts';
import { LineSplitter, MAX_LINE_LENGTH } from '../../src/cli/bot/requests.ts';

const RULES = { size: 6, lengths: [3, 2], touching: false };
const START = { ask: 'start', level: 'admiral', seed: 1, rules: RULES };
const FLEET = [
  ['A1', 'B1', 'C1'],
  ['E5', 'E6'],
];
const SHOT = { ask: 'shot', misses: ['A1'], hits: ['C3'], sunk: [['E5', 'E6']] };

function started() {
  const bot = new Bot();
  const ask = (request: unknown) =>
    bot.reply(typeof request === 'string' ? request : JSON.stringify(request)) as Record<string, unknown>;
  ask(START);
  return ask;
}

test('as a program it answers each line, despite a byte order mark, CRLF, blank lines and no last line end', () => {
  const lines = [START, '', SHOT, 'x'.repeat(1_000_000), '  ', { ask: 'learn', fleet: FLEET }];
  const input = `\uFEFF${lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\r\n')}`;
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/bot.ts'], { input, encoding: 'utf8' });
  expect([run.status, run.stderr]).toEqual([0, '']);
  expect(
    run.stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { ok: true },
    started()(SHOT),
    { error: 'the line is longer than 65536 characters' },
    { ok: true },
  ]);
});

test('lines are the same however the text arrives, and an endless one is refused before it ends', () => {
  const splitter = new LineSplitter();
  expect(['a', 'b\nc', '\nd'].flatMap((text) => splitter.push(text))).toEqual(['ab', 'c']);
  const [overlong] = splitter.push('x'.repeat(MAX_LINE_LENGTH));
  expect(new Bot().reply(overlong)).toEqual({ error: expect.stringContaining('longer') });
  for (let chunk = 0; chunk < 20; chunk++) expect(splitter.push('x'.repeat(MAX_LINE_LENGTH))).toEqual([]);
  expect(splitter.push('x\nnext\n')).toEqual(['next']);
  expect(new Bot().reply(`${' '.repeat(MAX_LINE_LENGTH)} `)).toEqual({
    error: expect.stringContaining('longer'),
  });
});

test('case, spacing and order make no difference', () => {
  const typed = { ask: ' SHOT', misses: [' a1 '], hits: ['3c'], sunk: [['e6', 'e-5']] };
  expect(started()(typed)).toEqual(started()(SHOT));
  expect(['B3', 'D3', 'C2', 'C4']).toContain(started()(typed).shot);
});

test('it gives odds, and a salvo when asked for a count', () => {
  const ask = started();
  const { layouts, odds } = ask({ ask: 'odds', misses: ['A2'], hits: ['A1'], sunk: [['E5', 'E6']] }) as {
    layouts: number;
    odds: number[];
  };
  expect([layouts, odds.length, odds.slice(0, 4)]).toEqual([1, 36, [1, 1, 1, 0]]);
  expect(new Set(ask({ ...SHOT, count: 3 }).shots as string[]).size).toBe(3);
});

test('it hides a new legal fleet each time, and the same ones for the same seed', () => {
  const ask = started();
  const fleets = [ask({ ask: 'fleet' }), ask({ ask: 'fleet' })];
  expect(fleets[0]).not.toEqual(fleets[1]);
  expect(started()({ ask: 'fleet' })).toEqual(fleets[0]);
  expect(ask({ ask: 'learn', ...fleets[1] })).toEqual({ ok: true });
});

test('it remembers fleets until the next start', () => {
  const ask = started();
  const opening = { ask: 'shot', count: 5 };
  for (let game = 0; game < 4; game++) ask({ ask: 'learn', fleet: FLEET });
  expect((ask(opening).shots as string[]).toSorted()).toEqual(FLEET.flat());
  ask(START);
  expect(ask(opening)).toEqual(started()(opening));
});

test('it uses a weapon once it has the charge, and reads sonar', () => {
  const ask = started();
  expect(ask({ ask: 'move', charge: 6 }).weapon).toBe('shell');
  ask(withRules({ size: 10, weapons: true }));
  expect(ask({ ask: 'move', charge: 2 }).weapon).toBe('shell');
  expect(ask({ ask: 'move', charge: 6, pinged: true }).weapon).toMatch(/^(torpedo|strike)$/);
  const pings = [{ at: 'a1', count: 2 }];
  expect(ask({ ask: 'move', pings })).toEqual({ weapon: 'shell', at: expect.stringMatching(/^[AB][12]$/) });
  const { odds } = ask({ ask: 'odds', pings });
  expect(odds[0] + odds[1] + odds[10] + odds[11]).toBeCloseTo(2, 3);
});

test('it knows islands, in any order', () => {
  const ask = started();
  ask(withRules({ islands: ['e5', 'B1'] }));
  expect(ask({ ask: 'odds' }).odds.filter((chance) => chance === 0)).toHaveLength(2);
  expect(ask({ ask: 'shot', misses: ['B1'] }).error).toBe('B1 is an island, where no shot can fall');
  expect(ask({ ask: 'learn', fleet: FLEET }).error).toContain('A1 B1 C1 lies on an island');
});

test('without weapons the turns are not read, as in release 1.0', () => {
  expect(started()(withRules({ turns: 'salvo' }))).toEqual({ ok: true });
});

test('nothing but a start is answered before a start', () => {
  expect(new Bot().reply('{"ask":"fleet"}')).toEqual({ error: '"start" must come before "fleet"' });
});

const withRules = (rules: object) => ({ ...START, rules: { ...RULES, ...rules } });

test.each([
  ['{"ask":', 'not JSON'],
  [Buffer.from('\uFEFF{}', 'utf16le').toString(), 'send UTF-8'],
  ['[]', 'must be a JSON object'],
  ['null', 'must be a JSON object'],
  [{}, '"ask" is missing'],
  [{ ask: 'constructor' }, '"ask" must be one of start, shot, odds, fleet, learn, move, not "constructor"'],
  [{ ...START, level: 'expert' }, '"level" must be one of easy, normal, hard, admiral'],
  [{ ...START, seed: 1.5 }, '"seed" must be a whole number, not 1.5'],
  [{ ...START, rules: undefined }, '"rules" is missing'],
  [withRules({ size: 16 }), '"rules.size" must be a whole number from 6 to 15, not 16'],
  [withRules({ lengths: [] }), 'at least one ship'],
  [withRules({ lengths: [3, 7] }), '"rules.lengths.1" must be a whole number from 1 to 6'],
  [withRules({ lengths: Array(13).fill(1) }), 'at most 12, not a list of 13'],
  [withRules({ lengths: [6, 6, 6, 6] }), 'do not fit on a 6x6 board'],
  [withRules({ touching: 'no' }), '"rules.touching" must be true or false'],
  [{ ask: 'shot', misses: 'A1' }, '"misses" must be a list'],
  [{ ask: 'shot', hits: [5] }, '"hits.0" must be a square'],
  [{ ask: 'shot', hits: ['G1'] }, '"hits": "G1" is not a square from A1 to F6'],
  [{ ask: 'shot', misses: ['A1'], hits: ['a1'] }, 'A1 is listed twice'],
  [{ ask: 'shot', sunk: [['A1', 'B2']] }, 'the ship on A1 B2 is not a straight'],
  [{ ask: 'shot', sunk: [['F1', 'A2']] }, 'not a straight'],
  [{ ask: 'shot', sunk: [['A1']] }, "ships of [1] do not match the rules' [3, 2]"],
  [{ ask: 'shot', sunk: FLEET }, 'every ship is sunk'],
  [{ ask: 'shot', hits: ['A1'], misses: ['B1', 'A2'] }, 'no fleet fits'],
  [{ ask: 'odds', hits: ['A1', 'B2'] }, 'no fleet fits'],
  [{ ask: 'shot', count: 0 }, '"count" must be a whole number from 1 to 12'],
  [withRules({ weapons: 'yes' }), '"rules.weapons" must be true or false'],
  [withRules({ weapons: true, turns: 'salvo' }), '"rules.turns" must be one of again, alternate, solo'],
  [withRules({ islands: ['G1'] }), '"rules.islands": "G1" is not a square from A1 to F6'],
  [withRules({ islands: ['C3', 'c3'] }), 'C3 is listed twice'],
  [withRules({ lengths: [6], islands: 'A1 B2 C3 D4 E5 F6'.split(' ') }), 'no room for a ship of 6'],
  [{ ask: 'move', charge: 7 }, '"charge" must be a whole number from 0 to 6, not 7'],
  [{ ask: 'move', pinged: 1 }, '"pinged" must be true or false'],
  [{ ask: 'move', sunk: FLEET }, 'every ship is sunk'],
  [{ ask: 'move', pings: ['C3'] }, '"pings.0" must be an object such as'],
  [{ ask: 'move', pings: [{ at: 'C3' }] }, '"pings.0.count" is missing'],
  [{ ask: 'move', pings: [{ at: 'C7', count: 1 }] }, '"pings": "C7" is not a square'],
  [
    { ask: 'odds', pings: [{ at: 'C3', count: 6 }] },
    'no fleet fits these misses, hits, pings and sunk ships',
  ],
  [{ ask: 'learn' }, '"fleet" is missing'],
  [{ ask: 'learn', fleet: [FLEET[0]] }, 'do not match'],
  [{ ask: 'learn', fleet: [FLEET[0], ['A1', 'A2']] }, 'the ship on A1 A2 overlaps another'],
  [{ ask: 'learn', fleet: [FLEET[0], ['D2', 'D3']] }, 'the ship on D2 D3 touches another'],
])('%j is refused with "%s", and changes nothing', (request, cause) => {
  const ask = started();
  expect(ask(request)).toEqual({ error: expect.stringContaining(cause) });
  expect(ask(SHOT)).toEqual(started()(SHOT));
});

test('any damaged request gets an answer or an error, and the bot goes on', () => {
  const request = fc.constantFrom<object>(
    START,
    SHOT,
    { ...SHOT, ask: 'odds' },
    { ...SHOT, ask: 'move', charge: 3, pings: [{ at: 'C3', count: 3 }] },
    { ask: 'learn', fleet: FLEET },
  );
  const name = fc.stringMatching(/^[A-G][0-7]$/);
  const field = fc.constantFrom(
    'ask',
    'level',
    'seed',
    'rules',
    'misses',
    'hits',
    'sunk',
    'fleet',
    'count',
    'pings',
    'charge',
  );
  const value = fc.oneof(
    fc.jsonValue(),
    fc.array(name),
    fc.array(fc.array(name, { maxLength: 3 }), { maxLength: 2 }),
  );
  const line = fc.oneof(
    fc.tuple(request, field, value).map(([whole, key, other]) => JSON.stringify({ ...whole, [key]: other })),
    fc.tuple(request, fc.nat(90), fc.nat(3), fc.string({ maxLength: 2 })).map(([whole, at, cut, text]) => {
      const json = JSON.stringify(whole);
      return json.slice(0, at) + text + json.slice(at + cut);
    }),
  );
  fc.assert(
    fc.property(line, (text) => {
      const ask = started();
      expect(['ok', 'shot', 'weapon', 'layouts', 'fleet', 'error']).toContain(Object.keys(ask(text))[0]);
      expect(ask({ ask: 'shot' })).toHaveProperty('shot');
    }),
    { numRuns: 600 },
  );
});
