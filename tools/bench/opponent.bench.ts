import { writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { habitsSection } from './opponent/habits.ts';
import { hidingSection } from './opponent/hiding.ts';
import { levelsSection } from './opponent/levels.ts';
import { speedSection } from './opponent/speed.ts';
import { duelsSection, turnsSection } from './opponent/weapons.ts';
import { startProgress } from './progress.ts';
import { sum } from './statistics.ts';

export const parts = ['speed', 'levels', 'habits', 'hiding', 'turns', 'duels'] as const;

const DEFAULT_BOARDS = 2000;
const PLOT = new URL('../../docs/shots-to-win.svg', import.meta.url);

function markdownTable([headings = [], ...rows]: readonly (readonly string[])[]): Promise<string> {
  const lines = [headings, headings.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  return format(lines.join('\n'), { parser: 'markdown' });
}

/**
 * Set BOARDS for more boards under the Classic rules, and half as many under the Standard ones. Set
 * UPDATE_DOCS to write the plot into docs/.
 */
export async function run(wanted: readonly string[]): Promise<void> {
  const boards = Number(process.env.BOARDS ?? DEFAULT_BOARDS);
  if (!Number.isInteger(boards) || boards < 1) {
    console.error('BOARDS must be a whole number above 0.');
    process.exitCode = 2;
    return;
  }
  let plot = '';
  const byPart = {
    speed: speedSection,
    levels: () => levelsSection(boards, (svg) => (plot = svg)),
    habits: habitsSection,
    hiding: hidingSection,
    turns: turnsSection,
    duels: duelsSection,
  };
  const sections = parts.filter((part) => wanted.includes(part)).map((part) => byPart[part]());
  const progress = startProgress('Opponent', sum(sections.map((section) => section.seconds)));
  for (const section of sections) {
    const rows = await section.measure((share) => progress.advance(share * section.seconds, section.title));
    progress.clear();
    console.log(`### ${section.title}\n\n${await markdownTable(rows)}`);
  }
  if (process.env.UPDATE_DOCS && plot) writeFileSync(PLOT, plot);
}
