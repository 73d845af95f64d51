import type { Grammar } from '../../i18n/grammar.ts';

/** Luck in hits, to a tenth. What rounds to nothing has no sign. */
export function formatLuck(hits: number, { number }: Grammar): string {
  const sign = hits >= 0.05 ? '+' : hits <= -0.05 ? '−' : '';
  return sign + number(Math.abs(hits), 1);
}
