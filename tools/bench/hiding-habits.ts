import * as engine from '../../src/engine/internal.ts';
import type { Fleet, HidingHabit, Memory, Rules } from '../../src/engine/internal.ts';

/** The first habit that Records would name, looking after every game, and the game after which it would. */
export function firstHabitNamed(
  games: number,
  rulesOf: (game: number) => Rules,
  hide: (rules: Rules) => Fleet,
): { readonly habit: HidingHabit; readonly game: number } | null {
  let memory: Memory = engine.NO_MEMORY;
  for (let game = 1; game <= games; game++) {
    const rules = rulesOf(game);
    memory = engine.learn(memory, rules, hide(rules));
    const habit = engine.hidingHabit(memory);
    if (habit) return { habit, game };
  }
  return null;
}
