import { EMPTY_CHART, hasHit, markChart, markPing, openSquares } from './chart.ts';
import type { Answer, Chart } from './chart.ts';
import { chartFault } from './consistency.ts';
import { bySeat, moveOf, otherSeat, SEATS, withSeat } from './events.ts';
import type { BySeat, FireEvent, GameEvent, ReportEvent, Seat, Secret } from './events.ts';
import { accept, refuse, type Result } from './result.ts';
import type { Rules } from './rules.ts';
import { clashBetween } from './ships.ts';
import { isOnBoard, type Square } from './squares.ts';
import { answersGiven, chargesAfter, isEntry, reachOf, weaponRefusal } from './weapons.ts';
import type { Armament, Move, WeaponRefusal } from './weapons.ts';

/** `squares` are those that the attack can reach. Under rules with weapons, `move` says what it is. */
interface ReportDue {
  readonly type: 'report';
  readonly seat: Seat;
  readonly squares: readonly Square[];
  readonly move?: Move;
}

/** The one event that one seat owes. */
export type Due =
  | { readonly type: 'commit' | 'reveal'; readonly seat: Seat }
  | { readonly type: 'fire'; readonly seat: Seat; readonly count: number }
  | ReportDue;

/** An answered shot by `seat`. Shots fired together share `volley`, the index of their report in the log. */
export type Shot = Answer & { readonly seat: Seat; readonly square: Square; readonly volley: number };

/** An answered move by `seat`. Its shots are those with the same `volley`. */
export type PlayedMove = Move & {
  readonly seat: Seat;
  readonly volley: number;
  /** What sonar read. */
  readonly count?: number;
  /** Each seat's charge afterwards. */
  readonly charges: BySeat<number>;
};

export interface Ending {
  readonly winner: Seat;
  readonly cause: 'sunk' | 'resigned' | 'absent';
}

export interface Game {
  readonly rules: Rules;
  /** The seat that fires first. */
  readonly opener: Seat;
  readonly log: readonly GameEvent[];
  /** Null once nothing more can happen. */
  readonly due: Due | null;
  /** What is known of each seat's own waters. */
  readonly charts: BySeat<Chart>;
  readonly shots: readonly Shot[];
  /** Every move, shells included, under rules with weapons. Other games have none. */
  readonly moves?: readonly PlayedMove[];
  readonly commitments: BySeat<string | null>;
  readonly revealed: BySeat<Secret | null>;
  readonly ending: Ending | null;
}

export type ShotRefusal =
  'off-board' | 'island' | 'already-fired' | 'known-water' | 'repeated-square' | 'wrong-count';

export type MoveRefusal = ShotRefusal | WeaponRefusal | 'no-weapons' | 'not-from-edge' | 'nothing-in-reach';

export type Refusal = MoveRefusal | 'game-over' | 'out-of-turn' | 'impossible-report';

export function newGame(rules: Rules, opener: Seat = 0): Game {
  const solo = rules.turns === 'solo';
  return {
    rules,
    opener: solo ? 0 : opener,
    log: [],
    due: { type: 'commit', seat: solo ? 1 : 0 },
    charts: [EMPTY_CHART, EMPTY_CHART],
    shots: [],
    commitments: [null, null],
    revealed: [null, null],
    ending: null,
  };
}

export function shipsAfloat(game: Game, seat: Seat): number {
  return game.rules.lengths.length - game.charts[seat].sunk.length;
}

/** Why this square cannot be fired at, or null if it can. */
export function squareRefusal(rules: Rules, chart: Chart, square: Square): ShotRefusal | null {
  if (!isOnBoard(square, rules.size)) return 'off-board';
  if (rules.islands?.includes(square)) return 'island';
  if ([chart.misses, chart.hits, ...chart.sunk].some((fired) => fired.includes(square)))
    return 'already-fired';
  return chart.sunk.some((wreck) => clashBetween(wreck, [square], rules)) ? 'known-water' : null;
}

/** A seat's charge and its right to ping, after the move that was made last, if any. */
export function armamentAfter(last: PlayedMove | undefined, seat: Seat): Armament {
  return { charge: last?.charges[seat] ?? 0, pinged: last?.seat === seat && last.weapon === 'sonar' };
}

export function armamentOf(game: Game, seat: Seat): Armament {
  return armamentAfter(game.moves?.at(-1), seat);
}

