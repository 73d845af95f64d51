import { grammarOf, type Grammar } from '../grammar.ts';

const standard = grammarOf('pt-BR');

export const grammar: Grammar = {
  ...standard,
  // Intl makes zero singular, but a score reads “0 tiros”.
  count: (total, forms) => standard.count(total, total === 0 ? { other: forms.other } : forms),
};

export const { count, list, number, percent } = grammar;

export const shots = (total: number): string => count(total, { one: '# tiro', other: '# tiros' });

/** A ship's name inside a sentence. Every one is masculine. */
export const lower = (ship: string): string => ship.toLowerCase();
