/** What counts as one shot in a score. */
import type { Seat } from './events.ts';
import type { Game, Shot } from './game.ts';

/**
 * A seat's attacks, each as the squares that it struck or missed. A torpedo or an air strike is one attack, each shell
 * of a salvo is one, and sonar is none.
 */
export function attacksBy({ shots, moves }: Pick<Game, 'shots' | 'moves'>, seat: Seat): Shot[][] {
  const attacks: Shot[][] = [];
  for (const shot of shots) {
    if (shot.seat !== seat) continue;
    const last = attacks.at(-1);
    if (moves && last?.[0]?.volley === shot.volley) last.push(shot);
    else attacks.push([shot]);
  }
  return attacks;
}
