import {
  aim,
  chartFault,
  chooseMove,
  hideFleet,
  learn,
  NO_MEMORY,
  odds,
  seededRandom,
  type AimRequest,
  type Chart,
  type Level,
  type Memory,
  type Random,
} from '../../engine/internal.ts';
import { Board } from './board.ts';
import { MAX_LINE_LENGTH, parseLine, readRequest, Refusal, REQUESTS, type NamedChart } from './requests.ts';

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
  const turns = rules.weapons ? readRequest(REQUESTS.turns, request).rules.turns : 'again';
  return {
    level,
    board: new Board(rules, turns),
    seed,
    hiding: seededRandom(seed, HIDING),
    memory: NO_MEMORY,
    games: 0,
  };
}

function noFleetFits({ pings }: Chart): Refusal {
  return new Refusal(`no fleet fits these misses, hits${pings?.length ? ', pings' : ''} and sunk ships`);
}

/** What the opponent is told before it fires at this position. */
function briefing(
  { level, board, seed, memory, games }: Opponent,
  named: NamedChart,
): Omit<AimRequest, 'count'> {
  const { rules } = board;
  const chart = board.chart(named);
  if (chartFault(rules, chart, CHECKING_EFFORT)) throw noFleetFits(chart);
  if (chart.sunk.length === rules.lengths.length)
    throw new Refusal('every ship is sunk, so the game is over');
  // Each game of a series has a seed of its own, as it does on the page.
  return { level, rules, chart, seed: Math.floor(seededRandom(seed, games)() * 2 ** 31), memory };
}

function answerShot(opponent: Opponent, request: object): object {
  const { count, ...named } = readRequest(REQUESTS.shot, request);
  const shots = opponent.board.names(aim({ ...briefing(opponent, named), count: count ?? 1 }));
  return count === undefined ? { shot: shots[0] } : { shot: shots[0], shots };
}

function answerMove(opponent: Opponent, request: object): object {
  const { board } = opponent;
  const { charge, pinged, ...named } = readRequest(REQUESTS.move, request);
  const move = chooseMove({ ...briefing(opponent, named), rules: board.rules, armament: { charge, pinged } });
  return { ...move, at: board.name(move.at) };
}

function answerOdds({ board }: Opponent, request: object): object {
  const chart = board.chart(readRequest(REQUESTS.odds, request));
  const result = odds(board.rules, chart);
  if (!result.ok || chartFault(board.rules, chart, CHECKING_EFFORT)) throw noFleetFits(chart);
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
      case 'move':
        return answerMove(opponent, request);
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
