import type { Audit } from '../audit.ts';
import { answerPing, answerShot, markChart, openSquares, type Answer, type Chart } from '../chart.ts';
import { bySeat, fireEvent, otherSeat, type BySeat, type GameEvent, type Seat } from '../events.ts';
import { applyOnTrust, isPossible, newGame, type Ending, type Game } from '../game.ts';
import { volleysOf, type Replay, type Volley } from '../review/replay.ts';
import type { Rules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import type { Square } from '../squares.ts';
import { answersGiven } from '../weapons.ts';
import { readMember, writeMember, type Alphabet, type LinkReader, type LinkWriter } from './digits.ts';
import {
  readFleet,
  readMove,
  readShip,
  writeFleet,
  writeMove,
  writeShip,
  type RulesField,
} from './fields.ts';

const VERDICTS_V1: Alphabet<Audit['verdict']> = {
  base: 3,
  digits: { verified: 0, 'not-revealed': 1, cheated: 2 },
};
/** A game that broke off is written as `sunk` too: in both, the shots alone show how it stands. */
const ENDINGS_V1: Alphabet<Ending['cause']> = { base: 3, digits: { sunk: 0, resigned: 1, absent: 2 } };
const SEATS_V1: readonly Seat[] = [0, 1];
const READINGS_V2 = 10;

/** Enough to give every answer that a seat gave: its fleet, or else its wrecks and its other hits. */
interface Waters {
  readonly audit: Audit['verdict'];
  readonly ships: Fleet;
  readonly hits: readonly Square[];
}

function writeWaters(writer: LinkWriter, { rules, audits, fleets, charts }: Replay, seat: Seat): void {
  const { size, lengths } = rules;
  const fleet = fleets[seat];
  writeMember(writer, audits[seat], VERDICTS_V1);
  if (fleet) return writeFleet(writer, fleet, rules);
  const { sunk, hits } = charts[seat];
  writer.number(sunk.length, lengths.length + 1);
  for (const ship of sunk) {
    writer.oneOf(ship.length, lengths);
    writeShip(writer, ship, size);
  }
  writer.number(hits.length, size * size);
  for (const square of hits) writer.number(square, size * size);
}

function readWaters(reader: LinkReader, rules: Rules): Waters | null {
  const { size, lengths } = rules;
  const audit = readMember(reader, VERDICTS_V1);
  if (audit === 'verified') {
    const ships = readFleet(reader, rules);
    return ships && { audit, ships, hits: [] };
  }
  const ships = Array.from({ length: reader.number(lengths.length + 1) }, () =>
    readShip(reader, reader.oneOf(lengths), size),
  );
  const hits = Array.from({ length: reader.number(size * size) }, () => reader.number(size * size));
  return { audit, ships, hits };
}

/** Pings come on top of a shot at every square by both sides. */
function mostVolleys({ size, weapons }: Rules): number {
  return (weapons ? 3 : 2) * size ** 2;
}

function writeVolley(
  writer: LinkWriter,
  { rules, fleets }: Replay,
  { seat, chart, shots, move }: Volley,
): void {
  if (move) {
    writeMove(writer, move, rules.size);
    if (move.count !== undefined && !fleets[otherSeat(seat)]) writer.number(move.count, READINGS_V2);
    return;
  }
  let open = openSquares(rules, chart);
  for (const { square } of shots) {
    writer.oneOf(square, open);
    open = open.filter((other) => other !== square);
  }
}

/**
 * No answer and no turn is written, since the rules and the waters give them. The versions differ only in how they hold
 * the rules, and version 1 cannot hold weapons.
 */
export function writeReplay(writer: LinkWriter, replay: Replay, rulesField: RulesField): void {
  const { rules, ending } = replay;
  rulesField.write(writer, rules);
  writer.oneOf(replay.opener, SEATS_V1);
  for (const seat of SEATS_V1) writeWaters(writer, replay, seat);
  const volleys = volleysOf(replay.shots, replay.moves);
  writer.number(volleys.length, mostVolleys(rules));
  for (const volley of volleys) writeVolley(writer, replay, volley);
  writeMember(writer, ending?.cause ?? 'sunk', ENDINGS_V1);
  if (ending && ending.cause !== 'sunk') writer.oneOf(ending.winner, SEATS_V1);
}

function after(game: Game | null, event: GameEvent): Game | null {
  const next = game && applyOnTrust(game, event);
  return next?.ok ? next.value : null;
}

function answersFrom({ ships, hits }: Waters, before: Chart, squares: readonly Square[]): Answer[] {
  let chart = before;
  return squares.map((square) => {
    const answer: Answer = hits.includes(square) ? { outcome: 'hit' } : answerShot(ships, chart, square);
    chart = markChart(chart, square, answer);
    return answer;
  });
}

function readFire(reader: LinkReader, game: Game): Game | null {
  if (game.due?.type !== 'fire') return null;
  const { seat, count } = game.due;
  if (game.rules.weapons) return after(game, fireEvent(seat, readMove(reader, game.rules.size)));
  const open = openSquares(game.rules, game.charts[otherSeat(seat)]);
  if (open.length < count) return null;
  const squares = Array.from({ length: count }, () => open.splice(reader.number(open.length), 1)).flat();
  return after(game, { type: 'fire', seat, squares });
}

function readVolley(reader: LinkReader, before: Game, waters: BySeat<Waters>): Game | null {
  const game = readFire(reader, before);
  if (game?.due?.type !== 'report') return null;
  const { seat, squares, move } = game.due;
  const answers = answersGiven(move?.weapon, answersFrom(waters[seat], game.charts[seat], squares));
  if (move?.weapon !== 'sonar') return after(game, { type: 'report', seat, answers });
  const { audit, ships } = waters[seat];
  const count =
    audit === 'verified' ? answerPing(ships, move.at, game.rules.size) : reader.number(READINGS_V2);
  return after(game, { type: 'report', seat, answers, count });
}

/** Plays the game again under its rules. Null if it breaks them. */
export function readReplay(reader: LinkReader, rulesField: RulesField): Replay | null {
  const rules = rulesField.read(reader);
  if (!rules) return null;
  let game: Game | null = newGame(rules, reader.oneOf(SEATS_V1));
  const [first, second] = bySeat(() => readWaters(reader, rules));
  if (!first || !second) return null;
  const waters = [first, second] as const;
  while (game?.due?.type === 'commit') game = after(game, { type: 'commit', seat: game.due.seat, hash: '' });
  for (let left = reader.number(mostVolleys(rules)); game && left > 0; left--) {
    game = readVolley(reader, game, waters);
  }
  const cause = readMember(reader, ENDINGS_V1);
  if (cause !== 'sunk') {
    const seat = otherSeat(reader.oneOf(SEATS_V1));
    game = after(game, { type: 'resign', seat, ...(cause === 'absent' && { absent: true }) });
  }
  if (!game || !isPossible(game)) return null;
  const { opener, shots, moves, charts, ending } = game;
  const audits = bySeat((seat) => waters[seat].audit);
  const fleets = bySeat((seat) => (audits[seat] === 'verified' ? waters[seat].ships : null));
  return { rules, opener, shots, charts, ending, audits, fleets, ...(moves && { moves }) };
}
