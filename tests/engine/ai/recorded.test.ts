// The fixture was written by release 1.0.0, so this fails if the opponent plays any differently.
// A deliberate change to the opponent replaces it: npx vitest run tests/engine/ai/recorded.test.ts --update
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  admiralScores,
  hideFleet,
  learn,
  LEVELS,
  NO_MEMORY,
  odds,
  PRESETS,
  seededRandom,
} from '../../../src/engine/internal.ts';
import { habitsUnder } from '../../../tools/bench/opponent/hiders.ts';
import { hunt } from './hunt.ts';

const { standard, batalhaNaval, classic, salvo, seaBattle } = PRESETS;
const RULES = {
  standard,
  batalhaNaval,
  classic,
  salvo,
  seaBattle,
  small: { size: 6, lengths: [4, 3, 2], touching: true },
  large: { size: 15, lengths: [6, 5, 4, 3, 3], touching: false },
};

/** Fractions are rounded, because versions of Node may differ in the last bit of a power. */
function digest(value) {
  const text = JSON.stringify(value, (_, part) => (typeof part === 'number' ? part.toFixed(9) : part));
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function* playLevels(name, rules) {
  for (const [seed, level] of LEVELS.entries()) {
    const fleet = hideFleet(level, rules, seededRandom(seed));
    const { shots, charts } = hunt(level, rules, fleet, { seed, count: name === 'salvo' ? 5 : 1 });
    yield `${name} ${level}: fleet ${digest(fleet)}, ${shots.length} shots ${digest(shots)}`;
    if (level !== 'hard') continue;
    const scores = charts.filter((_, turn) => turn % 4 === 0).map((chart) => admiralScores(rules, chart));
    yield `${name}: scores ${digest(scores)}, odds ${digest(odds(rules, charts[charts.length >> 1]))}`;
  }
}

function playSeries(habit) {
  const player = habitsUnder(classic)[habit](seededRandom(1));
  let memory = NO_MEMORY;
  const games = Array.from({ length: 5 }, (_, seed) => {
    const fleet = player();
    const { shots } = hunt('admiral', classic, fleet, { seed, memory });
    memory = learn(memory, classic, fleet);
    return shots;
  });
  return `against ${habit}: ${games.map((shots) => shots.length).join(' ')} shots ${digest(games)}`;
}

test('every level hides, fires and gives odds as recorded', async () => {
  const lines = [
    ...Object.entries(RULES).flatMap(([name, rules]) => [...playLevels(name, rules)]),
    ...['people', 'apart', 'rim', 'evenRows', 'twoLayouts', 'oneShipMoved'].map(playSeries),
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/opponent-games.txt');
});
