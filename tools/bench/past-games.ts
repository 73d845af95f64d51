import {
  apply,
  bySeat,
  LEVELS,
  newGame,
  openSquares,
  otherSeat,
  ownersEvent,
  pick,
  PRESETS,
  saltFleet,
  seededRandom,
  shuffled,
  shuffleFleet,
  type GameEvent,
  type Random,
  type Rules,
} from '../../src/engine/internal.ts';
import { newMatch, type Match } from '../../src/match/match.ts';
import { FORMAT, VERSION } from '../../src/store/backup/document.ts';
import { encodeMatch } from '../../src/store/records/filed-game.ts';

/** Playing a game takes longer than anything measured, so logs are reused under other ids and dates. */
const DISTINCT_LOGS = 100;
const NAMES = ['Ana', 'Ana', 'Ana', 'Bojan', 'Ștefan'];
const HOUR_MS = 3_600_000;

/** Both sides fire at random, which makes logs about twice as long as people's. */
function randomLog(rules: Rules, random: Random): readonly GameEvent[] {
  const secrets = bySeat(() => saltFleet(shuffleFleet(rules, random), random));
  let game = newGame(rules);
  while (game.due) {
    const { due } = game;
    const open = openSquares(rules, game.charts[otherSeat(due.seat)]);
    const squares = due.type === 'fire' ? shuffled(open, random).slice(0, due.count) : [];
    const next = apply(
      game,
      ownersEvent(game, secrets[due.seat]) ?? { type: 'fire', seat: due.seat, squares },
    );
    if (!next.ok) throw new Error(`A legal event was refused: ${next.error}`);
    game = next.value;
  }
  return game.log;
}

/** A backup of this many finished games, over every preset and level. */
export function backupOfGames(count: number): string {
  const random = seededRandom(count);
  const played = Array.from({ length: Math.min(count, DISTINCT_LOGS) }, () => {
    const rules = pick<Rules>(Object.values(PRESETS), random);
    return { rules, log: randomLog(rules, random) };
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
