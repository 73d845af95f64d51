import { bySeat, type BySeat, type Seat } from '../../engine/internal.ts';
import type { battleText } from '../../i18n/en/battle.ts';
import type { Participant } from '../../match/participants.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Wraps a right-to-left name in Unicode isolates, since it would otherwise reorder the sentence round it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * What each side is called in the third person: "Hard", "Ana", or "Player 2" for one who gave no name.
 * Two of one name are numbered, unless one of them is `you` and so is never named.
 */
export function namesOf(
  seats: BySeat<Participant>,
  you: Seat | null,
  text: typeof battleText.english,
): BySeat<string> {
  const names = bySeat((seat) => {
    const participant = seats[seat];
    if (participant.kind === 'computer')
      return participant.commander
        ? text.commanders[participant.commander]
        : text.computers[participant.level];
    const unnamed = participant.kind === 'quarry' ? text.hiddenFleet : text.player(seat + 1);
    return isolated(participant.name) || unnamed;
  });
  return you === null && names[0] === names[1] ? bySeat((seat) => `${names[seat]} ${seat + 1}`) : names;
}
