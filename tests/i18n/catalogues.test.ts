import { describe, expect, it } from 'vitest';
import { parseCommand, parseMoveCommand, parseTableCommand, PRESETS } from '../../src/engine/internal.ts';
import { CATALOGUES } from '../../src/i18n/catalogues.ts';
import { english } from '../support/english.ts';

const translations = Object.fromEntries(
  await Promise.all(
    Object.entries(CATALOGUES).map(async ([language, load]) => [language, (await load()).translation]),
  ),
);

/** Every message by its path. A list of command words counts as one, since its length is free. */
function messagesOf(node, path = '') {
  if (typeof node !== 'object') return [[path, node]];
  if (/vocabulary\./i.test(path)) return [[path, node.join(' ')]];
  return Object.entries(node).flatMap(([key, child]) => messagesOf(child, path ? `${path}.${key}` : key));
}

// Digits in a string serve as a number, a name and a true flag alike. Other arguments are listed here.
const SCALARS = ['', '1', '3', '21'];
const LISTS = [[], ['811'], ['811', '812', '813']];
const DIRECTIONS = ['left', 'right', 'up', 'down'];
const SHOTS = [0.001, 0.31, 0.999].map((chance) => ({
  square: 'B811',
  chance,
  best: 'C812',
  bestChance: 0.62,
}));
const SAMPLES = [
  [/^common\.describeRules$/, 0, [...Object.values(PRESETS), { ...PRESETS.standard, lengths: [3] }]],
  [/^common\.ship$/, 0, [1, 2, 3, 4, 5, 6, 7]],
  [/^battle\.salvo$/, 0, [null, '811']],
  [/^battle\.salvo$/, 3, LISTS],
  [/^(battle\.answers\.ships|records\.customRules|tiles\.(moved|row)|table\.refusals\.no-wreck)$/, 1, LISTS],
  [/^(table|review\.retry)\.(salvo|restOfSalvo|correctDetail|enterAgain)$/, 0, LISTS],
  [/^battle\.(answers\.yourShips|missesAt)$/, 0, LISTS],
  [/^review\.listedShot$/, 2, LISTS],
  [/^review\.(reasons\.|why\.|retry\.answer)/, 0, SHOTS],
  [/^review\.why\.left-/, 1, LISTS],
  [/^tiles\.(moved|movedItself|blocked)$/, 0, DIRECTIONS],
  [/^pongball\.lostBlock$/, 0, ['you', 'computer', 'bottom', 'top']],
];

/** For each argument, the calls in which it alone varies. */
function callsOf(path, message) {
  const choices = Array.from(
    { length: message.length },
    (_, at) =>
      SAMPLES.find(([paths, index]) => index === at && paths.test(path))?.[2] ?? [...SCALARS, `${811 + at}`],
  );
  const usual = choices.map((values) => values.at(-1));
  return choices.map((values, at) => values.map((value) => usual.with(at, value)));
}

const sayings = (path, message) =>
  typeof message === 'string'
    ? [message]
    : callsOf(path, message)
        .flat()
        .map((call) => message(...call));

const originals = new Map(messagesOf(english));

