import { openSquares, type Chart } from '../chart.ts';
import type { FleetRules } from '../rules.ts';
import { aimsOf, shapeOf, weaponRefusal, WEAPONS } from '../weapons.ts';
import type { Armament, Move, Weapon } from '../weapons.ts';

/** The shell, and whatever else the charge allows. */
export function usableWeapons(armament: Armament): Weapon[] {
  return WEAPONS.filter((weapon) => !weaponRefusal(weapon, armament));
}

/** Every way to aim a weapon that the rules accept. Sonar may go anywhere, but an attack must reach an open square. */
export function legalMoves(rules: FleetRules, chart: Chart, weapon: Weapon): Move[] {
  const open = new Set(openSquares(rules, chart));
  return aimsOf(weapon, rules.size).filter(
    (move) => weapon === 'sonar' || shapeOf(rules, move).some((square) => open.has(square)),
  );
}
