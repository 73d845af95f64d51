import { expect, test } from 'vitest';
import { averageOf, knownBaseline, PRESETS, trialHunt } from '../../src/engine/internal.ts';

/** Half of the 1.5 shots by which a fleet must differ from the baseline to be called harder or easier. */
const TOLERANCE = 0.75;
/** A baseline that is 1.5 out then lies three standard errors beyond the tolerance, and fails. */
const LARGEST_ERROR = TOLERANCE / 3;

// One hunt varies by 6 to 9 shots, but by 21 where a one-square ship must be found.
test.each([
  ['standard', 4_000],
  ['batalhaNaval', 7_500],
  ['classic', 2_000],
  ['seaBattle', 1_000],
] as const)('the review knows what a random %s fleet takes', { timeout: 1_800_000 }, (preset, hunts) => {
  const rules = PRESETS[preset];
  const { mean, error } = averageOf(Array.from({ length: hunts }, (_, seed) => trialHunt(rules, null, seed)));
  expect(error).toBeLessThan(LARGEST_ERROR);
  expect(Math.abs(knownBaseline(rules)!.mean - mean)).toBeLessThan(TOLERANCE);
});
