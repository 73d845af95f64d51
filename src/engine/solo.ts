import { ownersEvent } from './audit.ts';
import type { GameEvent, Secret } from './events.ts';
import { applyOnTrust, newGame, type Game } from './game.ts';
import type { FleetRules, Rules } from './rules.ts';
import type { Square } from './squares.ts';

/** The rules of a hunt for this fleet. Only the fields of the rules are kept, since these are saved and sent. */
export function soloRules(rules: FleetRules): Rules {
  const { size, lengths, touching, ...dropped } = rules;
  // A new field of the fleet's rules stops this compiling, so that no challenge link loses it unnoticed.
  dropped satisfies Record<string, never>;
  return { size, lengths, touching, turns: 'solo' };
}

/** The finished hunt that these shots make, given up if they leave a ship afloat. Null if one is not allowed. */
export function finishedHunt(rules: FleetRules, secret: Secret, shots: readonly Square[]): Game | null {
  let game = newGame(soloRules(rules));
  while (game.due) {
    const square = shots[game.shots.length];
    const event: GameEvent =
      ownersEvent(game, secret) ??
      (square === undefined ? { type: 'resign', seat: 0 } : { type: 'fire', seat: 0, squares: [square] });
    // The reports are the fleet's own, so there is nothing to search for.
    const next = applyOnTrust(game, event);
    if (!next.ok) return null;
    game = next.value;
  }
  return game.shots.length === shots.length ? game : null;
}
