import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Preset } from '../../../src/engine/internal.ts';
import type { Section } from './hunts.ts';

const TIMING = fileURLToPath(new URL('timing.ts', import.meta.url));

const PRESET_TITLES: Readonly<Record<Preset, string>> = {
  standard: 'Standard',
  batalhaNaval: 'Batalha Naval',
  classic: 'Classic',
  salvo: 'Salvo (slowest: a whole volley)',
  seaBattle: 'Sea Battle',
  arsenal: 'Arsenal',
  archipelago: 'Archipelago',
  junior: 'Junior',
};

export function speedSection(): Section {
  return {
    title: "The Admiral's speed and memory, from a cold start",
    seconds: 30,
    async measure(advance) {
      const rows = [
        [
          'Rules',
          'Mean shot',
          '99th percentile',
          'Worst shot',
          'Worst odds',
          'Odds for a whole game',
          'Peak heap',
        ],
      ];
      const presets = Object.entries(PRESET_TITLES);
      for (const [preset, title] of presets) {
        const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', TIMING, preset]);
        rows.push([title, ...(JSON.parse(stdout) as string[])]);
        advance(1 / presets.length);
      }
      return rows;
    },
  };
}
