import {
  aim,
  chartFault,
  hideFleet,
  learn,
  NO_MEMORY,
  odds,
  seededRandom,
  type Level,
  type Memory,
  type Random,
} from '../../engine/internal.ts';
import { Board } from './board.ts';
import { MAX_LINE_LENGTH, parseLine, readRequest, Refusal, REQUESTS } from './requests.ts';

const NO_FLEET_FITS = 'no fleet fits these misses, hits and sunk ships';
/** The bot can afford a longer search than a page before it gives a position the benefit of the doubt. */
const CHECKING_EFFORT = 50_000;
/** Sets the draws that hide fleets apart from those that aim. */
const HIDING = -1;

interface Opponent {
  readonly level: Level;
  readonly board: Board;
  readonly seed: number;
  readonly hiding: Random;
  memory: Memory;
  games: number;
}

function start(request: object): Opponent {
  const { level, seed, rules } = readRequest(REQUESTS.start, request);
  return {
    level,
    board: new Board(rules),
    seed,
    hiding: seededRandom(seed, HIDING),
    memory: NO_MEMORY,
    games: 0,
  };
}

function answerShot({ level, board, seed, memory, games }: Opponent, request: object): object {
  const { rules } = board;
  const { count, ...named } = readRequest(REQUESTS.shot, request);
  const chart = board.chart(named);
  if (chartFault(rules, chart, CHECKING_EFFORT)) throw new Refusal(NO_FLEET_FITS);
  if (chart.sunk.length === rules.lengths.length)
    throw new Refusal('every ship is sunk, so the game is over');
  // Each game of a series has a seed of its own, as it does on the page.
  const gameSeed = Math.floor(seededRandom(seed, games)() * 2 ** 31);
  const shots = board.names(aim({ level, rules, chart, count: count ?? 1, seed: gameSeed, memory }));
  return count === undefined ? { shot: shots[0] } : { shot: shots[0], shots };
}

function answerOdds({ board }: Opponent, request: object): object {
  const chart = board.chart(readRequest(REQUESTS.odds, request));
  const result = odds(board.rules, chart);
  if (!result.ok || chartFault(board.rules, chart, CHECKING_EFFORT)) throw new Refusal(NO_FLEET_FITS);
  return result.value;
}

/** The computer opponent behind the line protocol of docs/bot.md. A refused request changes nothing. */
export class Bot {
  private opponent: Opponent | null = null;

  /** The reply to a line, or null for a blank one. */
  reply(line: string): object | null {
    if (line.length <= MAX_LINE_LENGTH && line.trim() === '') return null;
    try {
      return this.answer(parseLine(line));
    } catch (error) {
      if (error instanceof Refusal) return { error: error.message };
      throw error;
    }
  }

  private answer(request: object): object {
    const { ask } = readRequest(REQUESTS.any, request);
    if (ask === 'start') {
      this.opponent = start(request);
      return { ok: true };
    }
    const { opponent } = this;
    if (!opponent) throw new Refusal(`"start" must come before "${ask}"`);
    const { level, board } = opponent;
    switch (ask) {
      case 'shot':
        return answerShot(opponent, request);
      case 'odds':
        return answerOdds(opponent, request);
      case 'fleet':
        return { fleet: hideFleet(level, board.rules, opponent.hiding).map((ship) => board.names(ship)) };
      case 'learn':
        opponent.memory = learn(
          opponent.memory,
          board.rules,
          board.fleet(readRequest(REQUESTS.learn, request).fleet),
        );
        opponent.games++;
        return { ok: true };
    }
  }
}
