// Run as a process of its own by odds.bench.ts, so that it starts cold. It takes a project's folder as its
// argument and positions on its input, and prints how that project's engine did on each.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type { Chart, FleetRules, odds } from '../../../src/engine/internal.ts';

export interface OddsCase {
  readonly rules: FleetRules;
  readonly chart: Chart;
}

export interface OddsTiming {
  readonly ms: number;
  /** Of the answer, to compare engines by. */
  readonly digest: string;
}

const source = pathToFileURL(join(process.argv[2] ?? '.', 'src/engine/ai/odds/odds.ts'));
const engine = (await import(source.href)) as { readonly odds: typeof odds };
const cases = (await json(process.stdin)) as OddsCase[];

const timings = cases.map(({ rules, chart }): OddsTiming => {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const answer = engine.odds(rules, chart);
  const { user, system } = process.cpuUsage(cpu);
  // The clock counts other programs and CPU time counts other threads, so the lesser is nearer the truth.
  const ms = Math.min(performance.now() - clock, (user + system) / 1000);
  return { ms, digest: createHash('sha256').update(JSON.stringify(answer)).digest('hex') };
});
console.log(JSON.stringify(timings));
