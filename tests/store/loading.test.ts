import { expect, test, vi } from 'vitest';
import { playDuel } from '../../tools/bench/games.ts';
import { chartFault } from '../../src/engine/consistency.ts';
import { PRESETS, replay, replayOf } from '../../src/engine/internal.ts';
import { formatReview, parseReview } from '../../src/store/review/link.ts';
import { computer } from '../support/records.ts';

vi.mock('../../src/engine/consistency.ts', { spy: true });

const game = playDuel(PRESETS.seaBattle, ['easy', 'easy'], 1);
const link = formatReview({ replay: replayOf(game), seats: [computer('easy'), computer('easy')] }, Infinity);

test.each([
  ['a log', () => replay(game.rules, game.opener, game.log)],
  ['a link', () => parseReview(link)],
])('%s is searched for a fleet once a side, and not at every report', (_, load) => {
  vi.mocked(chartFault).mockClear();
  expect(load().ok).toBe(true);
  expect(chartFault).toHaveBeenCalledTimes(2);
});
