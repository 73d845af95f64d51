export const LANGUAGES = ['en', 'pt-BR', 'mk', 'ro'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each in its own language, so that a reader can find theirs from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'pt-BR': 'Português (Brasil)',
  mk: 'Македонски',
  ro: 'Română',
};

/** The first of the browser's languages that we speak, whatever its region. */
export function bestLanguage(preferred: readonly string[]): Language {
  const baseOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  return (
    preferred.flatMap((tag) => LANGUAGES.filter((language) => baseOf(language) === baseOf(tag)))[0] ?? 'en'
  );
}
