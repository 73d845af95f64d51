import { useState } from 'react';
import { armamentOf, weaponRefusal, type Weapon } from '../../../engine/internal.ts';
import type { MatchView } from '../../../match/view.ts';

/**
 * The weapon that the viewer has chosen, or null. The choice lasts through the other side's turn, and lapses with the
 * viewer's next move, an Undo or a hand-over.
 */
export function useChosenWeapon({ game, viewer }: MatchView): [Weapon | null, (weapon: Weapon) => void] {
  const turn = `${viewer} ${game.log.findLastIndex(({ type, seat }) => type === 'fire' && seat === viewer)}`;
  const [chosen, setChosen] = useState<{ readonly turn: string; readonly weapon: Weapon } | null>(null);
  if (chosen && chosen.turn !== turn) setChosen(null);
  const stands = chosen && !game.ending && !weaponRefusal(chosen.weapon, armamentOf(game, viewer ?? 0));
  return [stands ? chosen.weapon : null, (weapon) => setChosen({ turn, weapon })];
}
