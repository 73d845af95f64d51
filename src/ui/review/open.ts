import type { Match } from '../../match/match.ts';

/** Not built yet. */
export function openReview(_match: Match): void {}
