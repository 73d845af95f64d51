import {
  completeFleet,
  fleetFault,
  fleetSquares,
  LIMITS,
  packFleet,
  PRESETS,
  seededRandom,
  shuffleFleet,
  type FleetRules,
} from '../../src/engine/internal.ts';

/** How many of the fullest rule sets of each board are shuffled, with as many again spread over the rest. */
const SHUFFLES_PER_BOARD = 8;

function* fleetsAfter(lengths: readonly number[]): Generator<readonly number[]> {
  if (lengths.length > 0) yield lengths;
  if (lengths.length === LIMITS.maxShips) return;
  for (let length = lengths.at(-1) ?? LIMITS.maxLength; length > 0; length--) {
    yield* fleetsAfter([...lengths, length]);
  }
}

function describe({ size, touching, lengths }: FleetRules): string {
  return `${size}×${size}, ${touching ? 'touching' : 'not touching'}, ${lengths.join(',')}`;
}

/** Keeps the slowest call. A new record is timed three times, so that a pause of the machine sets none. */
class Stopwatch {
  private worst = { ms: 0, rules: '' };
  private calls = 0;

  time<Value>(rules: FleetRules, work: () => Value): Value {
    const once = (): { value: Value; ms: number } => {
      const start = performance.now();
      return { value: work(), ms: performance.now() - start };
    };
    const first = once();
    const ms = first.ms > this.worst.ms ? Math.min(first.ms, once().ms, once().ms) : 0;
    if (ms > this.worst.ms) this.worst = { ms, rules: describe(rules) };
    this.calls++;
    return first.value;
  }

  print(name: string): void {
    const { ms, rules } = this.worst;
    console.log(`${name}: worst of ${this.calls} is ${ms.toFixed(0)} ms, on ${rules}`);
  }
}

export async function run(): Promise<void> {
  const [packing, shuffling, completing] = [new Stopwatch(), new Stopwatch(), new Stopwatch()];
  const fleets = [...fleetsAfter([])];
  const crowded: FleetRules[] = Object.values(PRESETS);
  let fitting = 0;
  for (const touching of [true, false]) {
    for (let size: number = LIMITS.minSize; size <= LIMITS.maxSize; size++) {
      const legal = fleets
        .map((lengths) => ({ size, lengths, touching }))
        .filter((rules) => {
          const packed = packing.time(rules, () => packFleet(rules));
          if (packed.ok && fleetFault(packed.value, rules)) throw new Error(`Bad layout: ${describe(rules)}`);
          return packed.ok;
        })
        .toSorted((one, other) => fleetSquares(other) - fleetSquares(one));
      const stride = Math.ceil(legal.length / SHUFFLES_PER_BOARD);
      crowded.push(...legal.filter((_, rank) => rank < SHUFFLES_PER_BOARD || rank % stride === 0));
      fitting += legal.length;
    }
  }
  console.log(`${fitting} rule sets fit, each with a checked layout`);
  packing.print('packFleet');

  for (const [seed, rules] of crowded.entries()) {
    const fleet = shuffling.time(rules, () => shuffleFleet(rules, seededRandom(seed)));
    if (fleetFault(fleet, rules)) throw new Error(`Bad shuffle: ${describe(rules)}`);
    completing.time(rules, () => completeFleet(rules, fleet.slice(0, 1), seededRandom(seed)));
  }
  shuffling.print('shuffleFleet');
  completing.print('completeFleet');
}
