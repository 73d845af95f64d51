import * as v from 'valibot';
import { seatSchema, wholeNumber } from '../../engine/internal.ts';

const bookmarkSchema = v.partial(
  v.object({ seat: seatSchema, step: wholeNumber(0), canGoBack: v.boolean() }),
);

/** The reader's place. It lives in the history entry, so it outlasts a reload and stays out of the link. */
export type Bookmark = v.InferOutput<typeof bookmarkSchema>;

export function readBookmark(): Bookmark {
  const bookmark = v.safeParse(bookmarkSchema, history.state);
  return bookmark.success ? bookmark.output : {};
}

export function keepBookmark(change: Bookmark): void {
  history.replaceState({ ...readBookmark(), ...change }, '');
}
