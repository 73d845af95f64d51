import type { BenchSite } from '../browser.ts';

export interface Both<Value> {
  readonly released: Value;
  readonly today: Value;
}

export interface Sites {
  readonly newPage: BenchSite['newPage'];
  readonly urls: Both<string>;
}

/** `QUICK=1` takes a third of the samples: enough to follow some tuning, and too few to quote. */
export function sampleCount(full: number): number {
  return process.env.QUICK ? Math.ceil(full / 3) : full;
}

/** Measures the two games in turns, each going first as often as not, so that both meet the same noise. */
export async function inTurns<Value>(
  { urls }: Sites,
  rounds: number,
  measure: (url: string, round: number) => Promise<Value>,
): Promise<Both<Value[]>> {
  const results: Both<Value[]> = { released: [], today: [] };
  const games = ['released', 'today'] as const;
  for (let round = 0; round < rounds; round++) {
    for (const game of round % 2 ? games.toReversed() : games)
      results[game].push(await measure(urls[game], round));
  }
  return results;
}

function printRow(label: string, cells: readonly string[], target = ''): void {
  console.log(`${label.padEnd(50)}${cells.map((cell) => cell.padStart(11)).join('')}   ${target}`.trimEnd());
}

export function printHeading(title: string): void {
  console.log();
  printRow(title, ['Released', 'Today', 'Ratio'], 'Target');
}

type Target = { readonly atMost: number } | { readonly atLeast: number } | { readonly ratioAtMost: number };

/** The target in words, and whether today's figure meets it. A figure that is not a number meets none. */
function judge(target: Target, { released, today }: Both<number>, unit: string): [string, boolean] {
  if ('atMost' in target) return [`≤ ${target.atMost}${unit}`, today <= target.atMost];
  if ('atLeast' in target) return [`≥ ${target.atLeast}${unit}`, today >= target.atLeast];
  return [`ratio ≤ ${target.ratioAtMost}`, today / released <= target.ratioAtMost];
}

interface Row<Results> {
  readonly label: string;
  readonly figure: (results: Results) => number;
  readonly unit?: string;
  readonly decimals?: number;
  readonly target?: Target;
}

/** Prints one figure for each game, and today's as a multiple of the released game's. A missed target fails the run. */
export function printComparison<Results>(
  results: Both<Results>,
  { label, figure, unit = '', decimals = 0, target }: Row<Results>,
): void {
  const [released, today] = [figure(results.released), figure(results.today)];
  const cells = [released, today].map((value) => value.toFixed(decimals) + unit);
  const [wanted, isMet] = target ? judge(target, { released, today }, unit) : ['', true];
  const verdict = target && `${wanted}: ${isMet ? 'met' : 'MISSED'}`;
  printRow(`  ${label}`, [...cells, released > 0 ? (today / released).toFixed(2) : ''], verdict);
  if (!isMet) process.exitCode = 1;
}
