import { readdirSync } from 'node:fs';

interface Benchmark {
  /** The names of the parts that can be run alone, as in `npm run bench page start-up`. */
  readonly parts?: readonly string[];
  readonly run: (parts: readonly string[]) => Promise<void>;
}

const SUFFIX = '.bench.ts';
const folder = new URL('./', import.meta.url);
const known = readdirSync(folder)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const words = process.argv.slice(2).map((word) => word.toLowerCase());

const runs: { name: string; benchmark: Benchmark; parts: string[] }[] = [];
for (const word of words.length > 0 ? words : known) {
  const last = runs.at(-1);
  const parts = last?.benchmark.parts ?? [];
  if (parts.includes(word)) last?.parts.push(word);
  else if (known.includes(word)) {
    const benchmark = (await import(new URL(word + SUFFIX, folder).href)) as Benchmark;
    runs.push({ name: word, benchmark, parts: [] });
  } else {
    console.error(`There is no benchmark called "${word}". Choose from: ${known.join(', ')}.`);
    if (parts.length > 0) console.error(`The parts of ${last?.name} are: ${parts.join(', ')}.`);
    process.exit(2);
  }
}
for (const { name, benchmark, parts } of runs) {
  console.log(`\n== ${name} ==`);
  await benchmark.run(parts.length > 0 ? parts : (benchmark.parts ?? []));
}
