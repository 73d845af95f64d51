import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import * as released from '../../../src/engine/internal.ts';
import { formatReview, parseReview, REPLAY_LINK } from '../../../src/store/review/link.ts';
import challenges from '../../fixtures/challenge-links-v1.json';
import replays from '../../fixtures/replay-links-v1.json';
import { refusal, valueOf } from '../../support/boards.ts';

const { formatLink, packDigits, parseLink, readMember, unpackDigits, writeMember } = released;
const REVIEWED = valueOf(parseReview(replays[0]!.code));

describe('with another turn rule, level and title', () => {
  const LISTS = [
    ['../../../src/engine/rules.ts', 'TURN_RULES', 'blitz'],
    ['../../../src/engine/ai/levels.ts', 'LEVELS', 'novice'],
    ['../../../src/match/participants.ts', 'TITLES', 'cadet'],
  ] as const;
  let grown;

  beforeAll(async () => {
    vi.resetModules();
    // Each goes first, which changes the place of every member as well as their number.
    for (const [path, list, member] of LISTS) {
      vi.doMock(path, async (importOriginal) => {
        const original = await importOriginal();
        return { ...original, [list]: [member, ...original[list]] };
      });
    }
    grown = {
      ...(await import('../../../src/engine/internal.ts')),
      ...(await import('../../../src/match/participants.ts')),
      ...(await import('../../../src/store/review/link.ts')),
    };
  });

  // The engine's tests share their modules.
  afterAll(() => {
    for (const [path] of LISTS) vi.doUnmock(path);
    vi.resetModules();
  });

  test.each(LISTS)('%s has grown', (_, list, member) => expect(grown[list][0]).toBe(member));

  test.each(replays.map(({ code }) => code))('released replay %# is read and written as before', (code) => {
    const opened = valueOf(grown.parseReview(code));
    expect(opened).toEqual(valueOf(parseReview(code)));
    expect(grown.formatReview(opened, Infinity)).toBe(code);
  });

  test.each([
    [challenges.challenge, 'parseChallenge', 'formatChallenge'],
    [challenges.score, 'parseScore', 'formatScore'],
  ])('the released link %s is read and written as before', (code, parse, format) => {
    const opened = valueOf(grown[parse](code));
    expect(opened).toEqual(valueOf(Reflect.get(released, parse)(code)));
    expect(grown[format](opened)).toBe(code);
  });

  test('version 1 does not write a newcomer as something else', () => {
    const { replay, seats } = REVIEWED;
    for (const reviewed of [
      { seats, replay: { ...replay, rules: { ...replay.rules, turns: 'blitz' } } },
      { replay, seats: [seats[0], { ...seats[1], level: 'novice' }] },
      { replay, seats: [{ ...seats[0], title: 'cadet' }, seats[1]] },
    ]) {
      expect(() => grown.formatReview(reviewed, Infinity)).toThrow(
        expect.objectContaining({ cause: expect.any(grown.UnwritableError) }),
      );
    }
  });
});

test('version 1 keeps its digit for every turn rule, kind of player, title and level', () => {
  const replayUnder = (turns) => released.replayOf(released.newGame({ ...released.PRESETS.standard, turns }));
  const titles = [
    'captain',
    'commodore',
    'commander',
    'lieutenant',
    'skipper',
    'navigator',
    'ensign',
    'admiral',
  ];
  const codes = titles.map((title, index) => {
    const level = ['easy', 'normal', 'hard', 'admiral'][index % 4];
    const kind = ['human', 'remote', 'quarry'][index % 3];
    const replay = replayUnder(['again', 'alternate', 'salvo', 'solo'][index % 4]);
    return formatReview(
      {
        replay,
        seats: [
          { kind, title, name: '' },
          { kind: 'computer', title, level, seed: 0 },
        ],
      },
      Infinity,
    );
  });
  // As release 1.0 writes them.
  expect(codes).toEqual([
    'R10CBdVE1h7bIVQod1KRI',
    'R10CErL2RydmEX2AQhUO9',
    'R10C2G9rHFTqQqMcHMS6E',
    'R10CLIzNIJd80EzS5swLE',
    'R10CD4QAJ5IJhOI6DVwgJ',
    'R10C22HbVWXPZ1tCzlEdX',
    'R10CJW4V9QHfT6FOf979S',
    'R10CMjuJZhnqP7qkaNYSw',
  ]);
});

describe('a format with a second version', () => {
  const [first] = REPLAY_LINK.versions;
  const withTitle = ({ replay, seats }, title) => ({ replay, seats: [{ ...seats[0], title }, seats[1]] });
  /** Version 1, after a flag that makes the first player a cadet. */
  const second = {
    write(writer, reviewed) {
      const isCadet = reviewed.seats[0].title === 'cadet';
      writer.flag(isCadet);
      first.write(writer, isCadet ? withTitle(reviewed, 'ensign') : reviewed);
    },
    read(reader) {
      const isCadet = reader.flag();
      const reviewed = first.read(reader);
      return reviewed && isCadet ? withTitle(reviewed, 'cadet') : reviewed;
    },
  };
  const format = { ...REPLAY_LINK, versions: [first, second] };
  const cadet = withTitle(REVIEWED, 'cadet');

  test('still reads and writes version 1 for all that it can hold', () => {
    for (const { code } of replays) expect(formatLink(format, valueOf(parseLink(format, code)))).toBe(code);
  });

  test('writes version 2 for the rest, which a copy without it calls newer', () => {
    const code = formatLink(format, cadet);
    expect(code).toMatch(/^R2/);
    expect(valueOf(parseLink(format, code))).toEqual(cadet);
    expect(parseLink({ ...format, versions: [first] }, code)).toEqual(refusal('newer'));
  });

  test('does not take a fault in a writer for a reason to try the next', () => {
    const faulty = { ...first, write: () => JSON.parse('') };
    expect(() => formatLink({ ...format, versions: [faulty, second] }, cadet)).toThrow(SyntaxError);
  });
});

test('an alphabet reads a later member as the one whose digit it shares, and never outgrows its base', () => {
  const alphabet = { base: 2, digits: { no: 0, yes: 1, surely: 1, maybe: null, never: 2 } };
  const pack = (member) => packDigits((writer) => writeMember(writer, member, alphabet));
  expect(unpackDigits(pack('surely'), (reader) => readMember(reader, alphabet))).toBe('yes');
  for (const member of ['maybe', 'never']) expect(() => pack(member)).toThrow(released.UnwritableError);
});
