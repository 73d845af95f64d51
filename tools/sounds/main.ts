import { mkdirSync, writeFileSync } from 'node:fs';
import { record, SOUNDS } from './catalogue.ts';
import { encodeWav, loudness, peakDecibels, PHONE_HERTZ } from './recording.ts';

const folder = new URL('../../public/sounds/', import.meta.url);
const tenths = (value: number): number => Number(value.toFixed(1));

mkdirSync(folder, { recursive: true });
console.table(
  Object.entries(SOUNDS).map(([name, sound]) => {
    const recording = record(sound);
    const file = encodeWav(recording);
    writeFileSync(new URL(`${name}.wav`, folder), file);
    return {
      name,
      seconds: sound.seconds,
      Hz: sound.rate,
      kB: tenths(file.length / 1000),
      'peak dBFS': tenths(peakDecibels(recording)),
      LUFS: tenths(loudness(recording)),
      'LUFS on a phone': tenths(loudness(recording, PHONE_HERTZ)),
    };
  }),
);
