import { shuffled, type BySeat, type Level, type Random } from '../engine/internal.ts';
import type { Commander } from './campaign/commanders.ts';

const DRAWN_TITLES = [
  'captain',
  'commodore',
  'commander',
  'lieutenant',
  'skipper',
  'navigator',
  'ensign',
] as const;

/** `admiral` is never drawn: it belongs to the computer level of that name. */
export const TITLES = [...DRAWN_TITLES, 'admiral'] as const;

export type Title = (typeof TITLES)[number];

/**
 * Who sits in a seat. A mode is only a choice of two of these.
 * `title` is part of every save and replay link, but the title on screen is the one kept in the settings.
 */
export type Participant =
  | { readonly kind: 'human'; readonly name: string; readonly title: Title }
  | { readonly kind: 'remote'; readonly name: string; readonly title: Title }
  | {
      readonly kind: 'computer';
      readonly level: Level;
      readonly title: Title;
      readonly seed: number;
      /** Gives it a name, a flag and habits. */
      readonly commander?: Commander;
    }
  /** The owner of the fleet in a solo hunt, who answers and never fires. */
  | { readonly kind: 'quarry'; readonly name: string };

/** The enemy in a mission. Other games have none. */
export function commanderIn([, enemy]: BySeat<Participant>): Commander | undefined {
  return enemy.kind === 'computer' ? enemy.commander : undefined;
}

export const MAX_NAME_LENGTH = 24;

/** Drops control and direction marks and spare spaces, and caps the length without splitting a character. */
export function cleanName(typed: string): string {
  const plain = typed.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  return plain
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** "Ana", "ana" and " ANA " are one player. */
export function playerKey(name: string): string {
  return cleanName(name).normalize('NFKC').toLowerCase();
}

export function drawTitles(random: Random): BySeat<Title> {
  const [first = 'captain', second = 'commodore'] = shuffled(DRAWN_TITLES, random);
  return [first, second];
}

export function drawSeed(random: Random): number {
  return Math.floor(random() * 2 ** 31);
}
