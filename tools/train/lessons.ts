import { PRESETS, tuning, type Fleet, type FleetRules, type Random } from '../../src/engine/internal.ts';
import { weightedHider } from '../bench/opponent/hiders.ts';

/** Games of one kind: the Admiral knows the mix of habits that the fleets come from, but not which. */
export interface Lesson {
  readonly name: string;
  readonly rules: FleetRules;
  readonly theories: readonly tuning.Theory[];
  readonly hide: (random: Random) => Fleet;
}

export interface Course {
  readonly book: tuning.BookName;
  /** The book whose weights it starts from. */
  readonly from?: tuning.BookName;
  readonly rounds: number;
  /** Played in turn. A lesson that is listed twice gets twice the games. */
  readonly lessons: readonly Lesson[];
}

type Mix = readonly (readonly [habit: Partial<tuning.Habit>, chance: number])[];

function lesson(rules: FleetRules, mix: Mix): Lesson {
  const grid = tuning.gridOf(rules.size);
  const spacing = rules.touching ? 'free' : 'apart';
  const parts = mix.map(([habit, chance]) => {
    const style = tuning.habitStyle(grid, { place: 'anywhere', heading: 'either', spacing, ...habit });
    const hide = weightedHider(
      { ...rules, touching: style.touch > 0 },
      (ship) => style.weights[grid.ships.indexOf(ship)]!,
    );
    return { chance, hide, theory: tuning.theoryOf(rules, style, chance) };
  });
  return {
    name: JSON.stringify([rules, mix]),
    rules,
    theories: parts.map((part) => part.theory),
    hide(random) {
      let draw = random();
      return (parts.find((part) => (draw -= part.chance) < 0) ?? parts[0]!).hide(random);
    },
  };
}

export function courses(): Course[] {
  const { classic, standard, batalhaNaval, seaBattle } = PRESETS;
  const onPresets = (mix: Mix): Lesson[] =>
    [classic, standard, classic, classic, standard, classic, batalhaNaval].map((rules) => lesson(rules, mix));
  const strangers: Mix = [
    [{}, 0.45],
    [{ place: 'people' }, 0.55],
  ];
  const habits: Partial<tuning.Habit>[] = [
    { place: 'alongRim' },
    { place: 'alongRim' },
    { place: 'mostlyRim' },
    { place: 'offRim' },
    { place: 'left' },
    { place: 'corners' },
    { heading: 'upright' },
  ];
  return [
    { book: 'random', rounds: 80, lessons: [lesson(classic, [[{}, 1]])] },
    { book: 'people', from: 'random', rounds: 28, lessons: onPresets([[{ place: 'people' }, 1]]) },
    { book: 'stranger', from: 'people', rounds: 22, lessons: onPresets(strangers) },
    {
      book: 'habit',
      rounds: 50,
      lessons: habits.map((habit) => lesson(classic, [[habit, 1]])),
    },
    {
      book: 'apart',
      from: 'random',
      rounds: 24,
      lessons: [...onPresets([[{ spacing: 'apart' }, 1]]), lesson(seaBattle, [[{}, 1]])],
    },
    { book: 'random', from: 'random', rounds: 24, lessons: onPresets([[{}, 1]]) },
  ];
}
