/** What each weapon reaches, and how it is paid for. */
import { answerVolley, hasHit, openSquares, sonarArea, type Answer, type Chart } from './chart.ts';
import type { FleetRules } from './rules.ts';
import type { Fleet } from './ships.ts';
import { allSquares, stepFrom, type Square } from './squares.ts';

export const WEAPONS = ['shell', 'sonar', 'torpedo', 'strike'] as const;

export type Weapon = (typeof WEAPONS)[number];

/** The weapons that cost charge. */
export const SPECIAL_WEAPONS = ['sonar', 'torpedo', 'strike'] as const;

export type SpecialWeapon = (typeof SPECIAL_WEAPONS)[number];

export const HEADINGS = ['east', 'south', 'west', 'north'] as const;

export type Heading = (typeof HEADINGS)[number];

/** One use of a weapon. A torpedo enters the board at `at`. */
export type Move =
  | { readonly weapon: 'shell' | 'sonar' | 'strike'; readonly at: Square }
  | { readonly weapon: 'torpedo'; readonly at: Square; readonly heading: Heading };

export function sameMove(one: Move, other: Move | null | undefined): boolean {
  const headingOf = (move: Move): string | null => (move.weapon === 'torpedo' ? move.heading : null);
  return one.weapon === other?.weapon && one.at === other.at && headingOf(one) === headingOf(other);
}

export const WEAPON_COST = 3;
export const MAX_CHARGE = 6;

/** What decides which weapons a side may use. `pinged` says that its last move was sonar. */
export interface Armament {
  readonly charge: number;
  readonly pinged: boolean;
}

export type WeaponRefusal = 'not-charged' | 'just-pinged';

/** Why this weapon cannot be used now, wherever it is aimed, or null if it can. */
export function weaponRefusal(weapon: Weapon, { charge, pinged }: Armament): WeaponRefusal | null {
  if (weapon !== 'shell' && charge < WEAPON_COST) return 'not-charged';
  return weapon === 'sonar' && pinged ? 'just-pinged' : null;
}

/** The charge of the side that made a move with these answers, and then that of its target. */
export function chargesAfter(
  [shooter, target]: readonly [number, number],
  weapon: Weapon,
  answers: readonly Answer[],
): [number, number] {
  const cost = weapon === 'shell' ? 0 : WEAPON_COST;
  const struckNothing = weapon !== 'sonar' && !hasHit(answers);
  const losses = answers.filter(({ outcome }) => outcome === 'sunk').length;
  return [
    Math.min(MAX_CHARGE, shooter - cost + Number(struckNothing)),
    Math.min(MAX_CHARGE, target + losses),
  ];
}

const STEPS: Readonly<Record<Heading, readonly [columns: number, rows: number]>> = {
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  north: [0, -1],
};

/** Whether a torpedo can enter here: at the edge, and heading across the whole board. */
export function isEntry(at: Square, heading: Heading, size: number): boolean {
  const [columns, rows] = STEPS[heading];
  return stepFrom(at, -columns, -rows, size) === null;
}

/** Every way to aim a weapon, whether or not it would reach an open square. */
export function aimsOf(weapon: Weapon, size: number): Move[] {
  if (weapon !== 'torpedo') return allSquares(size).map((at) => ({ weapon, at }));
  return HEADINGS.flatMap((heading) =>
    allSquares(size)
      .filter((at) => isEntry(at, heading, size))
      .map((at) => ({ weapon, at, heading })),
  );
}

function laneOf({ size, islands }: FleetRules, at: Square, heading: Heading): Square[] {
  const lane: Square[] = [];
  let square: Square | null = at;
  for (; square !== null && !islands?.includes(square); square = stepFrom(square, ...STEPS[heading], size))
    lane.push(square);
  return lane;
}

/** The squares that a move covers, open or not, in the order in which it comes to them. */
export function shapeOf(rules: FleetRules, move: Move): Square[] {
  const { size } = rules;
  if (move.weapon === 'torpedo') return laneOf(rules, move.at, move.heading);
  if (move.weapon === 'sonar') return sonarArea(move.at, size);
  if (move.weapon === 'shell') return [move.at];
  const diagonals = (rows: number): (Square | null)[] =>
    [-1, 1].map((columns) => stepFrom(move.at, columns, rows, size));
  return [...diagonals(-1), move.at, ...diagonals(1)].filter((square) => square !== null);
}

/** The open squares that a move fires at, in order. A torpedo may stop short of the last. Sonar fires at none. */
export function reachOf(rules: FleetRules, chart: Chart, move: Move): Square[] {
  if (move.weapon === 'sonar') return [];
  const open = new Set(openSquares(rules, chart));
  return shapeOf(rules, move).filter((square) => open.has(square));
}

/** Cuts the answers for all of a move's reach to those that are given: a torpedo ends at the first ship. */
export function answersGiven(weapon: Weapon | undefined, answers: readonly Answer[]): readonly Answer[] {
  const struck = weapon === 'torpedo' ? answers.findIndex(({ outcome }) => outcome !== 'miss') : -1;
  return struck < 0 ? answers : answers.slice(0, struck + 1);
}

/** The true answers to an attack on these squares, which only the fleet's owner can give. */
export function answerAttack(
  fleet: Fleet,
  chart: Chart,
  squares: readonly Square[],
  weapon: Weapon | undefined,
): readonly Answer[] {
  return answersGiven(weapon, answerVolley(fleet, chart, squares));
}
