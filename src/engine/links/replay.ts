import { answerShot, markChart, openSquares, type Answer, type Chart } from '../chart.ts';
import { bySeat, otherSeat, SEATS, type BySeat, type GameEvent, type Seat } from '../events.ts';
import { apply, newGame, type Game } from '../game.ts';
import { volleysOf, type Replay } from '../review/replay.ts';
import type { Rules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import type { Square } from '../squares.ts';
import type { LinkReader, LinkWriter } from './digits.ts';
import { readFleet, readRules, readShip, writeFleet, writeRules, writeShip } from './fields.ts';

const AUDITS = ['verified', 'not-revealed', 'cheated'] as const;
const STOPS = ['none', 'resigned', 'absent'] as const;

/** Enough to give every answer that a seat gave: its fleet, or else its wrecks and its other hits. */
interface Waters {
  readonly audit: (typeof AUDITS)[number];
  readonly ships: Fleet;
  readonly hits: readonly Square[];
}

function writeWaters(writer: LinkWriter, { rules, audits, fleets, charts }: Replay, seat: Seat): void {
  const { size, lengths } = rules;
  const fleet = fleets[seat];
  writer.oneOf(audits[seat], AUDITS);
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
  const audit = reader.oneOf(AUDITS);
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
export function writeReplay(writer: LinkWriter, replay: Replay): void {
  const { rules, ending } = replay;
  writeRules(writer, rules);
  writer.oneOf(replay.opener, SEATS);
  for (const seat of SEATS) writeWaters(writer, replay, seat);
  const volleys = volleysOf(replay.shots);
  writer.number(volleys.length, 2 * rules.size ** 2);
  for (const { chart, shots } of volleys) {
    let open = openSquares(rules, chart);
    for (const { square } of shots) {
      writer.oneOf(square, open);
      open = open.filter((other) => other !== square);
    }
  }
  writer.oneOf(!ending || ending.cause === 'sunk' ? 'none' : ending.cause, STOPS);
  if (ending && ending.cause !== 'sunk') writer.oneOf(ending.winner, SEATS);
}

function after(game: Game | null, event: GameEvent): Game | null {
  const next = game && apply(game, event);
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
export function readReplay(reader: LinkReader): Replay | null {
  const rules = readRules(reader);
  if (!rules) return null;
  let game: Game | null = newGame(rules, reader.oneOf(SEATS));
  const [first, second] = bySeat(() => readWaters(reader, rules));
  if (!first || !second) return null;
  const waters = [first, second] as const;
  while (game?.due?.type === 'commit') game = after(game, { type: 'commit', seat: game.due.seat, hash: '' });
  for (let left = reader.number(2 * rules.size ** 2); game && left > 0; left--) {
    game = readVolley(reader, game, waters);
  }
  const stop = reader.oneOf(STOPS);
  if (stop !== 'none') {
    const seat = otherSeat(reader.oneOf(SEATS));
    game = after(game, { type: 'resign', seat, ...(stop === 'absent' && { absent: true }) });
  }
  if (!game) return null;
  const { opener, shots, charts, ending } = game;
  const audits = bySeat((seat) => waters[seat].audit);
  const fleets = bySeat((seat) => (audits[seat] === 'verified' ? waters[seat].ships : null));
  return { rules, opener, shots, charts, ending, audits, fleets };
}
