import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import {
  answerPing,
  answerShot,
  EMPTY_CHART,
  markChart,
  sameAnswer,
  type Answer,
  type Ping,
} from './chart.ts';
import { otherSeat, SALT_DIGITS, type GameEvent, type Seat, type Secret } from './events.ts';
import { shotsBy, type Game, type Shot } from './game.ts';
import type { Random } from './random.ts';
import { fleetFault, type Fleet, type FleetFault } from './ships.ts';
import { answerAttack } from './weapons.ts';

/** Pairs a fleet with a fresh salt. Against a real opponent, `random` must be unpredictable. */
export function saltFleet(fleet: Fleet, random: Random): Secret {
  const salt = Array.from({ length: SALT_DIGITS }, () => Math.floor(random() * 16).toString(16)).join('');
  return { fleet, salt };
}

/** SHA-256 of the salt and the ships. The order of the ships does not matter. */
export function commitmentOf({ fleet, salt }: Secret): string {
  const ships = fleet.map((ship) => ship.join(',')).toSorted();
  return bytesToHex(sha256(utf8ToBytes(`${salt}:${ships.join(';')}`)));
}

/** The commit, report or reveal that is due, as an honest owner makes it. Null where a shot is due. */
export function ownersEvent(game: Game, secret: Secret): GameEvent | null {
  const { due } = game;
  if (!due || due.type === 'fire') return null;
  const { seat } = due;
  if (due.type === 'report') {
    const { squares, move } = due;
    const answers = answerAttack(secret.fleet, game.charts[seat], squares, move?.weapon);
    return move?.weapon === 'sonar'
      ? { type: 'report', seat, answers, count: answerPing(secret.fleet, move.at, game.rules.size) }
      : { type: 'report', seat, answers };
  }
  return due.type === 'commit'
    ? { type: 'commit', seat, hash: commitmentOf(secret) }
    : { type: 'reveal', seat, fleet: secret.fleet, salt: secret.salt };
}

export type Audit =
  | { readonly verdict: 'verified' }
  | { readonly verdict: 'not-revealed' }
  | { readonly verdict: 'cheated'; readonly lie: 'commitment' }
  | { readonly verdict: 'cheated'; readonly lie: 'fleet'; readonly fault: FleetFault }
  | { readonly verdict: 'cheated'; readonly lie: 'report'; readonly shot: Shot; readonly truth: Answer }
  | { readonly verdict: 'cheated'; readonly lie: 'sonar'; readonly ping: Ping; readonly truth: number };

/** Checks a seat's revealed fleet against its commitment, the rules and every report that it made. */
export function audit(game: Game, seat: Seat): Audit {
  const secret = game.revealed[seat];
  if (!secret) return { verdict: 'not-revealed' };
  if (commitmentOf(secret) !== game.commitments[seat]) return { verdict: 'cheated', lie: 'commitment' };
  const fault = fleetFault(secret.fleet, game.rules);
  if (fault) return { verdict: 'cheated', lie: 'fleet', fault };
  let chart = EMPTY_CHART;
  for (const shot of shotsBy(game, otherSeat(seat))) {
    const truth = answerShot(secret.fleet, chart, shot.square);
    if (!sameAnswer(truth, shot)) return { verdict: 'cheated', lie: 'report', shot, truth };
    chart = markChart(chart, shot.square, truth);
  }
  for (const ping of game.charts[seat].pings ?? []) {
    const truth = answerPing(secret.fleet, ping.at, game.rules.size);
    if (truth !== ping.count) return { verdict: 'cheated', lie: 'sonar', ping, truth };
  }
  return { verdict: 'verified' };
}