/** Why this move cannot be made at the waters on this chart, or null if it can. */
export function moveRefusal(rules: Rules, chart: Chart, armament: Armament, move: Move): MoveRefusal | null {
  if (move.weapon === 'shell') return squareRefusal(rules, chart, move.at);
  if (!rules.weapons) return 'no-weapons';
  const refusal = weaponRefusal(move.weapon, armament);
  if (refusal) return refusal;
  if (!isOnBoard(move.at, rules.size)) return 'off-board';
  if (move.weapon === 'torpedo' && !isEntry(move.at, move.heading, rules.size)) return 'not-from-edge';
  return move.weapon === 'sonar' || reachOf(rules, chart, move).length > 0 ? null : 'nothing-in-reach';
}

function turnOf(game: Game, seat: Seat): Due {
  if (game.rules.turns !== 'salvo') return { type: 'fire', seat, count: 1 };
  const open = openSquares(game.rules, game.charts[otherSeat(seat)]).length;
  return { type: 'fire', seat, count: Math.min(shipsAfloat(game, seat), open) };
}

/** The winner reveals first, so that a loser who leaves cannot keep the winner's proof out of the log. */
function awaitReveal(game: Game, ending: Ending): Game {
  const seat = [ending.winner, otherSeat(ending.winner)].find(
    (owner) => game.commitments[owner] !== null && game.revealed[owner] === null,
  );
  return { ...game, ending, due: seat === undefined ? null : { type: 'reveal', seat } };
}

function fireWeapon(game: Game, event: FireEvent): Result<Game, Refusal> {
  const { rules } = game;
  const seat = otherSeat(event.seat);
  const move = moveOf(event);
  if (!move) return refuse('not-from-edge');
  const refusal = moveRefusal(rules, game.charts[seat], armamentOf(game, event.seat), move);
  if (refusal) return refuse(refusal);
  const squares = reachOf(rules, game.charts[seat], move);
  return accept({ ...game, due: { type: 'report', seat, squares, move } });
}

function fire(game: Game, event: FireEvent, count: number): Result<Game, Refusal> {
  const { seat, squares } = event;
  const target = otherSeat(seat);
  if (squares.length !== count) return refuse('wrong-count');
  if (game.rules.weapons) return fireWeapon(game, event);
  if (event.weapon) return refuse('no-weapons');
  for (const square of squares) {
    const refusal = squareRefusal(game.rules, game.charts[target], square);
    if (refusal) return refuse(refusal);
  }
  if (new Set(squares).size < squares.length) return refuse('repeated-square');
  return accept({ ...game, due: { type: 'report', seat: target, squares } });
}

/** Whether a report answers just what was asked: every square, a torpedo's run up to a ship, or sonar's count. */
function isComplete({ squares, move }: ReportDue, { answers, count }: ReportEvent): boolean {
  if (move?.weapon === 'sonar') return answers.length === 0 && Number.isInteger(count);
  if (count !== undefined || answersGiven(move?.weapon, answers).length < answers.length) return false;
  const hasStopped = move?.weapon === 'torpedo' && hasHit(answers);
  return hasStopped ? answers.length <= squares.length : answers.length === squares.length;
}

function withMove(game: Game, move: Move, { seat: target, answers, count }: ReportEvent): Game {
  const seat = otherSeat(target);
  const before = bySeat((side) => armamentOf(game, side).charge);
  const [own, other] = chargesAfter([before[seat], before[target]], move.weapon, answers);
  const charges = bySeat((side) => (side === seat ? own : other));
  const played = {
    ...move,
    seat,
    volley: game.log.length - 1,
    charges,
    ...(count !== undefined && { count }),
  };
  return { ...game, moves: [...(game.moves ?? []), played] };
}

