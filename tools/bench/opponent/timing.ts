// Run as a process of its own by speed.ts, so that it starts cold and its memory is the engine's alone.
import {
  aim,
  odds,
  PRESETS,
  seededRandom,
  shuffleFleet,
  volleysToSink,
} from '../../../src/engine/internal.ts';
import type { AimRequest, Fleet, Preset } from '../../../src/engine/internal.ts';
import { mean, sum, times } from '../statistics.ts';
import { levelHunter, playSeries } from './hunts.ts';

const GAMES = 120;
const REVIEWED_GAMES = 2;

const preset = process.argv[2] as Preset;
const rules = PRESETS[preset];
const random = seededRandom(5);
const randomFleet = (): Fleet => shuffleFleet(rules, random);
let peakBytes = 0;

/** Runs `work`, adds its time in milliseconds to `durations` and notes the memory in use. */
function timed<Value>(durations: number[], work: () => Value): Value {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const value = work();
  const { user, system } = process.cpuUsage(cpu);
  // The clock counts other programs and CPU time counts other threads, so the lesser is nearer the truth.
  durations.push(Math.min(performance.now() - clock, (user + system) / 1000));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  peakBytes = Math.max(peakBytes, heapUsed + arrayBuffers);
  return value;
}

const shots: number[] = [];
const level = 'admiral';
const count = rules.turns === 'salvo' ? rules.lengths.length : 1;
playSeries(rules, randomFleet, GAMES, (memory) => (chart) => {
  // A worker gets a fresh copy of each request.
  const request = structuredClone<AimRequest>({ level, rules, chart, count, seed: shots.length, memory });
  return timed(shots, () => aim(request));
});
shots.sort((a, b) => a - b);

// Random shots keep the most ships afloat with the most hits open, which makes the slowest odds.
const games = times(2 * REVIEWED_GAMES, (side) => {
  const hunter = levelHunter(side % 2 === 0 ? 'normal' : 'easy', rules, random);
  const positions: number[] = [];
  volleysToSink(randomFleet(), (chart) => {
    timed(positions, () => odds(rules, chart));
    return hunter(chart);
  });
  return positions;
});
const gameSeconds = sum(games.flat()) / REVIEWED_GAMES / 1000;

console.log(
  JSON.stringify([
    `${(mean(shots) / count).toFixed(2)} ms`,
    `${shots[Math.floor(shots.length * 0.99)]?.toFixed(1)} ms`,
    `${shots.at(-1)?.toFixed(0)} ms`,
    `${Math.max(...games.flat()).toFixed(0)} ms`,
    `${gameSeconds.toFixed(1)} s`,
    `${(peakBytes / 2 ** 20).toFixed(0)} MB`,
  ]),
);
