import type { Language } from './languages.ts';
import type { Catalogue } from './translation.ts';

/** Each language is one chunk, fetched when it is first wanted. */
export const CATALOGUES: Readonly<Record<Exclude<Language, 'en'>, () => Promise<{ default: Catalogue }>>> = {
  'pt-BR': () => import('./pt-BR/index.ts'),
  mk: () => import('./mk/index.ts'),
  ro: () => import('./ro/index.ts'),
};
