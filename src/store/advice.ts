/** What screens ask of the computer outside its own turns: odds, hints, par, and the table helper's advice. */
import { useEffect, useMemo, useState } from 'react';
import {
  applyOnTrust,
  armamentOf,
  armamentOfSheet,
  attacksBy,
  chartOfSheet,
  firedSquares,
  fireEvent,
  newGame,
  openMove,
  otherSeat,
  ownersEvent,
  SALT_DIGITS,
  shooterOf,
  soloRules,
  volleyInHand,
  WEAPON_COST,
} from '../engine/internal.ts';
import type {
  Chart,
  Fleet,
  FleetRules,
  Game,
  Move,
  Odds,
  Rules,
  Square,
  Worksheet,
} from '../engine/internal.ts';
import { reportError } from './notices.ts';
import { platform } from './platform.ts';
import type { SavedTable } from './saved/table.ts';

/** Null while it is worked out, and where nothing was asked. */
export type Pending<Value> = Value | 'failed' | null;

type Question<Value> = (signal: AbortSignal) => Promise<Value | null>;

/** The answer to the latest question. A question is asked again whenever it is a new function. */
export function useAnswer<Value>(question: Question<Value> | null): Pending<Value> {
  const [answered, setAnswered] = useState<{ question: Question<Value>; answer: Pending<Value> } | null>(
    null,
  );
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void question?.(signal)
      .catch((cause: unknown) => {
        if (!signal.aborted) reportError(cause);
      })
      .then((answer) => signal.aborted || setAnswered({ question, answer: answer ?? 'failed' }));
    return () => controller.abort();
  }, [question]);
  return answered?.question === question ? answered.answer : null;
}

/** One request at a time, so that positions which have passed are skipped and never hold up a shot. */
let oddsQueue: Promise<unknown> = Promise.resolve();

function queuedOdds(rules: FleetRules, chart: Chart, signal: AbortSignal): Promise<Odds | null> {
  const odds = oddsQueue.then(() => (signal.aborted ? null : platform().opponent.odds(rules, chart)));
  oddsQueue = Promise.allSettled([odds]);
  return odds;
}

export function useOdds(rules: FleetRules, chart: Chart | null): Pending<Odds> {
  return useAnswer(useMemo(() => chart && ((signal) => queuedOdds(rules, chart, signal)), [rules, chart]));
}

/** The move that the Admiral would make in the shooter's place, knowing only what the shooter knows. */
function admiralsMove(game: Game, seed: number): Promise<Move> {
  const seat = shooterOf(game) ?? 0;
  const [chart, armament] = [game.charts[otherSeat(seat)], armamentOf(game, seat)];
  return platform().opponent.move({ level: 'admiral', rules: game.rules, chart, armament, seed });
}

export function useBestMove(game: Game | null): Pending<Move> {
  return useAnswer(useMemo(() => game && (() => admiralsMove(game, 0)), [game]));
}

/** How many shots the Admiral needs for this fleet. It has no memory, and is told only its own results. */
export async function workOutPar(
  rules: Rules,
  fleet: Fleet,
  seed: number,
  signal: AbortSignal,
): Promise<number> {
  const secret = { fleet, salt: '0'.repeat(SALT_DIGITS) };
  let game = newGame(soloRules(rules));
  while (!game.ending) {
    const next = applyOnTrust(
      game,
      ownersEvent(game, secret) ?? fireEvent(0, await admiralsMove(game, seed)),
    );
    signal.throwIfAborted();
    if (!next.ok) throw new Error(`The Admiral's move was refused: ${next.error}`);
    game = next.value;
  }
  return attacksBy(game, 0).length;
}

export function usePar(rules: Rules, fleet: Fleet | null, seed: number): Pending<number> {
  return useAnswer(
    useMemo(() => fleet && ((signal) => workOutPar(rules, fleet, seed, signal)), [rules, fleet, seed]),
  );
}

export interface Advice {
  readonly chart: Chart;
  readonly allSunk: boolean;
  /** Null while they are worked out, and once the fleet is sunk. */
  readonly odds: Odds | null;
  /** The Admiral's shots for this turn whose results are still to come. Null while it thinks. */
  readonly shots: readonly Square[] | null;
  /** The weapon that the Admiral would use in place of that shot, if any. */
  readonly move: Move | null;
  readonly failed: boolean;
}

async function shotsToCall(sheet: Worksheet, seed: number): Promise<Square[]> {
  const { chart, count, entered } = volleyInHand(sheet);
  const fired = firedSquares(chartOfSheet(sheet));
  const volley = await platform().opponent.aim({ level: 'admiral', rules: sheet.rules, chart, count, seed });
  return volley.filter((square) => !fired.includes(square)).slice(0, count - entered);
}

/** While a weapon's results are awaited there is nothing to call. */
async function whatToCall(sheet: Worksheet, seed: number): Promise<{ shots: Square[]; move: Move | null }> {
  if (openMove(sheet)) return { shots: [], move: null };
  const [shots, armament] = [await shotsToCall(sheet, seed), armamentOfSheet(sheet)];
  if (armament.charge < WEAPON_COST) return { shots, move: null };
  const chart = chartOfSheet(sheet);
  const move = await platform().opponent.move({
    level: 'admiral',
    rules: sheet.rules,
    chart,
    armament,
    seed,
  });
  return move.weapon === 'shell' ? { shots: [move.at], move: null } : { shots, move };
}

export function useAdvice({ sheet, seed }: SavedTable): Advice {
  const chart = useMemo(() => chartOfSheet(sheet), [sheet]);
  const allSunk = chart.sunk.length === sheet.rules.lengths.length;
  const odds = useOdds(sheet.rules, allSunk ? null : chart);
  const call = useAnswer(
    useMemo(() => (allSunk ? null : () => whatToCall(sheet, seed)), [sheet, seed, allSunk]),
  );
  return {
    chart,
    allSunk,
    odds: odds === 'failed' ? null : odds,
    ...(call === 'failed' || call === null ? { shots: null, move: null } : call),
    failed: odds === 'failed' || call === 'failed',
  };
}
