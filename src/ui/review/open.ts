import { replay, replayOf } from '../../engine/internal.ts';
import type { Match } from '../../match/match.ts';
import { navigate } from '../kit/address.ts';
import { keepBookmark } from './bookmark.ts';
import { replayCode } from './replay-link.ts';

/** Goes to the match's replay link, so that reloading, Back and sharing need nothing stored. */
export function openReview({ rules, opener, log, seats }: Match): void {
  const game = replay(rules, opener, log);
  if (!game.ok) throw new Error(`The log breaks the rules: ${game.error.code}`);
  navigate('review', replayCode({ replay: replayOf(game.value), seats }));
  keepBookmark({ canGoBack: true });
}
