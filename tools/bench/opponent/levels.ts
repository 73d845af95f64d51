import { LEVELS, PRESETS, seededRandom, shuffleFleet } from '../../../src/engine/internal.ts';
import type { Fleet, FleetRules } from '../../../src/engine/internal.ts';
import { formatMean, mean, sum, times } from '../statistics.ts';
import { LEVEL_NAMES, levelHunter, playSeries, type Section } from './hunts.ts';
import { plotShots } from './plot.ts';

const SERIES = 100;

interface Trial {
  readonly name: string;
  readonly rules: FleetRules;
  readonly boards: number;
  readonly count?: number;
}

function trials(boards: number): Trial[] {
  const custom = (size: number, lengths: number[], touching: boolean, boards: number): Trial => ({
    name: `${size}×${size}, ${lengths.join(',')}${touching ? '' : ', not touching'}`,
    rules: { size, lengths, touching },
    boards,
  });
  return [
    { name: 'Classic', rules: PRESETS.classic, boards },
    { name: 'Standard', rules: PRESETS.standard, boards: boards / 2 },
    { name: 'Batalha Naval', rules: PRESETS.batalhaNaval, boards: 300 },
    { name: 'Sea Battle', rules: PRESETS.seaBattle, boards: 200 },
    { name: 'Salvo, in volleys of 5', rules: PRESETS.salvo, boards: 300, count: 5 },
    custom(6, [4, 3, 2], true, 300),
    custom(6, [5, 5, 5, 5, 5], true, 100),
    custom(7, [4, 3, 3, 2, 2, 1, 1], false, 100),
    custom(15, [6, 5, 4, 4, 3, 3, 2, 2], true, 100),
  ];
}

/** Every level against the same random fleets, in series of 100. `draw` is given a plot of the first row. */
export function levelsSection(boards: number, draw: (svg: string) => void): Section {
  const all = trials(boards);
  const games = LEVELS.length * sum(all.map((trial) => trial.boards));
  return {
    title: 'Mean shots to sink a random fleet',
    seconds: games / 400,
    measure(advance) {
      const rows = all.map(({ name, rules, boards, count }, index) => {
        const shots = LEVELS.map((level) => {
          const [hiding, aiming] = [seededRandom(1, index), seededRandom(2, index)];
          const player = (): Fleet => shuffleFleet(rules, hiding);
          return times(Math.ceil(boards / SERIES), () =>
            playSeries(rules, player, SERIES, (memory) => {
              advance(1 / games);
              return levelHunter(level, rules, aiming, memory, count);
            }),
          ).flat();
        });
        if (index === 0) {
          const curves = LEVELS.map((level, at) => ({
            label: `${LEVEL_NAMES[level]}, mean ${mean(shots[at]!).toFixed(1)}`,
            shots: shots[at]!,
          }));
          draw(plotShots(curves));
        }
        return [name, String(shots[0]!.length), ...shots.map(formatMean)];
      });
      return [['Rules', 'Boards', ...LEVELS.map((level) => LEVEL_NAMES[level])], ...rows];
    },
  };
}
