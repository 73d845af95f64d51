import type * as battle from './en/battle.ts';
import type * as challenge from './en/challenge.ts';
import type * as common from './en/common.ts';
import type * as daily from './en/daily.ts';
import type * as links from './en/links.ts';
import type * as mapEditor from './en/map-editor.ts';
import type * as menu from './en/menu.ts';
import type * as online from './en/online.ts';
import type * as placing from './en/placing.ts';
import type * as pongball from './en/pongball.ts';
import type * as records from './en/records.ts';
import type * as review from './en/review.ts';
import type * as table from './en/table.ts';
import type * as tiles from './en/tiles.ts';
import type { Grammar } from './grammar.ts';
import type { Language } from './languages.ts';

/** Everything that the English files export. A new file is added here. */
type Topics = typeof battle &
  typeof challenge &
  typeof common &
  typeof daily &
  typeof links &
  typeof mapEditor &
  typeof menu &
  typeof online &
  typeof placing &
  typeof pongball &
  typeof records &
  typeof review &
  typeof table &
  typeof tiles;

/** Every message of every topic, so that one missing or left over in any language is a type error. */
export type Translation = { readonly [Topic in Topics[keyof Topics] as Topic['id']]: Topic['english'] };

/** All that the page needs to speak one language. */
export interface Catalogue<Messages = Translation> {
  readonly language: Language;
  readonly grammar: Grammar;
  readonly translation: Messages;
}
