import type { Square } from './squares.ts';

export const TURN_RULES = ['again', 'alternate', 'salvo', 'solo'] as const;

/** `again`: a hit earns another shot. `salvo`: a shot for each ship afloat. `solo`: only seat 0 fires. */
export type TurnRule = (typeof TURN_RULES)[number];

/** The part of the rules that decides where ships can lie. */
export interface FleetRules {
  readonly size: number;
  readonly lengths: readonly number[];
  /** When false, ships may not touch even at corners. */
  readonly touching: boolean;
  /** Squares, in ascending order, where no ship may lie and no shot may fall. */
  readonly islands?: readonly Square[];
}

/** The optional fields are left out when they are off, so that such rules are stored and sent as they always were. */
export interface Rules extends FleetRules {
  readonly turns: TurnRule;
  /** Sonar, torpedoes and air strikes. They do not go with a salvo. */
  readonly weapons?: boolean;
  /** The next game has other islands. */
  readonly randomIslands?: boolean;
}

export const LIMITS = { minSize: 6, maxSize: 15, maxShips: 12, maxLength: 6 } as const;

export const PRESETS = {
  standard: { size: 10, lengths: [5, 4, 3, 2], touching: true, turns: 'again' },
  batalhaNaval: { size: 10, lengths: [5, 4, 3, 3, 1], touching: true, turns: 'again' },
  classic: { size: 10, lengths: [5, 4, 3, 3, 2], touching: true, turns: 'alternate' },
  salvo: { size: 10, lengths: [5, 4, 3, 3, 2], touching: true, turns: 'salvo' },
  seaBattle: { size: 10, lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, turns: 'again' },
  arsenal: { size: 10, lengths: [5, 4, 3, 3, 2], touching: true, turns: 'again', weapons: true },
  archipelago: {
    size: 10,
    lengths: [5, 4, 3, 3, 2],
    touching: true,
    turns: 'again',
    islands: [12, 13, 22, 37, 47, 48, 71, 75, 85, 86],
    randomIslands: true,
  },
  junior: { size: 6, lengths: [3, 2, 2], touching: true, turns: 'again' },
} as const satisfies Record<string, Rules>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES: readonly Preset[] = [
  'standard',
  'batalhaNaval',
  'classic',
  'salvo',
  'seaBattle',
  'arsenal',
  'archipelago',
  'junior',
];

/** Whether both sides fire. */
export function isDuel(rules: Rules): rules is Rules & { readonly turns: Exclude<TurnRule, 'solo'> } {
  return rules.turns !== 'solo';
}

export function longestFirst(lengths: readonly number[]): number[] {
  return lengths.toSorted((a, b) => b - a);
}

export function sameFleetRules(one: FleetRules, other: FleetRules): boolean {
  return (
    one.size === other.size &&
    one.touching === other.touching &&
    longestFirst(one.lengths).join() === longestFirst(other.lengths).join() &&
    (one.islands ?? []).join() === (other.islands ?? []).join()
  );
}

/** The same text for rules that a player would call the same, whichever random islands a game had. */
export function rulesKey({ size, lengths, touching, turns, weapons, islands, randomIslands }: Rules): string {
  const land = randomIslands ? 'random' : (islands ?? []).join();
  return [size, longestFirst(lengths).join(), touching, turns, Boolean(weapons), land].join(' ');
}

/** The name that these rules go by. Saves hold the rules themselves, never this name. */
export function presetOf(rules: Rules): Preset | 'custom' {
  return PRESET_NAMES.find((name) => rulesKey(PRESETS[name]) === rulesKey(rules)) ?? 'custom';
}

/** How many squares the fleet covers, which is the winning score. */
export function fleetSquares(rules: FleetRules): number {
  return rules.lengths.reduce((sum, length) => sum + length, 0);
}
