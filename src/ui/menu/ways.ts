import type { menuText } from '../../i18n/en/menu.ts';

export type Way = keyof typeof menuText.english.blurbs;

/** Everything that the menu offers, in its order. */
export const WAYS: readonly Way[] = [
  'computer',
  'local',
  'online',
  'daily',
  'challenge',
  'watch',
  'table',
  'records',
  'wardroom',
];
