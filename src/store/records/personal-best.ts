import type { Game } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { Match } from '../../match/match.ts';
import { loadRecords } from './reading.ts';
import { playersOf, quickestWin } from './standings.ts';
import { summarise, type Summary } from './summary.ts';

/** The winner's first win under these rules, or one in fewer shots than the `previous` best. */
export type PersonalBest =
  { readonly kind: 'first' } | { readonly kind: 'quickest'; readonly previous: number };

/** Measures a game against the others, among which it may or may not have been filed yet. */
export function personalBestOf(latest: Summary, filed: readonly Summary[]): PersonalBest | null {
  if (latest.cause !== 'sunk') return null;
  const others = filed.filter(({ key, ruleSet }) => key !== latest.key && ruleSet === latest.ruleSet);
  const winner = playersOf([...others, latest]).find(({ played }) =>
    played.some(({ game, won }) => won && game === latest),
  );
  if (!winner) return null;
  const wins = winner.played.filter(({ game, won }) => won && game !== latest);
  if (wins.length === 0) return { kind: 'first' };
  const previous = quickestWin(wins)?.shots;
  return previous !== undefined && latest.shots[latest.winner] < previous
    ? { kind: 'quickest', previous }
    : null;
}

/** Null too where the game does not count, and where the records cannot be read. */
export async function loadPersonalBest(match: Match, game: Game): Promise<PersonalBest | null> {
  if (!game.ending || !abilitiesOf(match).recorded) return null;
  const { games, trouble } = await loadRecords();
  return trouble === 'blocked' ? null : personalBestOf(summarise(match, game, game.ending, 0), games);
}
