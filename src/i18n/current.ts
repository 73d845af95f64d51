import { create } from 'zustand';
import { grammarOf, type Grammar } from './grammar.ts';
import type { Topic } from './topic.ts';
import type { Catalogue } from './translation.ts';

export type CurrentLanguage = Catalogue<Readonly<Record<string, unknown>>>;

/** It has no translation, because the English messages come with each topic. */
export const ENGLISH: CurrentLanguage = { language: 'en', grammar: grammarOf('en'), translation: {} };

export const useLanguage = create<CurrentLanguage>(() => ENGLISH);

/** The topic's messages in the current language. */
export function useText<Messages>({ id, english }: Topic<string, Messages>): Messages {
  // Each translation is checked against the English topics where it is defined.
  return useLanguage(({ translation }) => (translation[id] as Messages | undefined) ?? english);
}

export function useGrammar(): Grammar {
  return useLanguage(({ grammar }) => grammar);
}
