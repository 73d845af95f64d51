import { grammarOf } from '../grammar.ts';
import { fallbackGrammar } from './fallback-grammar.ts';

export const grammar =
  Intl.DateTimeFormat.supportedLocalesOf('mk').length > 0 ? grammarOf('mk') : fallbackGrammar();

export const { count, list, number, percent } = grammar;

/** Counts a noun. The singular is also for 21, 31 and so on. */
export const counted =
  (one: string, many: string) =>
  (total: number): string =>
    count(total, { one: `# ${one}`, other: `# ${many}` });

export const shots = counted('истрел', 'истрели');
export const ships = counted('брод', 'брода');
export const squares = counted('поле', 'полиња');
export const characters = counted('знак', 'знаци');

/** The form that agrees with a ship's name. Only the submarine is feminine. */
export const agreeing = (ship: string, masculine: string, feminine: string): string =>
  ship.endsWith('а') ? feminine : masculine;

export const lower = (ship: string): string => ship.toLowerCase();
export const definite = (ship: string): string => ship + agreeing(ship, 'от', 'та');

/** A ship as a definite object, whose pronoun comes before the verb: “го потопи носачот”. */
export const acting = (verb: string, ship: string): string =>
  `${agreeing(ship, 'го', 'ја')} ${verb} ${lower(definite(ship))}`;
