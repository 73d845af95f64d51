import type { Sound } from '../store/platform.ts';

/** What is heard most often has several takes. They are fetched in this order. */
const TAKES: Readonly<Record<Sound, number>> = {
  place: 1,
  gun: 3,
  miss: 3,
  hit: 3,
  struck: 2,
  sink: 2,
  bell: 1,
  alarm: 1,
  victory: 1,
  defeat: 1,
  loaded: 1,
  ping: 1,
  torpedo: 1,
  aircraft: 1,
};

export interface SoundFile {
  readonly sound: Sound;
  /** Counted from 0. */
  readonly take: number;
  /** From the root of the site. */
  readonly path: string;
}

export const SOUND_FILES: readonly SoundFile[] = (Object.keys(TAKES) as Sound[]).flatMap((sound) =>
  Array.from({ length: TAKES[sound] }, (_, take) => ({
    sound,
    take,
    path: `sounds/${sound}-${take + 1}.mp3`,
  })),
);

const WEAPON_SOUNDS: readonly Sound[] = ['loaded', 'ping', 'torpedo', 'aircraft'];

/** Most games have no weapons, so these are fetched only when the first of them is wanted. */
export const WEAPON_SOUND_FILES = SOUND_FILES.filter(({ sound }) => WEAPON_SOUNDS.includes(sound));
export const FIRST_SOUND_FILES = SOUND_FILES.filter(({ sound }) => !WEAPON_SOUNDS.includes(sound));
