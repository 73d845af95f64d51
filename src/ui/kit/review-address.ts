import * as v from 'valibot';
import {
  HEADINGS,
  replay,
  replayOf,
  seatSchema,
  squareSchema,
  wholeNumber,
  type Seat,
} from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { limitReached } from '../../match/limits.ts';
import type { Match } from '../../match/match.ts';
import { playerKey } from '../../match/participants.ts';
import { formatReview, type Reviewed } from '../../store/review/link.ts';
import { getSettings } from '../../store/saved/settings.ts';
import { linkTo, navigate } from './address.ts';

const moveSchema = v.variant('weapon', [
  v.object({ weapon: v.picklist(['shell', 'sonar', 'strike']), at: squareSchema }),
  v.object({ weapon: v.literal('torpedo'), at: squareSchema, heading: v.picklist(HEADINGS) }),
]);

/** Which of the shots of Try again is on show, and how far the reader has got with it. */
const exerciseSchema = v.object({ index: wholeNumber(0), tried: v.array(moveSchema), gaveUp: v.boolean() });

export type Exercise = v.InferOutput<typeof exerciseSchema>;

const bookmarkSchema = v.partial(
  v.object({
    seat: seatSchema,
    step: wholeNumber(0),
    canGoBack: v.boolean(),
    /** The reader's own seat. A link that was shared has none, and names both sides. */
    you: seatSchema,
    exercise: exerciseSchema,
  }),
);

/** What is on show. It lives in the history entry, so it outlasts a reload and stays out of the link. */
export type Bookmark = v.InferOutput<typeof bookmarkSchema>;

export function readBookmark(): Bookmark {
  const bookmark = v.safeParse(bookmarkSchema, history.state);
  return bookmark.success ? bookmark.output : {};
}

export function saveBookmark(change: Bookmark): void {
  history.replaceState({ ...readBookmark(), ...change }, '');
}

/** The most that a whole link should take. Larger games may need more. */
const SHORT_LINK = 300;

export function replayCode(reviewed: Reviewed): string {
  return formatReview(reviewed, SHORT_LINK - `${linkTo('review')}/`.length);
}

/** Records also hold the games of others who have played in this browser. */
function ownSeat(match: Match): Seat | undefined {
  const { owner } = abilitiesOf(match);
  const player = owner === null ? null : match.seats[owner];
  if (owner === null || player?.kind !== 'human') return undefined;
  return ['', playerKey(getSettings().names[0])].includes(playerKey(player.name)) ? owner : undefined;
}

/** Goes to the match's replay link, so that reloading, Back and sharing need nothing stored. */
export function openReview(match: Match): void {
  const { rules, opener, log, seats } = match;
  const game = replay(rules, opener, log);
  if (!game.ok) throw new Error(`The log breaks the rules: ${game.error.code}`);
  const limit = limitReached(match, game.value)?.limit;
  navigate('review', replayCode({ replay: replayOf(game.value), seats, limit }));
  saveBookmark({ canGoBack: true, you: ownSeat(match) });
}
