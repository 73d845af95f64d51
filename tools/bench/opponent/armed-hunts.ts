import * as engine from '../../../src/engine/internal.ts';
import type { Armament, Chart, Fleet, Move, Rules } from '../../../src/engine/internal.ts';

/** All that a hunter with weapons knows. */
export interface Hunt {
  readonly chart: Chart;
  readonly armament: Armament;
}

export const NEW_HUNT: Hunt = { chart: engine.EMPTY_CHART, armament: { charge: 0, pinged: false } };

/** The hunt after a move at this fleet, and whether the move would have ended the turn in a duel. */
export function playMove(
  rules: Rules,
  fleet: Fleet,
  { chart, armament }: Hunt,
  move: Move,
): Hunt & { readonly takesTurn: boolean } {
  const refusal = engine.moveRefusal(rules, chart, armament, move);
  if (refusal) throw new Error(`${JSON.stringify(move)} was refused: ${refusal}`);
  const { weapon, at } = move;
  const pinged = weapon === 'sonar';
  const squares = weapon === 'shell' ? [at] : engine.reachOf(rules, chart, move);
  const answers = engine.answerAttack(fleet, chart, squares, weapon);
  const [charge] = engine.chargesAfter([armament.charge, 0], weapon, answers);
  return {
    chart: pinged
      ? engine.markPing(chart, { at, count: engine.answerPing(fleet, at, rules.size) })
      : answers.reduce((marked, answer, index) => engine.markChart(marked, squares[index]!, answer), chart),
    armament: { charge, pinged },
    takesTurn: !pinged && !(engine.hasHit(answers) && rules.turns === 'again'),
  };
}

export interface ArmedHunt {
  /** How many were begun. */
  readonly turns: number;
  readonly moves: readonly Move[];
}

/** Hunts a fleet that does not fire back. */
export function turnsToSink(rules: Rules, fleet: Fleet, choose: (hunt: Hunt) => Move): ArmedHunt {
  const moves: Move[] = [];
  let [hunt, turns] = [NEW_HUNT, 1];
  for (;;) {
    const move = choose(hunt);
    const { takesTurn, ...next } = playMove(rules, fleet, hunt, move);
    moves.push(move);
    if (next.chart.sunk.length === fleet.length) return { turns, moves };
    [hunt, turns] = [next, turns + Number(takesTurn)];
  }
}
