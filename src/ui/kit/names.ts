import type { commonText } from '../../i18n/en/common.ts';
import type { Participant } from '../../match/participants.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Wraps a right-to-left name in Unicode isolates, since it would otherwise reorder the sentence round it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** "Captain Ana", or the title alone. Empty for a fleet whose owner gave no name. */
export function displayName(participant: Participant, text: typeof commonText.english): string {
  const title = participant.kind === 'quarry' ? '' : text.titles[participant.title];
  return participant.kind === 'computer' ? title : `${title} ${isolated(participant.name)}`.trim();
}
