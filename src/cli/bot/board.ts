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
  type FleetRules,
  type Square,
} from '../../engine/internal.ts';
import { quoted } from '../../server/quoted.ts';
import { Refusal, type NamedChart } from './requests.ts';

/** Turns the names in requests into the engine's squares and ships, under one set of rules. */
export class Board {
  readonly rules: FleetRules;
  /** Nearly every name arrives in its plain form, which this finds without parsing. */
  private readonly plain: ReadonlyMap<string, Square>;

  constructor(rules: FleetRules) {
    const { size, lengths } = rules;
    if (lengths.length === 0) throw new Refusal('"rules.lengths" must hold at least one ship');
    if (!packFleet(rules).ok)
      throw new Refusal(`ships of ${lengths.join(', ')} do not fit on a ${size}x${size} board`);
    this.rules = rules;
    this.plain = new Map(allSquares(size).map((square) => [formatSquare(square, size), square]));
  }

  names(squares: readonly Square[]): string[] {
    return squares.map((square) => formatSquare(square, this.rules.size));
  }

  /** Whether any fleet fits the chart is not checked here. */
  chart({ misses, hits, sunk }: NamedChart): Chart {
    const chart = {
      misses: this.squares(misses, 'misses'),
      hits: this.squares(hits, 'hits'),
      sunk: this.ships(sunk, 'sunk'),
    };
    const seen = new Set<Square>();
    const twice = firedSquares(chart).find((square) => seen.size === seen.add(square).size);
    if (twice !== undefined) throw new Refusal(`${formatSquare(twice, this.rules.size)} is listed twice`);
    this.refuseShips('sunk', chart.sunk, partialFleetFault);
    return chart;
  }

  fleet(named: readonly (readonly string[])[]): Fleet {
    const fleet = this.ships(named, 'fleet');
    this.refuseShips('fleet', fleet, fleetFault);
    return fleet;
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
    const { size } = this.rules;
    return names.map((name) => {
      const plain = this.plain.get(name);
      if (plain !== undefined) return plain;
      const parsed = parseSquare(name, size);
      if (parsed.ok) return parsed.value;
      throw new Refusal(
        `"${field}": ${quoted(name)} is not a square from A1 to ${formatSquare(size * size - 1, size)}`,
      );
    });
  }
}
