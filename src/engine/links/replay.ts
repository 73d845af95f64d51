import type { Audit } from '../audit.ts';
import { answerShot, markChart, openSquares, type Answer, type Chart } from '../chart.ts';
import { bySeat, otherSeat, type BySeat, type GameEvent, type Seat } from '../events.ts';
import { applyOnTrust, isPossible, newGame, type Ending, type Game } from '../game.ts';
import { volleysOf, type Replay } from '../review/replay.ts';
import type { Rules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import type { Square } from '../squares.ts';
import { readMember, writeMember, type Alphabet, type LinkReader, type LinkWriter } from './digits.ts';
import { readFleet, readRulesV1, readShip, writeFleet, writeRulesV1, writeShip } from './fields.ts';

const VERDICTS_V1: Alphabet<Audit['verdict']> = {
  base: 3,
  digits: { verified: 0, 'not-revealed': 1, cheated: 2 },
};
/** A game that broke off is written as `sunk` too: in both, the shots alone show how it stands. */
const ENDINGS_V1: Alphabet<Ending['cause']> = { base: 3, digits: { sunk: 0, resigned: 1, absent: 2 } };
const SEATS_V1: readonly Seat[] = [0, 1];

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

/** No answer and no turn is written, since the rules and the waters give them. */
export function writeReplayV1(writer: LinkWriter, replay: Replay): void {
  const { rules, ending } = replay;
  writeRulesV1(writer, rules);
  writer.oneOf(replay.opener, SEATS_V1);
  for (const seat of SEATS_V1) writeWaters(writer, replay, seat);
  const volleys = volleysOf(replay.shots);
  writer.number(volleys.length, 2 * rules.size ** 2);
  for (const { chart, shots } of volleys) {
    let open = openSquares(rules, chart);
    for (const { square } of shots) {
      writer.oneOf(square, open);
      open = open.filter((other) => other !== square);
    }
  }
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

function readVolley(reader: LinkReader, game: Game, waters: BySeat<Waters>): Game | null {
  if (game.due?.type !== 'fire') return null;
  const { seat, count } = game.due;
  const target = otherSeat(seat);
  const open = openSquares(game.rules, game.charts[target]);
  if (open.length < count) return null;
  const squares = Array.from({ length: count }, () => open.splice(reader.number(open.length), 1)).flat();
  const answers = answersFrom(waters[target], game.charts[target], squares);
  return after(after(game, { type: 'fire', seat, squares }), { type: 'report', seat: target, answers });
}

/** Plays the game again under its rules. Null if it breaks them. */
export function readReplayV1(reader: LinkReader): Replay | null {
  const rules = readRulesV1(reader);
  if (!rules) return null;
  let game: Game | null = newGame(rules, reader.oneOf(SEATS_V1));
  const [first, second] = bySeat(() => readWaters(reader, rules));
  if (!first || !second) return null;
  const waters = [first, second] as const;
  while (game?.due?.type === 'commit') game = after(game, { type: 'commit', seat: game.due.seat, hash: '' });
  for (let left = reader.number(2 * rules.size ** 2); game && left > 0; left--) {
    game = readVolley(reader, game, waters);
  }
  const cause = readMember(reader, ENDINGS_V1);
  if (cause !== 'sunk') {
    const seat = otherSeat(reader.oneOf(SEATS_V1));
    game = after(game, { type: 'resign', seat, ...(cause === 'absent' && { absent: true }) });
  }
  if (!game || !isPossible(game)) return null;
  const { opener, shots, charts, ending } = game;
  const audits = bySeat((seat) => waters[seat].audit);
  const fleets = bySeat((seat) => (audits[seat] === 'verified' ? waters[seat].ships : null));
  return { rules, opener, shots, charts, ending, audits, fleets };
}
