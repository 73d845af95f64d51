import type { Level, Seat } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { Commander } from '../../match/campaign/commanders.ts';
import type { Match } from '../../match/match.ts';
import { getSettings, type Settings } from '../../store/saved/settings.ts';
import { FLAGS, type FlagName } from '../board/Flag.tsx';

const LEVEL_FLAGS: Readonly<Record<Level, FlagName>> = {
  easy: 'kilo',
  normal: 'hotel',
  hard: 'oscar',
  admiral: 'lima',
};

export const COMMANDER_FLAGS: Readonly<Record<Commander, FlagName>> = {
  bosun: 'uniform',
  shepherd: 'november',
  smuggler: 'victor',
  hermit: 'india',
  duchess: 'whiskey',
  surveyor: 'golf',
  admiral: LEVEL_FLAGS.admiral,
};

export function chosenFlag({ flag }: Settings): FlagName {
  return (Object.keys(FLAGS) as FlagName[]).find((name) => name === flag) ?? 'papa';
}

export function flagOf(match: Match, seat: Seat): FlagName {
  const participant = match.seats[seat];
  if (participant.kind === 'computer')
    return participant.commander ? COMMANDER_FLAGS[participant.commander] : LEVEL_FLAGS[participant.level];
  if (participant.kind === 'quarry') return 'romeo';
  if (seat !== (abilitiesOf(match).owner ?? 0)) return 'foxtrot';
  return participant.kind === 'human' ? chosenFlag(getSettings()) : 'papa';
}
