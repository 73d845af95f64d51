import * as engine from '../../src/engine/internal.ts';
import type { Fleet, Rules } from '../../src/engine/internal.ts';
import { firstHabitNamed } from './hiding-habits.ts';
import { startProgress } from './progress.ts';
import { median, times } from './statistics.ts';

const { PRESETS } = engine;
const GAMES = 50;
const PLAYERS_WITH_A_HABIT = 100;

/** Shuffling a crowded board, and weighing new islands, are slow, so those have fewer players. */
const SHUFFLERS = [
  ['standard', 1_200],
  ['classic', 1_200],
  ['junior', 460],
  ['seaBattle', 100],
  ['archipelago', 40],
] as const;

const HABITS: Readonly<Record<string, (fleet: Fleet) => boolean>> = {
  'ships never touch': (fleet) => !engine.fleetFault(fleet, { ...PRESETS.classic, touching: false }),
  'all upright': (fleet) => fleet.every(engine.isUpright),
  'two ships along the rim': (fleet) =>
    fleet.filter((ship) =>
      [0, 9].some((edge) =>
        [engine.rowOf, engine.columnOf].some((lineOf) => ship.every((square) => lineOf(square, 10) === edge)),
      ),
    ).length >= 2,
};

export async function run(): Promise<void> {
  const random = engine.seededRandom(1);
  for (const [preset, players] of SHUFFLERS) {
    const progress = startProgress(preset, players);
    const rulesOf = (): Rules => engine.withNewIslands(PRESETS[preset], random);
    const named = times(players, () => {
      progress.advance();
      return firstHabitNamed(GAMES, rulesOf, (rules) => engine.shuffleFleet(rules, random));
    });
    progress.clear();
    console.log(
      `${preset}: ${named.filter(Boolean).length} of ${players} shufflers are told of a habit within ${GAMES} games`,
    );
  }
  for (const [name, suits] of Object.entries(HABITS)) {
    const hide = (rules: Rules): Fleet => {
      const fleet = engine.shuffleFleet(rules, random);
      return suits(fleet) ? fleet : hide(rules);
    };
    const games = times(
      PLAYERS_WITH_A_HABIT,
      () => firstHabitNamed(GAMES, () => PRESETS.classic, hide)?.game ?? Infinity,
    );
    console.log(`classic, ${name}: named after a median of ${median(games)} games`);
  }
}