describe.each(Object.keys(translations))('%s', (language) => {
  const translation = translations[language];
  const messages = messagesOf(translation);
  const everything = messages.flatMap(([path, message]) =>
    sayings(path, message).map((text) => [path, text]),
  );

  it('has every message of every English file, and no other', () => {
    const shapeOf = (entries) => entries.map(([path, message]) => `${path}: ${typeof message}`).sort();
    expect(shapeOf(messages)).toEqual(shapeOf([...originals]));
  });

  it('uses every argument that the English uses', () => {
    const markers = (text) => new Set(text.match(/81\d/g));
    const varies = (message, calls) => new Set(calls.map((call) => message(...call))).size > 1;
    const useOf = (message, byArgument) =>
      byArgument.map((calls) => [varies(message, calls), markers(message(...calls.at(-1)))]);
    for (const [path, message] of messages.filter(([, message]) => typeof message === 'function')) {
      const original = originals.get(path);
      const calls = callsOf(path, original);
      expect({ [path]: useOf(message, calls) }).toEqual({ [path]: useOf(original, calls) });
    }
  });

  it('leaves no hole in a sentence', () => {
    const hasHole = ([path, text]) =>
      /undefined|null|NaN|\[object/.test(text) ||
      (text.includes('#') && !sayings(path, originals.get(path))[0].includes('#'));
    expect(everything.filter(hasHole)).toEqual([]);
  });

  it('has no cedilla for a comma, and no word that mixes Latin with Cyrillic', () => {
    expect(
      everything.filter(([, text]) => /[şţŞŢ]|[a-z][\u0400-\u04ff]|[\u0400-\u04ff][a-z]/i.test(text)),
    ).toEqual([]);
  });

  it('understands every command that its help quotes', () => {
    const { battle, menu, table } = translation;
    const quoted = (text) =>
      text
        .match(/(?<=[“„])[^“”„]+(?=[”“])/g)
        .filter((words) => /^\p{L}.*[\p{L}\d]$/u.test(words) && !/[,;]/.test(words));
    for (const help of [battle.answers.help, menu.typing]) {
      expect(quoted(help).map((typed) => parseCommand(typed, 10, battle.vocabulary).value)).toEqual([
        { type: 'last' },
        { type: 'ships', own: false },
        { type: 'row', index: 4, own: false },
        { type: 'column', index: 2, own: false },
        { type: 'row', index: 4, own: true },
      ]);
    }
    const read = (typed) => parseMoveCommand(typed, 10, battle.moveVocabulary)?.value;
    expect(quoted(battle.answers.weaponsHelp).map(read)).toEqual([
      { type: 'move', move: { weapon: 'sonar', at: 44 } },
      { type: 'move', move: { weapon: 'torpedo', at: 40, heading: 'east' } },
      { type: 'move', move: { weapon: 'strike', at: 44 } },
      { type: 'charge' },
    ]);
    for (const [weapon, name] of Object.entries(battle.weapons))
      expect(read(name)).toEqual({ type: 'choose', weapon });
    expect(read(battle.moves.torpedo('A1', battle.headings.south)).move.heading).toBe('south');
    const entered = quoted(table.help).map(
      (typed) => parseTableCommand(typed, PRESETS.standard, table.vocabulary).value,
    );
    expect(entered.map((command) => command.outcome ?? command.type)).toEqual([
      'miss',
      'hit',
      'sunk',
      'sunk',
      'undo',
      'take-back',
    ]);
  });
});

it.each([
  ['pt-BR', { 0: '0 tiros', 1: '1 tiro', 2: '2 tiros', 1000: '1.000 tiros' }],
  ['mk', { 0: '0 истрели', 1: '1 истрел', 11: '11 истрели', 21: '21 истрел' }],
  ['ro', { 0: '0 focuri', 1: '1 foc', 19: '19 focuri', 20: '20 de focuri', 101: '101 focuri' }],
])('counts in %s', (language, expected) => {
  const counted = Object.keys(expected).map((total) =>
    translations[language].records.shotsFired(Number(total)),
  );
  expect(counted).toEqual(Object.values(expected));
});

it.each([
  ['pt-BR', 3, 'Ana afundou seu cruzador em B2.'],
  ['mk', 1, 'Ana ти ја потопи подморницата на B2.'],
  ['mk', 5, 'Ana ти го потопи носачот на B2.'],
  ['ro', 2, 'Ana ți-a scufundat distrugătorul la B2.'],
])('makes a sentence in %s agree with the ship of %i', (language, length, sentence) => {
  const { battle, common } = translations[language];
  expect(battle.theirs.sunkYours('Ana', 'B2', common.ship(length))).toBe(sentence);
});
