import { ownersEvent } from './audit.ts';
import { fireEvent, type GameEvent, type Secret } from './events.ts';
import { applyOnTrust, newGame, type Game } from './game.ts';
import type { FleetRules, Rules } from './rules.ts';
import type { Square } from './squares.ts';
import type { Move } from './weapons.ts';

type HuntRules = FleetRules & Pick<Rules, 'weapons'>;

/** The rules of a hunt for this fleet. Only the fields of the rules are kept, since these are saved and sent. */
export function soloRules(rules: HuntRules): Rules {
  const { size, lengths, touching, islands, weapons, ...dropped } = rules;
  // A new field of the fleet's rules stops this compiling, so that no challenge link loses it unnoticed.
  dropped satisfies Record<string, never>;
  return { size, lengths, touching, turns: 'solo', ...(islands && { islands }), ...(weapons && { weapons }) };
}

/**
 * The finished hunt that these moves make, given up if they leave a ship afloat. A square stands for a shell. Null if
 * one is not allowed.
 */
export function finishedHunt(
  rules: HuntRules,
  secret: Secret,
  moves: readonly (Square | Move)[],
): Game | null {
  const fired = moves.map((at) => fireEvent(0, typeof at === 'object' ? at : { weapon: 'shell', at }));
  let game = newGame(soloRules(rules));
  while (game.due) {
    const event: GameEvent = ownersEvent(game, secret) ?? fired.shift() ?? { type: 'resign', seat: 0 };
    // The reports are the fleet's own, so there is nothing to search for.
    const next = applyOnTrust(game, event);
    if (!next.ok) return null;
    game = next.value;
  }
  return fired.length === 0 ? game : null;
}
