import { LEVELS, pick, PRESETS, seededRandom, type Rules } from '../../src/engine/internal.ts';
import { newMatch, type Match } from '../../src/match/match.ts';
import { FORMAT, VERSION } from '../../src/store/backup/document.ts';
import { encodeMatch } from '../../src/store/records/filed-game.ts';
import { playDuel } from './games.ts';

/** Playing a game takes longer than anything measured, so logs are reused under other ids and dates. */
const DISTINCT_LOGS = 100;
const NAMES = ['Ana', 'Ana', 'Ana', 'Bojan', 'Ștefan'];
const HOUR_MS = 3_600_000;

/** A backup of this many finished games, over every preset and level. */
export function backupOfGames(count: number): string {
  const random = seededRandom(count);
  const played = Array.from({ length: Math.min(count, DISTINCT_LOGS) }, (_, seed) => {
    const rules = pick<Rules>(Object.values(PRESETS), random);
    // Easy fires at random, which makes logs about twice as long as people's.
    return playDuel(rules, ['easy', 'easy'], seed);
  });
  const games = Array.from({ length: count }, (_, index): Match => {
    const { rules, log } = pick(played, random);
    const person = { kind: 'human', name: pick(NAMES, random) } as const;
    const computer = { kind: 'computer', level: pick(LEVELS, random) } as const;
    return {
      ...newMatch({ rules, seats: [person, computer] }, random, Date.UTC(2025, 0) + index * HOUR_MS),
      log,
    };
  });
  const head = `"format":"${FORMAT}","version":${VERSION},"saved":{},"kept":{},"keptGames":[]`;
  return `{${head},"games":[${games.map(encodeMatch).join()}]}`;
}
