import type { PlayerKind } from '../../src/engine/ai/admiral/weight-sets.ts';
import { gridOf } from '../../src/engine/ai/inference/grid.ts';
import type { Mixture } from '../../src/engine/ai/inference/model.ts';
import { componentOf } from '../../src/engine/ai/inference/posterior.ts';
import { habitModel, type Habit } from '../../src/engine/ai/learning/habits.ts';
import { PRESETS, type Fleet, type Random, type Rules } from '../../src/engine/internal.ts';
import { weightedHider } from '../bench/opponent/hiders.ts';

/** Games of one kind: the Admiral knows the mix of habits that the fleets come from, but not which. */
export interface Scenario {
  readonly name: string;
  readonly rules: Rules;
  readonly mixture: Mixture;
  readonly hide: (random: Random) => Fleet;
}

/** A stretch of training, which tunes the weights for one kind of player. */
export interface Stage {
  readonly kind: PlayerKind;
  /** The kind of player whose weights it starts from. */
  readonly from?: PlayerKind;
  readonly rounds: number;
  /** Played in turn. A scenario that is listed twice gets twice the games. */
  readonly scenarios: readonly Scenario[];
}

type Mix = readonly (readonly [habit: Partial<Habit>, chance: number])[];

export function scenario(rules: Rules, mix: Mix): Scenario {
  const grid = gridOf(rules.size);
  const spacing = rules.touching ? 'free' : 'apart';
  const parts = mix.map(([habit, chance]) => {
    const model = habitModel(grid, { place: 'anywhere', heading: 'either', spacing, ...habit });
    const hide = weightedHider(
      { ...rules, touching: model.touch > 0 },
      (ship) => model.weights[grid.ships.indexOf(ship)]!,
    );
    return { chance, hide, component: componentOf(rules, model, chance) };
  });
  return {
    name: JSON.stringify([rules, mix]),
    rules,
    mixture: parts.map((part) => part.component),
    hide(random) {
      let draw = random();
      return (parts.find((part) => (draw -= part.chance) < 0) ?? parts[0]!).hide(random);
    },
  };
}

export function curriculum(): Stage[] {
  const { classic, standard, batalhaNaval, seaBattle } = PRESETS;
  const onPresets = (mix: Mix): Scenario[] =>
    [classic, standard, classic, classic, standard, classic, batalhaNaval].map((rules) =>
      scenario(rules, mix),
    );
  const unknown: Mix = [
    [{}, 0.45],
    [{ place: 'people' }, 0.55],
  ];
  const habits: Partial<Habit>[] = [
    { place: 'alongRim' },
    { place: 'alongRim' },
    { place: 'mostlyRim' },
    { place: 'offRim' },
    { place: 'left' },
    { place: 'corners' },
    { heading: 'upright' },
  ];
  return [
    { kind: 'random', rounds: 80, scenarios: [scenario(classic, [[{}, 1]])] },
    { kind: 'people', from: 'random', rounds: 28, scenarios: onPresets([[{ place: 'people' }, 1]]) },
    { kind: 'unknown', from: 'people', rounds: 22, scenarios: onPresets(unknown) },
    { kind: 'habit', rounds: 50, scenarios: habits.map((habit) => scenario(classic, [[habit, 1]])) },
    {
      kind: 'apart',
      from: 'random',
      rounds: 24,
      scenarios: [...onPresets([[{ spacing: 'apart' }, 1]]), scenario(seaBattle, [[{}, 1]])],
    },
    { kind: 'random', from: 'random', rounds: 24, scenarios: onPresets([[{}, 1]]) },
  ];
}
