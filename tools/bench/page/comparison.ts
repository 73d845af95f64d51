import type { BenchSite } from '../browser.ts';

export interface Both<Value> {
  readonly released: Value;
  readonly today: Value;
}

export interface Sites {
  readonly newPage: BenchSite['newPage'];
  readonly urls: Both<string>;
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

interface Row<Results> {
  readonly label: string;
  readonly figure: (results: Results) => number;
  readonly unit?: string;
  readonly decimals?: number;
  readonly target?: string;
}

/** Prints one figure for each game, and today's as a multiple of the released game's. */
export function printComparison<Results>(
  results: Both<Results>,
  { label, figure, unit = '', decimals = 0, target }: Row<Results>,
): void {
  const [released, today] = [figure(results.released), figure(results.today)];
  const cells = [released, today].map((value) => value.toFixed(decimals) + unit);
  printRow(`  ${label}`, [...cells, released > 0 ? (today / released).toFixed(2) : ''], target);
}