function report(before: Game, due: ReportDue, event: ReportEvent): Result<Game, Refusal> {
  if (!isComplete(due, event)) return refuse('impossible-report');
  const [{ seat, squares, move }, { answers, count }] = [due, event];
  const game = move ? withMove(before, move, event) : before;
  const shooter = otherSeat(seat);
  const shots = [...game.shots];
  let chart = game.charts[seat];
  if (move && count !== undefined) chart = markPing(chart, { at: move.at, count });
  for (const [index, answer] of answers.entries()) {
    const square = squares[index] ?? -1;
    if (answer.outcome === 'sunk') {
      const struck = [square, ...chart.hits];
      if (!answer.ship.includes(square) || !answer.ship.every((part) => struck.includes(part))) {
        return refuse('impossible-report');
      }
    }
    chart = markChart(chart, square, answer);
    shots.push({ ...answer, seat: shooter, square, volley: game.log.length - 1 });
  }

  const next = { ...game, shots, charts: withSeat(game.charts, seat, chart) };
  if (shipsAfloat(next, seat) === 0) return accept(awaitReveal(next, { winner: shooter, cause: 'sunk' }));
  const { turns } = game.rules;
  const firesAgain = turns === 'solo' || move?.weapon === 'sonar' || (turns === 'again' && hasHit(answers));
  return accept({ ...next, due: turnOf(next, firesAgain ? shooter : seat) });
}

/**
 * `apply` without its costly search for a fleet that fits the reports. A fleet that fits a chart fits every earlier one,
 * so whoever folds a whole log with this need only ask `isPossible` at the end.
 */
export function applyOnTrust(before: Game, event: GameEvent): Result<Game, Refusal> {
  const { due, ending } = before;
  if (!due || (ending && event.type !== 'reveal')) return refuse('game-over');
  const game = { ...before, log: [...before.log, event] };
  const { seat } = event;
  if (event.type === 'resign') {
    return accept(
      awaitReveal(game, { winner: otherSeat(seat), cause: event.absent ? 'absent' : 'resigned' }),
    );
  }
  if (due.seat !== seat) return refuse('out-of-turn');
  if (event.type === 'fire' && due.type === 'fire') return fire(game, event, due.count);
  if (event.type === 'report' && due.type === 'report') return report(game, due, event);
  if (event.type === 'commit' && due.type === 'commit') {
    const commitments = withSeat(game.commitments, seat, event.hash);
    return accept({
      ...game,
      commitments,
      due: seat === 0 ? { type: 'commit', seat: 1 } : turnOf(game, game.opener),
    });
  }
  if (event.type === 'reveal' && ending) {
    const revealed = withSeat(game.revealed, seat, { fleet: event.fleet, salt: event.salt });
    return accept(awaitReveal({ ...game, revealed }, ending));
  }
  return refuse('out-of-turn');
}

/** Whether some fleet could have given the reports about these seats' waters. */
export function isPossible({ rules, charts }: Game, seats: readonly Seat[] = SEATS): boolean {
  return seats.every((seat) => charts[seat] === EMPTY_CHART || !chartFault(rules, charts[seat]));
}

/** The next state, or why the event cannot happen. It never needs a hidden fleet. */
export function apply(before: Game, event: GameEvent): Result<Game, Refusal> {
  const next = applyOnTrust(before, event);
  const lies = next.ok && event.type === 'report' && !isPossible(next.value, [event.seat]);
  return lies ? refuse('impossible-report') : next;
}

type Replayed = Result<Game, { readonly code: Refusal; readonly index: number }>;

function fold(start: Game, log: readonly GameEvent[], step: typeof apply): Replayed {
  let game = start;
  for (const [index, event] of log.entries()) {
    const next = step(game, event);
    if (!next.ok) return refuse({ code: next.error, index });
    game = next.value;
  }
  return accept(game);
}

/** Folds a log, or a prefix of one, from the start. */
export function replay(rules: Rules, opener: Seat, log: readonly GameEvent[]): Replayed {
  const start = newGame(rules, opener);
  const trusted = fold(start, log, applyOnTrust);
  // Only a bad log is searched at every report, to find where it first goes wrong.
  return trusted.ok && isPossible(trusted.value) ? trusted : fold(start, log, apply);
}

/** The seat whose shot is awaited or in the air, or null before the battle and after it. */
export function shooterOf(game: Game): Seat | null {
  if (game.due?.type === 'fire') return game.due.seat;
  return game.due?.type === 'report' ? otherSeat(game.due.seat) : null;
}

export function shotsBy(game: Game, seat: Seat): Shot[] {
  return game.shots.filter((shot) => shot.seat === seat);
}

/** The seat's latest shot, or all the shots of its latest salvo. */
export function latestVolley(game: Game, seat: Seat): Shot[] {
  const shots = shotsBy(game, seat);
  return shots.filter((shot) => shot.volley === shots.at(-1)?.volley);
}
