import type { Day, Outcome } from '../../engine/internal.ts';
import { useGrammar } from '../../i18n/current.ts';
import type { dailyText } from '../../i18n/en/daily.ts';
import { dateOf } from '../../store/daily/days.ts';
import { isSunk, type DailyResult } from '../../store/saved/daily.ts';

type Text = typeof dailyText.english;

/** They differ in shape as well as colour, and have plain forms where there is no emoji font. */
const SYMBOLS: Readonly<Record<Outcome, string>> = { miss: '⚪', hit: '✴️', sunk: '⚓' };

/** Not the width of the board, so that nobody takes the rows for a map. */
const SYMBOLS_A_LINE = 8;

export function useDayName(): (day: Day, options?: Intl.DateTimeFormatOptions) => string {
  const { date } = useGrammar();
  return (day, options = { dateStyle: 'medium' }) => date(dateOf(day), { ...options, timeZone: 'UTC' });
}

export function scoreOf(result: DailyResult, text: Text): string {
  return text.score(result.run.length, result.par, isSunk(result));
}

/** Made from the result alone, which holds no square. `skill` is null where it is not known. */
export function shareTextOf(
  date: string,
  result: DailyResult,
  skill: number | null,
  link: string,
  text: Text,
): string {
  const symbols = result.run.map((outcome) => SYMBOLS[outcome]);
  const lines = Array.from({ length: Math.ceil(symbols.length / SYMBOLS_A_LINE) }, (_, line) =>
    symbols.slice(line * SYMBOLS_A_LINE, (line + 1) * SYMBOLS_A_LINE).join(''),
  );
  const score = scoreOf(result, text);
  return [text.shareTitle(date), skill === null ? score : text.withSkill(score, skill), ...lines, link].join(
    '\n',
  );
}
