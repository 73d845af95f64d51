import {
  allSquares,
  firedSquares,
  fleetFault,
  formatSquare,
  packFleet,
  parseSquare,
  partialFleetFault,
  type Chart,
  type Fleet,
  type FleetFault,
  type PackingRefusal,
  type Rules,
  type Square,
  type TurnRule,
} from '../../engine/internal.ts';
import { quoted } from '../../server/quoted.ts';
import { Refusal, type NamedChart, type NamedRules } from './requests.ts';

function packingCause(refusal: PackingRefusal, { size, lengths, islands }: Rules): string {
  const ships = `ships of ${lengths.join(', ')}`;
  if (refusal.code === 'no-berth') return `the islands leave no room for a ship of ${refusal.length}`;
  if (refusal.code === 'too-tight') return `no way was found to fit ${ships} among the islands`;
  return `${ships} do not fit on a ${size}x${size} board${islands ? ' with these islands' : ''}`;
}

/** Turns the names in requests into the engine's squares and ships, under one set of rules. */
export class Board {
  readonly rules: Rules;
  private readonly size: number;
  /** Nearly every name arrives in its plain form, which this finds without parsing. */
  private readonly plain: ReadonlyMap<string, Square>;

  constructor({ islands: named, weapons, ...board }: NamedRules, turns: TurnRule) {
    const { size, lengths } = board;
    if (lengths.length === 0) throw new Refusal('"rules.lengths" must hold at least one ship');
    this.size = size;
    this.plain = new Map(allSquares(size).map((square) => [formatSquare(square, size), square]));
    const islands = this.squares(named, 'rules.islands').sort((a, b) => a - b);
    this.refuseRepeats(islands);
    this.rules = { ...board, turns, ...(islands.length > 0 && { islands }), ...(weapons && { weapons }) };
    const packed = packFleet(this.rules);
    if (!packed.ok) throw new Refusal(packingCause(packed.error, this.rules));
  }

  name(square: Square): string {
    return formatSquare(square, this.size);
  }

  names(squares: readonly Square[]): string[] {
    return squares.map((square) => this.name(square));
  }

  /** Whether any fleet fits the chart is not checked here. */
  chart({ misses, hits, sunk, pings }: NamedChart): Chart {
    const chart = {
      misses: this.squares(misses, 'misses'),
      hits: this.squares(hits, 'hits'),
      sunk: this.ships(sunk, 'sunk'),
      pings: pings.map(({ at, count }) => ({ at: this.square(at, 'pings'), count })),
    };
    const fired = firedSquares(chart);
    this.refuseRepeats(fired);
    const ashore = this.rules.islands?.find((square) => fired.includes(square));
    if (ashore !== undefined) throw new Refusal(`${this.name(ashore)} is an island, where no shot can fall`);
    this.refuseShips('sunk', chart.sunk, partialFleetFault);
    return chart;
  }

  fleet(named: readonly (readonly string[])[]): Fleet {
    const fleet = this.ships(named, 'fleet');
    this.refuseShips('fleet', fleet, fleetFault);
    return fleet;
  }

  private refuseRepeats(squares: readonly Square[]): void {
    const seen = new Set<Square>();
    const twice = squares.find((square) => seen.size === seen.add(square).size);
    if (twice !== undefined) throw new Refusal(`${this.name(twice)} is listed twice`);
  }

  private refuseShips(field: string, ships: Fleet, faultOf: typeof fleetFault): void {
    const fault = faultOf(ships, this.rules);
    if (!fault) return;
    const culprit = ships.find(
      (_, index) => partialFleetFault(ships.slice(0, index + 1), this.rules) === fault,
    );
    const ship = `the ship on ${this.names(culprit ?? []).join(' ')}`;
    const lengths = ships.map(({ length }) => length).join(', ');
    const causes: Record<FleetFault, string> = {
      'wrong-ships': `ships of [${lengths}] do not match the rules' [${this.rules.lengths.join(', ')}]`,
      crooked: `${ship} is not a straight, unbroken line`,
      aground: `${ship} lies on an island`,
      overlap: `${ship} overlaps another`,
      touch: `${ship} touches another, which the rules forbid`,
    };
    throw new Refusal(`"${field}": ${causes[fault]}`);
  }

  private ships(named: readonly (readonly string[])[], field: string): Fleet {
    return named.map((ship) => this.squares(ship, field).sort((a, b) => a - b));
  }

  private squares(names: readonly string[], field: string): Square[] {
    return names.map((name) => this.square(name, field));
  }

  private square(name: string, field: string): Square {
    const plain = this.plain.get(name);
    if (plain !== undefined) return plain;
    const parsed = parseSquare(name, this.size);
    if (parsed.ok) return parsed.value;
    throw new Refusal(
      `"${field}": ${quoted(name)} is not a square from A1 to ${this.name(this.size ** 2 - 1)}`,
    );
  }
}
