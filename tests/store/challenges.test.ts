import { beforeEach, expect, test } from 'vitest';
import { parseChallenge, parseScore, PRESETS, soloRules } from '../../src/engine/internal.ts';
import { challengeQuarry, huntsUnderway, matchOfScore } from '../../src/store/challenges.ts';
import { gameOf } from '../../src/match/match.ts';
import { savedHunts } from '../../src/store/hunts.ts';
import links from '../fixtures/challenge-links-v1.json';
import { STANDARD_FLEET, valueOf } from '../support/boards.ts';
import { fakePlatform } from '../support/platform.ts';
import { hunt } from '../support/hunts.ts';

const from = (hider) => challengeQuarry({ rules: soloRules(PRESETS.standard), fleet: STANDARD_FLEET, hider });

beforeEach(() => void fakePlatform());

test('a hunt under way outlasts any number of other links, and leads back to its own', async () => {
  await hunt(from('Ana'), [99, 98]);
  for (let friend = 0; friend < 35; friend++) await hunt(from(`Friend ${friend}`), [], { resign: true });
  const slots = savedHunts('challenge.').map(({ slot }) => slot);
  expect(slots).toHaveLength(32);
  expect(slots).toContain(from('Friend 34').slot);
  const [underway, ...others] = huntsUnderway();
  expect([underway, others]).toMatchObject([{ hider: 'Ana', shots: 2 }, []]);
  const reopened = challengeQuarry(valueOf(parseChallenge(underway.code)));
  expect((await hunt(reopened, [])).shots).toHaveLength(2);
});

test('a name from a link is cleaned, so that the hunt can be saved', async () => {
  await hunt(from(`\u202e${'😀'.repeat(23)}`), [99]);
  expect(huntsUnderway()).toMatchObject([{ hider: '😀'.repeat(12) }]);
});

test('a score makes a finished match, and stores nothing', () => {
  const { texts } = fakePlatform();
  const match = matchOfScore(valueOf(parseScore(links.score)));
  expect(match.seats.map(({ name }) => name)).toEqual(['Бојан', 'Ana']);
  expect(gameOf(match)).toMatchObject({ due: null, ending: { winner: 0 } });
  expect(texts.size).toBe(0);
});
