import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { LEVELS, PRESETS, seededRandom, shuffleFleet, volleysToSink } from '../../src/engine/internal.ts';
import type { FleetRules, Level } from '../../src/engine/internal.ts';
import { PROJECT } from './browser.ts';
import { levelHunter } from './opponent/hunts.ts';
import type { OddsCase, OddsTiming } from './opponent/odds-timing.ts';
import { RELEASE, releaseFolder } from './release.ts';
import { median, times } from './statistics.ts';

const TIMING = fileURLToPath(new URL('opponent/odds-timing.ts', import.meta.url));
const TARGET = 0.4;
const ROUNDS = 3;
/** A cold start takes a process for each position, so only each engine's slowest few are tried. */
const COLD_CASES = 3;

const FLEETS = [
  PRESETS.classic.lengths,
  PRESETS.batalhaNaval.lengths,
  [6, 5, 4, 3, 2],
  [5, 5, 5, 4, 4],
  [3, 3, 2, 2, 2],
];
/** Hits far from the edges and from each other can be explained in the most ways. */
const SCATTERED_HITS = [44, 66, 25, 73, 37, 45];

/** The empty board, then a miss that breaks its symmetry with more and more hits. */
function contrivedCases(rules: FleetRules): OddsCase[] {
  const charts = times(SCATTERED_HITS.length + 1, (count) => ({
    misses: [1],
    hits: SCATTERED_HITS.slice(0, count),
    sunk: [],
  }));
  return [{ misses: [], hits: [], sunk: [] }, ...charts].map((chart) => ({ rules, chart }));
}

/** The positions of one Classic game, up to its first sinking. */
function playedCases(level: Level, seed: number): OddsCase[] {
  const [rules, random] = [PRESETS.classic, seededRandom(seed)];
  const hunter = levelHunter(level, rules, random);
  const cases: OddsCase[] = [];
  volleysToSink(shuffleFleet(rules, random), (chart) => {
    if (chart.sunk.length === 0) cases.push({ rules, chart });
    return hunter(chart);
  });
  return cases;
}

function timeInNewProcess(folder: string, cases: readonly OddsCase[]): OddsTiming[] {
  const options = { input: JSON.stringify(cases), encoding: 'utf8' } as const;
  return JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', TIMING, folder], options),
  ) as OddsTiming[];
}

/** A position with each engine's median time. */
interface Comparison extends OddsCase {
  readonly released: number;
  readonly today: number;
}

const ENGINES = ['released', 'today'] as const;

/** Runs the two engines in turns on these positions, and throws unless they give the same answers. */
function compare(cases: readonly OddsCase[]): Comparison[] {
  const rounds = times(ROUNDS, () => ({
    released: timeInNewProcess(releaseFolder(), cases),
    today: timeInNewProcess(PROJECT, cases),
  }));
  return cases.map(({ rules, chart }, at) => {
    if (rounds.some(({ released, today }) => released[at]?.digest !== today[at]?.digest)) {
      throw new Error(`The odds differ from the release's for ${JSON.stringify({ rules, chart })}`);
    }
    const msOf = (engine: (typeof ENGINES)[number]): number =>
      median(rounds.map((round) => round[engine][at]?.ms ?? NaN));
    return { rules, chart, released: msOf('released'), today: msOf('today') };
  });
}

function report(title: string, comparisons: readonly Comparison[]): void {
  console.log(title);
  const [released = NaN, today = NaN] = ENGINES.map((engine) => {
    const worst = comparisons.reduce((one, other) => (other[engine] > one[engine] ? other : one));
    const { rules, chart } = worst;
    const position = `ships ${rules.lengths.join()}, misses ${chart.misses.length}, hits ${chart.hits.length}`;
    console.log(`  ${engine}: worst ${worst[engine].toFixed(1)} ms (${position})`);
    return worst[engine];
  });
  console.log(`  ratio: ${(today / released).toFixed(2)} (target ${TARGET})`);
}

export async function run(): Promise<void> {
  console.log(`Exact odds with five ships afloat, against release ${RELEASE}`);
  const warm = compare([
    ...LEVELS.flatMap((level, seed) => playedCases(level, seed)),
    ...FLEETS.flatMap((lengths) => contrivedCases({ size: 10, lengths, touching: true })),
  ]);
  report(`Warm, ${warm.length} positions in a row`, warm);

  const slowest = ENGINES.flatMap((engine) =>
    warm.toSorted((a, b) => b[engine] - a[engine]).slice(0, COLD_CASES),
  );
  const cold = [...new Set(slowest)].flatMap((position) => compare([position]));
  report(`Cold, the ${cold.length} slowest, each as the first call of a process`, cold);
}
