import type { Grammar } from './grammar.ts';
import type { Language } from './languages.ts';
import type { Catalogue, Translation } from './translation.ts';

/** A language's index exports its grammar and each of its topics. One that is missing is a type error. */
async function load(
  language: Language,
  index: Promise<Translation & { grammar: Grammar }>,
): Promise<Catalogue> {
  const { grammar, ...translation } = await index;
  return { language, grammar, translation };
}

/** Each language is one chunk, fetched when it is first wanted. */
export const CATALOGUES: Readonly<Record<Exclude<Language, 'en'>, () => Promise<Catalogue>>> = {
  'pt-BR': () => load('pt-BR', import('./pt-BR/index.ts')),
  mk: () => load('mk', import('./mk/index.ts')),
  ro: () => load('ro', import('./ro/index.ts')),
};
