import { formatReview, type Reviewed } from '../../store/review/link.ts';
import { linkTo } from '../kit/address.ts';

/** The most that a whole link should take. Larger games may need more. */
const SHORT_LINK = 300;

export function replayCode(reviewed: Reviewed): string {
  return formatReview(reviewed, SHORT_LINK - `${linkTo('review')}/`.length);
}
