export const FORMAT = 'battleship-backup';
export const VERSION = 1;

export const MEGABYTE = 1024 * 1024;
export const MAX_BYTES = 50 * MEGABYTE;

/** Why a file cannot be imported. Whatever the reason, nothing has been changed. */
export type BackupRefusal =
  | { readonly code: 'too-large'; readonly bytes: number }
  | {
      readonly code: 'unreadable' | 'empty' | 'not-a-backup' | 'encoding' | 'truncated' | 'damaged' | 'newer';
    }
  /** `position` counts from 1. */
  | { readonly code: 'damaged-game' | 'illegal-game' | 'not-a-result'; readonly position: number }
  | { readonly code: 'damaged-item' | 'unknown-item'; readonly name: string }
  | { readonly code: 'storage' | 'cancelled' };
