import { grammarOf, type Grammar } from '../grammar.ts';

/** Long and short names, by the first three letters of the English. */
const NAMES: Readonly<Record<string, readonly [long: string, short: string]>> = {
  Jan: ['јануари', 'јан.'],
  Feb: ['февруари', 'фев.'],
  Mar: ['март', 'мар.'],
  Apr: ['април', 'апр.'],
  May: ['мај', 'мај'],
  Jun: ['јуни', 'јун.'],
  Jul: ['јули', 'јул.'],
  Aug: ['август', 'авг.'],
  Sep: ['септември', 'сеп.'],
  Oct: ['октомври', 'окт.'],
  Nov: ['ноември', 'ное.'],
  Dec: ['декември', 'дек.'],
  Mon: ['понеделник', 'пон.'],
  Tue: ['вторник', 'вто.'],
  Wed: ['среда', 'сре.'],
  Thu: ['четврток', 'чет.'],
  Fri: ['петок', 'пет.'],
  Sat: ['сабота', 'саб.'],
  Sun: ['недела', 'нед.'],
};

/** September has four letters when short, and May three when long. */
const isShort = (name: string): boolean => name === 'Sept' || name.length === 3;

/**
 * For Chromium, whose Intl has Macedonian plural rules but would write its dates, numbers and lists in
 * English. Romanian writes numbers the same way, and British English puts a date in the same order.
 */
export function fallbackGrammar(): Grammar {
  const { number, percent } = grammarOf('ro');
  const { date } = grammarOf('en');
  const plurals = new Intl.PluralRules('mk');
  return {
    number,
    percent,
    count: (total, forms) => (forms[plurals.select(total)] ?? forms.other).replace('#', number(total)),
    list: (items) => (items.length > 1 ? `${items.slice(0, -1).join(', ')} и ${items.at(-1)}` : items.join()),
    date: (time, options) =>
      date(time, options)
        .replace(' at ', ', ')
        .replace(/[A-Z][a-z]+/g, (name) => NAMES[name.slice(0, 3)]?.[isShort(name) ? 1 : 0] ?? name),
  };
}
