import type { FleetRules } from '../../rules.ts';
import type { Square } from '../../squares.ts';
import { crosses, gridOf, symmetriesOf, type Berth, type Grid } from '../inference/grid.ts';
import { hitsOn, type Position } from '../inference/position.ts';
import { habitModelsFor, rulesKey } from './habit-models.ts';
import { layoutKey, type PastFleet } from './history.ts';
import { isAfloatIn } from './waters.ts';

/** A layout that the player may use again, with the chance of that before the first shot. */
export interface ReusedLayout {
  readonly berths: readonly Berth[];
  readonly chance: number;
}

/** Where a fleet comes from, and how often before anything is seen. A rematch offers the last layout again. */
const SOURCES = { last: 0.2, older: 0.04, mirrored: 0.03, new: 0.73 } as const;

type Source = keyof typeof SOURCES;

/** How much a choice still counts after each later game. */
const DECAY = 0.92;
/** Mirror images are looked for among this many of the latest fleets. */
const MIRRORED_FLEETS = 2;
const NEGLIGIBLE = 1e-4;

/** The layout as seen in the board's seven other symmetries. */
function mirrorsOf(grid: Grid, berths: readonly Berth[]): Berth[][] {
  return symmetriesOf(grid)
    .slice(1)
    .map((symmetry) => berths.map((berth) => symmetry[berth]!).sort((a, b) => a - b));
}

const mirrorKeys = new WeakMap<PastFleet, string[]>();

function isMirrorOf(fleet: PastFleet, original: PastFleet): boolean {
  const { size } = original.rules;
  if (!mirrorKeys.has(original)) {
    const keys = mirrorsOf(gridOf(size), original.berths).map((berths) => layoutKey(size, berths));
    mirrorKeys.set(original, keys);
  }
  return mirrorKeys.get(original)?.includes(fleet.key) ?? false;
}

export function sourceOf(fleet: PastFleet, before: readonly PastFleet[]): Source {
  if (before.at(-1)?.key === fleet.key) return 'last';
  if (before.some((past) => past.key === fleet.key)) return 'older';
  return before.slice(-MIRRORED_FLEETS).some((past) => isMirrorOf(fleet, past)) ? 'mirrored' : 'new';
}

/** The chance of each source next. Players keep a layout for so many games, so the streak so far counts most. */
function sourceChances(fleets: readonly PastFleet[]): (source: Source) => number {
  let streak = 1;
  const choices = fleets.slice(1).map((fleet, index) => {
    const source = sourceOf(fleet, fleets.slice(0, index + 1));
    // A player whose last layout ran aground on new islands had no choice but to change it.
    const wasFree = isAfloatIn(fleet.waters, fleets[index]!.berths);
    const choice = { source, streak, weight: wasFree ? DECAY ** (fleets.length - 2 - index) : 0 };
    streak = source === 'last' ? streak + 1 : 1;
    return choice;
  });
  const rate = (among: typeof choices, source: Source, expected: number): number =>
    among.reduce((sum, choice) => sum + (choice.source === source ? choice.weight : 0), expected) /
    among.reduce((sum, choice) => sum + choice.weight, 1);
  const alike = choices.filter((choice) => choice.streak === streak);
  return (source) => rate(alike, source, rate(choices, source, SOURCES[source]));
}

export function reusedLayoutsOf(history: readonly PastFleet[], rules: FleetRules): ReusedLayout[] {
  const key = rulesKey(rules);
  const fleets = history.filter((fleet) => fleet.rulesKey === key);
  const last = fleets.at(-1);
  if (!last) return [];
  const chanceOf = sourceChances(fleets);
  const share = (source: Source, reusedLayouts: readonly ReusedLayout[]): ReusedLayout[] => {
    const scale = chanceOf(source) / reusedLayouts.reduce((sum, layout) => sum + layout.chance, 0);
    return reusedLayouts.map(({ berths, chance }) => ({ berths, chance: chance * scale }));
  };
  // A layout that followed the last one before is the likeliest to follow it again.
  const older = fleets.flatMap(({ key, berths }, index) =>
    key === last.key
      ? []
      : { berths, chance: DECAY ** -index * (fleets[index - 1]?.key === last.key ? 5 : 1) },
  );
  const mirrored = fleets
    .slice(-MIRRORED_FLEETS)
    .flatMap((fleet, index) =>
      mirrorsOf(gridOf(rules.size), fleet.berths).map((berths) => ({ berths, chance: 3 ** index })),
    );
  const { waters } = habitModelsFor(rules);
  return [
    { berths: last.berths, chance: chanceOf('last') },
    ...share('older', older),
    ...share('mirrored', mirrored),
  ].filter((layout) => layout.chance > NEGLIGIBLE && isAfloatIn(waters, layout.berths));
}

export function fitsPosition(
  { grid, marks, sunk, hits, readings }: Position,
  { berths }: ReusedLayout,
): boolean {
  let [struck, wrecks] = [0, 0];
  for (const berth of berths) {
    const count = hitsOn(grid, marks, berth);
    if (count < grid.length[berth]!) struck += count;
    else if (sunk.includes(berth)) wrecks++;
    else return false;
  }
  const isHeld = (square: Square): boolean => berths.some((berth) => crosses(grid, berth, square));
  return (
    struck === hits.length &&
    wrecks === sunk.length &&
    readings.every(({ squares, missing }) => squares.filter(isHeld).length === missing)
  );
}
