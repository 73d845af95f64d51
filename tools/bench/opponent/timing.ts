// Run as a process of its own by speed.ts, so that it starts cold and its memory is the engine's alone.
import * as engine from '../../../src/engine/internal.ts';
import type { Chart, Fleet, Preset, Rules } from '../../../src/engine/internal.ts';
import { mean, sum, times } from '../statistics.ts';
import { turnsToSink } from './armed-hunts.ts';

const GAMES = 120;
const REVIEWED_GAMES = 2;

const preset: Rules = engine.PRESETS[process.argv[2] as Preset];
const random = engine.seededRandom(5);
let peakBytes = 0;

function newBoard(): [Rules, Fleet] {
  const rules = engine.withNewIslands(preset, random);
  return [rules, engine.shuffleFleet(rules, random)];
}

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
const count = preset.turns === 'salvo' ? preset.lengths.length : 1;
let memory = engine.NO_MEMORY;
for (let game = 0; game < GAMES; game++) {
  const [rules, fleet] = newBoard();
  // A worker gets a fresh copy of each request.
  const requestAt = (chart: Chart): engine.AimRequest & { rules: Rules } =>
    structuredClone({ level: 'admiral', rules, chart, count, seed: shots.length, memory });
  if (rules.weapons) {
    turnsToSink(rules, fleet, ({ chart, armament }) => {
      const request = { ...requestAt(chart), armament };
      return timed(shots, () => engine.chooseMove(request));
    });
  } else {
    engine.volleysToSink(fleet, (chart) => {
      const request = requestAt(chart);
      return timed(shots, () => engine.aim(request));
    });
  }
  memory = engine.learn(memory, rules, fleet);
}
shots.sort((a, b) => a - b);

// Random shots keep the most ships afloat with the most hits open, which makes the slowest odds.
const games = times(2 * REVIEWED_GAMES, (side) => {
  const [rules, fleet] = newBoard();
  const level = side % 2 === 0 ? 'normal' : 'easy';
  const positions: number[] = [];
  turnsToSink(rules, fleet, ({ chart, armament }) => {
    timed(positions, () => engine.odds(rules, chart));
    return engine.chooseMove({ level, rules, chart, armament, seed: side });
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
