import { readdirSync } from 'node:fs';

const SUFFIX = '.bench.ts';
const folder = new URL('./', import.meta.url);
const known = readdirSync(folder)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2).map((name) => name.toLowerCase());
const unknown = asked.find((name) => !known.includes(name));

if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n== ${name} ==`);
  const benchmark = (await import(new URL(name + SUFFIX, folder).href)) as { run: () => Promise<void> };
  await benchmark.run();
}
