// Run as a process of its own by speed.ts, so that it starts cold and its memory is the engine's alone.
import {
  aim,
  odds,
  PRESETS,
  seededRandom,
  shuffleFleet,
  type Chart,
  type Preset,
} from '../../../src/engine/internal.ts';
import { levelHunter, mean, playSeries, sink, times } from './hunts.ts';

const GAMES = 120;
const REVIEWED_GAMES = 2;

const preset = process.argv[2] as Preset;
const rules = PRESETS[preset];
const random = seededRandom(5);
let peakBytes = 0;

/** The clock counts other programs and CPU time counts other threads, so the lesser is nearer the truth. */
function timed(work: () => void): number {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(performance.now() - clock, (user + system) / 1000);
}

function noteMemory(): void {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  peakBytes = Math.max(peakBytes, heapUsed + arrayBuffers);
}

const shots: number[] = [];
const count = rules.turns === 'salvo' ? rules.lengths.length : 1;
playSeries(
  rules,
  () => shuffleFleet(rules, random),
  GAMES,
  (memory) => (chart) => {
    const request = structuredClone({
      level: 'admiral',
      rules,
      chart,
      count,
      seed: shots.length,
      memory,
    } as const);
    let volley: number[] = [];
    shots.push(timed(() => (volley = aim(request))));
    noteMemory();
    return volley;
  },
);
shots.sort((a, b) => a - b);

// Random shots keep the most ships afloat with the most hits open, which makes the slowest odds.
const games = times(2 * REVIEWED_GAMES, (side) => {
  const hunter = levelHunter(side % 2 === 0 ? 'normal' : 'easy', rules, random);
  const positions: number[] = [];
  sink(shuffleFleet(rules, random), (chart: Chart) => {
    positions.push(timed(() => odds(rules, chart)));
    noteMemory();
    return hunter(chart);
  });
  return positions;
});
const gameSeconds = games.flat().reduce((sum, ms) => sum + ms, 0) / REVIEWED_GAMES / 1000;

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
