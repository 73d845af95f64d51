import type { Language } from './languages.ts';

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

export interface Grammar {
  /** Picks the plural form and puts the number in place of its `#`. */
  readonly count: (number: number, forms: Forms) => string;
  readonly list: (items: readonly (string | number)[]) => string;
  readonly number: (number: number, decimals?: number) => string;
  /** A share from 0 to 1. */
  readonly percent: (share: number) => string;
  readonly date: (time: number | Date, options?: Intl.DateTimeFormatOptions) => string;
}

/** Formatters are slow to make, so each is made on first use and kept. */
export function grammarOf(language: Language): Grammar {
  const locale = language === 'en' ? 'en-GB' : language;
  let plurals: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;
  let percents: Intl.NumberFormat | undefined;
  const numbers: Intl.NumberFormat[] = [];
  const number = (value: number, decimals = 0): string =>
    (numbers[decimals] ??= new Intl.NumberFormat(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    })).format(value);
  return {
    number,
    count: (value, forms) =>
      (forms[(plurals ??= new Intl.PluralRules(locale)).select(value)] ?? forms.other).replace(
        '#',
        number(value),
      ),
    list: (items) => (lists ??= new Intl.ListFormat(locale)).format(items.map(String)),
    percent: (share) => (percents ??= new Intl.NumberFormat(locale, { style: 'percent' })).format(share),
    date: (time, options = { dateStyle: 'medium' }) => new Date(time).toLocaleString(locale, options),
  };
}
