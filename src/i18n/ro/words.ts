import { grammarOf } from '../grammar.ts';

export const grammar = grammarOf('ro');

export const { count, list, number, percent } = grammar;

/** Counts a noun. From twenty up, most numbers take “de” before it. */
export const counted =
  (one: string, many: string) =>
  (total: number): string =>
    count(total, { one: `# ${one}`, few: `# ${many}`, other: `# de ${many}` });

export const shots = counted('foc', 'focuri');
export const ships = counted('navă', 'nave');
export const squares = counted('căsuță', 'căsuțe');
export const characters = counted('caracter', 'caractere');

/** A ship's name inside a sentence. Every one is neuter and takes “-ul”. */
export const lower = (ship: string): string => ship.toLowerCase();
export const the = (ship: string): string => `${lower(ship)}ul`;
