import { DAILY_RULES, dailyFleet, dailyPar, trialHunt } from '../../src/engine/internal.ts';
import { formatMean, mean, percentile, times } from './statistics.ts';

const DAYS = 365;
const FIRST_DAY = Date.UTC(2027, 0, 1) / 86_400_000;

function describe(shots: readonly number[]): string {
  return `${formatMean(shots)} shots, nine days in ten from ${percentile(shots, 0.05)} to ${percentile(shots, 0.95)}`;
}

export async function run(): Promise<void> {
  const days = times(DAYS, (index) => {
    const began = performance.now();
    return { par: dailyPar(FIRST_DAY + index), ms: performance.now() - began };
  });
  const time = mean(days.map(({ ms }) => ms)).toFixed(0);
  console.log(`Par in 2027: ${describe(days.map(({ par }) => par))}; ${time} ms each`);
  const games = times(DAYS, (index) => trialHunt(DAILY_RULES, dailyFleet(FIRST_DAY + index), index));
  console.log(`One game by the Admiral: ${describe(games)}`);
}
