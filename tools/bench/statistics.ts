import { averageOf } from '../../src/engine/internal.ts';

/** The results of so many trials. */
export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The smallest value that this share of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The mean with its standard error. */
export function formatMean(values: readonly number[]): string {
  const { mean, error } = averageOf(values);
  return `${mean.toFixed(2)} ± ${error.toFixed(2)}`;
}
