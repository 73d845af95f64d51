import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { format } from 'prettier';

const DOCS = new URL('../../../docs/', import.meta.url);
const HEADING = '## Figures';

/** Replaces the plot, and the last section of docs/opponent.md. */
export async function updateDocs(boards: number, tables: readonly string[], plot: string): Promise<void> {
  const page = new URL('opponent.md', DOCS);
  const [method] = readFileSync(page, 'utf8').split(HEADING);
  const machine = `a ${cpus().length}-core ${process.arch} ${process.platform} machine with Node ${process.version}`;
  const source = [
    `\`BOARDS=${boards} UPDATE_DOCS=1 npm run bench opponent\` wrote these tables and the plot, on ${machine}.`,
    'Means are given with their standard errors. Every game is seeded, so only times and memory vary between runs.',
  ].join('\n');
  const text = [`${method}${HEADING}`, source, ...tables].join('\n\n');
  writeFileSync(page, await format(text, { parser: 'markdown' }));
  writeFileSync(new URL('shots-to-win.svg', DOCS), plot);
}
