import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { SOUND_FILES } from '../../src/platform/sound-files.ts';
import { record } from './catalogue.ts';
import { decode, loudness, peakDecibels, PHONE_HERTZ } from './recording.ts';
import { RATE } from './signal.ts';

const site = new URL('../../public/', import.meta.url);
const tenths = (value: number): number => Number(value.toFixed(1));

const made = await Promise.all(SOUND_FILES.map(async (file) => ({ ...file, bytes: await record(file) })));
rmSync(new URL('sounds', site), { recursive: true, force: true });
mkdirSync(new URL('sounds', site));

const figures: Record<string, Record<string, number>> = {};
for (const { path, bytes } of made) {
  writeFileSync(new URL(path, site), bytes);
  const samples = await decode(bytes);
  figures[path] = {
    seconds: tenths(samples.length / RATE),
    kB: tenths(bytes.length / 1000),
    'peak dBFS': tenths(peakDecibels(samples)),
    LUFS: tenths(loudness(samples)),
    'LUFS on a phone': tenths(loudness(samples, PHONE_HERTZ)),
  };
}
console.table(figures);
console.log(`${tenths(made.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1000)} kB in all`);
