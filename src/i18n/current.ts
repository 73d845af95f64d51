import { create } from 'zustand';
import { grammarOf, type Grammar } from './grammar.ts';
import type { Language } from './languages.ts';
import type { Topic } from './topic.ts';

interface CurrentLanguage {
  readonly language: Language;
  readonly grammar: Grammar;
  /** Messages by topic. Empty for English, whose messages come with each topic. */
  readonly translation: Readonly<Record<string, unknown>>;
}

export const useLanguage = create<CurrentLanguage>(() => ({
  language: 'en',
  grammar: grammarOf('en'),
  translation: {},
}));

/** The topic's messages in the current language. */
export function useText<Messages>({ id, english }: Topic<string, Messages>): Messages {
  // Each translation is checked against the English topics where it is defined.
  return useLanguage(({ translation }) => (translation[id] as Messages | undefined) ?? english);
}

export function useGrammar(): Grammar {
  return useLanguage(({ grammar }) => grammar);
}
