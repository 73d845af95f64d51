import { ownersEvent, PRESETS, saltFleet, seededRandom, newGame } from '../../src/engine/internal.ts';
import { allSquares, otherSeat, shuffleFleet } from '../../src/engine/internal.ts';
import { applied } from './arbitraries.ts';

/** A database in memory. Set `refuses` to 'writes' for a full one, or 'all' for a blocked one. */
export function fakeDatabase() {
  const values = new Map();
  const listeners = new Set();
  const database = {
    values,
    refuses: null,
    async read(keys) {
      if (database.refuses === 'all') throw new Error('Blocked');
      return keys.map((key) => values.get(key));
    },
    async keys(prefix) {
      if (database.refuses === 'all') throw new Error('Blocked');
      return [...values.keys()].filter((key) => key.startsWith(prefix)).sort((a, b) => (a < b ? -1 : 1));
    },
    async update(keys, change) {
      if (database.refuses) throw new Error('Refused');
      const writes = change(new Map(keys.map((key) => [key, values.get(key)])));
      for (const [key, text] of writes) values.set(key, text);
      if (writes.size > 0) listeners.forEach((listener) => listener());
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return database;
}

export const person = (name) => ({ kind: 'human', name, title: 'captain' });
export const friend = (name) => ({ kind: 'remote', name, title: 'skipper' });
export const computer = (level) => ({ kind: 'computer', level, title: 'ensign', seed: 1 });

export const DAY = 86_400_000;
export const NEW_YEAR = Date.UTC(2026, 0, 1, 12);

let played = 0;

/**
 * A finished match, a day after the last. The winner misses `misses` times and then only hits; the loser
 * only misses. With `resigned`, the loser gives up before a shot is fired.
 */
export function finished({
  winner = 0,
  misses = 0,
  resigned = false,
  rules = PRESETS.standard,
  ...rest
} = {}) {
  const random = seededRandom(1);
  const secret = saltFleet(shuffleFleet(rules, random), random);
  const ships = secret.fleet.flat();
  const water = allSquares(rules.size).filter((square) => !ships.includes(square));
  const plans = { [winner]: [...water.slice(0, misses), ...ships], [otherSeat(winner)]: water };
  let game = newGame(rules);
  while (game.due) {
    const { seat, count } = game.due;
    const move = resigned
      ? { type: 'resign', seat: otherSeat(winner) }
      : { type: 'fire', seat, squares: plans[seat].splice(0, count ?? 0) };
    game = applied(game, ownersEvent(game, secret) ?? move);
  }
  played++;
  return {
    id: `game-${played}`,
    rules,
    opener: 0,
    seats: [person('Ana'), computer('normal')],
    log: game.log,
    startedAt: NEW_YEAR + played * DAY,
    elapsedMs: 1000,
    practice: false,
    sideBySide: false,
    wins: [0, 0],
    ...rest,
  };
}

/** A finished match as its slot holds it, or as it stood after its first `events` events. */
export function savedAt(match, events = match.log.length) {
  const { fleet, salt } = match.log.at(-1);
  return {
    match: { ...match, log: match.log.slice(0, events) },
    secrets: [
      { fleet, salt },
      { fleet, salt },
    ],
    turn: { marked: [], hinted: false, usedMs: 0 },
    paused: false,
  };
}
