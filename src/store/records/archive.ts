import type { Match } from '../../match/match.ts';

/** Not built yet. */
export async function archiveMatch(_match: Match): Promise<void> {}
