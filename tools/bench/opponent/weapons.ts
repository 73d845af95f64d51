import * as engine from '../../../src/engine/internal.ts';
import { LEVELS, PRESETS, type Level, type Rules } from '../../../src/engine/internal.ts';
import { playDuel } from '../games.ts';
import { formatMean, mean, sum, times } from '../statistics.ts';
import { turnsToSink, type ArmedHunt } from './armed-hunts.ts';
import { LEVEL_NAMES, type Section } from './hunts.ts';

const { arsenal, archipelago, junior, seaBattle } = PRESETS;
const SERIES = 100;
const DUELS = 1000;

const TRIALS: readonly (readonly [name: string, rules: Rules, fleets: number])[] = [
  ['Arsenal', arsenal, 5000],
  ['Archipelago', archipelago, 1000],
  ['Junior', junior, 1000],
  ['Arsenal, alternate turns', { ...arsenal, turns: 'alternate' }, 500],
  ['Archipelago with weapons', { ...archipelago, weapons: true }, 500],
  ['Sea Battle with weapons', { ...seaBattle, weapons: true }, 300],
  ['Junior with weapons', { ...junior, weapons: true }, 500],
  ['15×15, 6,5,4,4,3,3,2,2, weapons', { ...arsenal, size: 15, lengths: [6, 5, 4, 4, 3, 3, 2, 2] }, 100],
];

function percent(share: number): string {
  return `${(100 * share).toFixed(0)}%`;
}

/** Every level gets the same islands and fleets, in series of 100. */
function huntsBy(level: Level, preset: Rules, fleets: number, advance: () => void): ArmedHunt[] {
  const random = engine.seededRandom(1);
  let memory = engine.NO_MEMORY;
  return times(fleets, (seed) => {
    if (seed % SERIES === 0) memory = engine.NO_MEMORY;
    const rules = engine.withNewIslands(preset, random);
    const fleet = engine.shuffleFleet(rules, random);
    const hunt = turnsToSink(rules, fleet, (known) =>
      engine.chooseMove({ level, rules, seed, memory, ...known }),
    );
    memory = engine.learn(memory, rules, fleet);
    advance();
    return hunt;
  });
}

function usage(hunts: readonly ArmedHunt[]): string {
  const shares = engine.SPECIAL_WEAPONS.map((weapon) =>
    mean(hunts.map(({ moves }) => Number(moves.some((move) => move.weapon === weapon)))),
  );
  return shares.map(percent).join(', ');
}

export function turnsSection(): Section {
  const games = LEVELS.length * sum(TRIALS.map(([, , fleets]) => fleets));
  return {
    title: 'Mean turns to sink a random fleet, and the games in which the Admiral uses each weapon',
    seconds: games / 150,
    measure(advance) {
      const rows = TRIALS.map(([name, rules, fleets]) => {
        const byLevel = LEVELS.map((level) => huntsBy(level, rules, fleets, () => advance(1 / games)));
        const means = byLevel.map((hunts) => formatMean(hunts.map(({ turns }) => turns)));
        return [name, String(fleets), ...means, rules.weapons ? usage(byLevel.at(-1)!) : ''];
      });
      return [
        ['Rules', 'Fleets', ...LEVELS.map((level) => LEVEL_NAMES[level]), 'Sonar, torpedo, strike'],
        ...rows,
      ];
    },
  };
}

export function duelsSection(): Section {
  const trials = TRIALS.slice(0, 3);
  const pairs = LEVELS.slice(1).map((level, below) => [level, LEVELS[below]!] as const);
  const games = trials.length * pairs.length * DUELS;
  return {
    title: `Wins in ${DUELS} duels against the level below`,
    seconds: games / 50,
    measure(advance) {
      const rows = trials.map(([name, preset]) => {
        const random = engine.seededRandom(1);
        const shares = pairs.map(([level, below]) => {
          const wins = times(DUELS, (seed) => {
            // The levels take turns to open.
            const levels = seed % 2 === 0 ? ([level, below] as const) : ([below, level] as const);
            advance(1 / games);
            return Number(
              playDuel(engine.withNewIslands(preset, random), levels, seed).ending?.winner === seed % 2,
            );
          });
          return percent(mean(wins));
        });
        return [name, ...shares];
      });
      return [['Rules', ...pairs.map(([level]) => LEVEL_NAMES[level])], ...rows];
    },
  };
}
