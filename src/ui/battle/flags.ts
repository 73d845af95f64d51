import type { Level, Seat } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { Match } from '../../match/match.ts';
import type { FlagName } from '../board/Flag.tsx';

const LEVEL_FLAGS: Readonly<Record<Level, FlagName>> = {
  easy: 'kilo',
  normal: 'hotel',
  hard: 'oscar',
  admiral: 'lima',
};

export function flagOf(match: Match, seat: Seat): FlagName {
  const participant = match.seats[seat];
  if (participant.kind === 'computer') return LEVEL_FLAGS[participant.level];
  if (participant.kind === 'quarry') return 'romeo';
  return seat === (abilitiesOf(match).owner ?? 0) ? 'papa' : 'foxtrot';
}
