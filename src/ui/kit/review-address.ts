import * as v from 'valibot';
import { replay, replayOf, seatSchema, squareSchema, wholeNumber } from '../../engine/internal.ts';
import type { Match } from '../../match/match.ts';
import { formatReview, type Reviewed } from '../../store/review/link.ts';
import { linkTo, navigate } from './address.ts';

/** Which of the shots of Try again is on show, and how far the reader has got with it. */
const exerciseSchema = v.object({ index: wholeNumber(0), tried: v.array(squareSchema), gaveUp: v.boolean() });

export type Exercise = v.InferOutput<typeof exerciseSchema>;

const bookmarkSchema = v.partial(
  v.object({ seat: seatSchema, step: wholeNumber(0), canGoBack: v.boolean(), exercise: exerciseSchema }),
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

/** Goes to the match's replay link, so that reloading, Back and sharing need nothing stored. */
export function openReview({ rules, opener, log, seats }: Match): void {
  const game = replay(rules, opener, log);
  if (!game.ok) throw new Error(`The log breaks the rules: ${game.error.code}`);
  navigate('review', replayCode({ replay: replayOf(game.value), seats }));
  saveBookmark({ canGoBack: true });
}
