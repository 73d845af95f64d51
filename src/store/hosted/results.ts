/** A game that ends while it is not on screen still belongs in Records. */
import { hasBattle, matchOf, seatIn, type Names } from '../../match/hosted/games.ts';
import type { MatchSummary } from '../../match/hosted/protocol.ts';
import { platform } from '../platform.ts';
import { archiveMatch, GAME } from '../records/filing.ts';
import { recordKeyOf } from '../records/summary.ts';
import { getSettings } from '../saved/settings.ts';
import { ask } from './server.ts';

/** The games that this page has found in Records or put there. */
const filed = new Set<string>();

export async function fileMissedResults(games: readonly MatchSummary[], player: string): Promise<void> {
  const names: Names = { own: getSettings().names[0], other: (name) => name };
  for (const game of games) {
    if (!game.result || !hasBattle(game) || filed.has(game.id)) continue;
    const seat = seatIn(game, player);
    const database = await platform().database();
    const [found] = await database.read([GAME + recordKeyOf(matchOf(game, seat, names, []))]);
    if (found === undefined) {
      const opened = await ask('open', { match: game.id, from: 0 });
      if (!opened.ok) return;
      await archiveMatch(matchOf(game, seat, names, opened.value.match.events));
    }
    filed.add(game.id);
  }
}
