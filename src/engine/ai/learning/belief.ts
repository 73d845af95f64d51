import type { FleetRules } from '../../rules.ts';
import type { BookName } from '../admiral/scoring.ts';
import { cached } from '../cache.ts';
import type { Memory } from '../memory.ts';
import { fitAmong, gridOf, type Berth, type Grid } from '../survey/grid.ts';
import { theoryOf, type Theory } from '../survey/outlook.ts';
import { preference } from '../survey/style.ts';
import { catalogueFor, rulesKey } from './catalogue.ts';
import { TOUCH_WEIGHTS, type Habit } from './habits.ts';
import { historyOf } from './history.ts';
import { rerunsOf, type Rerun } from './reuse.ts';
import { weighSuspects, type Suspect } from './suspects.ts';

/** Each theory costs a survey a shot, so only the likeliest few are followed. */
const MAX_THEORIES = 5;
const LEAST_SHARE = 0.04;
/** A suspect less likely than this could hardly come to the front within one game. */
const LONG_SHOT = 2e-3;
/** The least chance of no habit at all, so that a change of habit is noticed within the game. */
const RESERVE = 0.01;

function isOrdinary({ habit, learner }: Suspect): boolean {
  return !learner && habit.heading === 'either' && (habit.place === 'anywhere' || habit.place === 'people');
}

/** Such a suspect fits any fleet at all fairly well. */
function isOpenMinded(suspect: Suspect): boolean {
  return isOrdinary(suspect) && suspect.habit.spacing === 'free';
}

function chanceOf(items: readonly { readonly chance: number }[]): number {
  return items.reduce((sum, item) => sum + item.chance, 0);
}

function bookFor(suspects: readonly Suspect[], touching: boolean): BookName {
  const ordinary = suspects.filter(isOrdinary);
  const share = (test: (habit: Habit) => boolean): number =>
    chanceOf(ordinary.filter(({ habit }) => test(habit))) / chanceOf(ordinary);
  if (chanceOf(ordinary) < 0.5) return 'habit';
  if (!touching || share(({ spacing }) => TOUCH_WEIGHTS[spacing] < 1) > 0.5) return 'apart';
  const people = share(({ place }) => place === 'people');
  if (people < 0.25) return 'random';
  return people > 0.8 ? 'people' : 'stranger';
}

/** What the Admiral expects of a player before the first shot of a game. */
export class Belief {
  readonly book: BookName;
  readonly reruns: readonly Rerun[];
  private readonly grid: Grid;
  private readonly suspects: readonly { readonly suspect: Suspect; readonly theory: Theory }[];
  private readonly followed = new Map<string, readonly Theory[]>();

  constructor(rules: FleetRules, memory: Memory) {
    const grid = gridOf(rules.size);
    const history = historyOf(memory, rules);
    const all = weighSuspects(grid, rules.touching, history);
    const [fallback] = all.filter(isOpenMinded).sort((a, b) => b.chance - a.chance);
    this.grid = grid;
    this.book = bookFor(all, rules.touching);
    this.reruns = rerunsOf(history, rules);
    this.suspects = all
      .map((suspect) =>
        suspect === fallback ? { ...suspect, chance: Math.max(RESERVE, suspect.chance) } : suspect,
      )
      .filter((suspect) => suspect.chance > LONG_SHOT)
      .map((suspect) => {
        const chance = suspect.chance * (1 - chanceOf(this.reruns));
        const { style, scale } = catalogueFor(rules).theory(suspect.habit);
        if (!suspect.learner) return { suspect, theory: { style, scale: scale * chance } };
        const weights = new Float64Array(grid.ships.length);
        suspect.learner.weigh(rules.lengths, weights);
        return { suspect, theory: theoryOf(rules, { weights, touch: style.touch }, chance) };
      });
  }

  /** The theories of a new layout that are worth following, now that these wrecks have been seen. */
  theories(wrecks: readonly Berth[]): readonly Theory[] {
    return cached(this.followed, 16, wrecks.join(), () => {
      const ranked = this.suspects
        .map(({ suspect, theory }) => {
          const { weights, touch } = theory.style;
          const spacing = wrecks.reduce(
            (fit, wreck, at) => fit * fitAmong(this.grid, wreck, wrecks.slice(0, at), touch),
            1,
          );
          return {
            suspect,
            theory,
            chance: suspect.chance * spacing * preference(this.grid, weights, wrecks),
          };
        })
        .sort((a, b) => b.chance - a.chance);
      const least = chanceOf(ranked) * LEAST_SHARE;
      const fallback = ranked.find(({ suspect }) => isOpenMinded(suspect));
      return ranked
        .filter(
          (entry, rank) => entry === fallback || rank === 0 || (rank < MAX_THEORIES && entry.chance >= least),
        )
        .map(({ theory }) => theory);
    });
  }
}

const beliefs = new Map<string, Belief>();

/** Each request brings a fresh copy of the memory, so beliefs are kept by its content. */
export function beliefOf(rules: FleetRules, memory: Memory): Belief {
  const codes: number[] = [];
  for (const { size, touching, ships } of memory.fleets) {
    codes.push(size, Number(touching), ships.length);
    for (const ship of ships) codes.push(ship);
  }
  return cached(
    beliefs,
    4,
    `${rulesKey(rules)} ${String.fromCharCode(...codes)}`,
    () => new Belief(rules, memory),
  );
}
