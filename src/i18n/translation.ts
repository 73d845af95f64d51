/* oxlint-disable typescript/consistent-type-imports -- These are this folder’s own files, and each is named once. */
import type { Grammar } from './grammar.ts';
import type { Language } from './languages.ts';

/** Everything that the English files export. A new file is added here. */
type Topics = typeof import('./en/battle.ts') &
  typeof import('./en/campaign.ts') &
  typeof import('./en/challenge.ts') &
  typeof import('./en/common.ts') &
  typeof import('./en/daily.ts') &
  typeof import('./en/hosted.ts') &
  typeof import('./en/links.ts') &
  typeof import('./en/map-editor.ts') &
  typeof import('./en/menu.ts') &
  typeof import('./en/online.ts') &
  typeof import('./en/placing.ts') &
  typeof import('./en/pongball.ts') &
  typeof import('./en/records.ts') &
  typeof import('./en/result.ts') &
  typeof import('./en/review.ts') &
  typeof import('./en/table.ts') &
  typeof import('./en/tiles.ts') &
  typeof import('./en/weapons.ts');

/** Every message of every topic, so that one missing or left over in any language is a type error. */
export type Translation = { readonly [Topic in Topics[keyof Topics] as Topic['id']]: Topic['english'] };

/** All that the page needs to speak one language. */
export interface Catalogue<Messages = Translation> {
  readonly language: Language;
  readonly grammar: Grammar;
  readonly translation: Messages;
}
