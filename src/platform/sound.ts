import { Howl, Howler } from 'howler';
import type { Sound } from '../store/platform.ts';
import { FIRST_SOUND_FILES, WEAPON_SOUND_FILES, type SoundFile } from './sound-files.ts';

/** Signals and tunes keep their pitch. The rest change it a little, so that no two shots sound alike. */
const PITCH_SPREAD: Record<Sound, number> = {
  gun: 0.12,
  struck: 0.1,
  bell: 0,
  alarm: 0,
  miss: 0.13,
  hit: 0.12,
  sink: 0.08,
  place: 0.14,
  victory: 0,
  defeat: 0,
  loaded: 0.04,
  ping: 0,
  torpedo: 0.08,
  aircraft: 0.08,
};

/** A sound may wait this long for its file or for the speaker. Any later, it would belong to nothing on the screen. */
const LONGEST_WAIT_MS = 1000;

/** These follow a sinking while it still groans, so the groan fades to make room. */
const AFTER_SINKING: readonly Sound[] = ['alarm', 'victory', 'defeat'];
const FADE_MS = 300;
const FADED_VOLUME = 0.35;

let lastSinking: { readonly howl: Howl; readonly id: number } | null = null;

// A suspended context makes howler queue sounds and play them all later.
Howler.autoSuspend = false;

/** Stays pending if the file cannot be loaded, and the game is played without that sound. */
function load(path: string): Promise<Howl> {
  return new Promise((resolve) => {
    const howl: Howl = new Howl({ src: [path], onload: () => resolve(howl) });
  });
}

function loadTakes(files: readonly SoundFile[]): { readonly sound: Sound; readonly howl: Promise<Howl> }[] {
  return files.map(({ sound, path }) => ({ sound, howl: load(path) }));
}

const takes = loadTakes(FIRST_SOUND_FILES);

/** The take that has gone unheard for longest. */
function nextTake(sound: Sound): Promise<Howl> | undefined {
  if (!takes.some((take) => take.sound === sound)) takes.push(...loadTakes(WEAPON_SOUND_FILES));
  const index = takes.findIndex((take) => take.sound === sound);
  takes.push(...takes.splice(index, 1));
  return takes.at(-1)?.howl;
}

/** Where the browser wants a gesture, this stays pending until one comes. */
async function wake(): Promise<void> {
  if (Howler.usingWebAudio) await Howler.ctx.resume();
}

// After a switch of apps, iOS can leave a context silent though it says that it runs, until it is suspended
// and then resumed in a gesture: https://bugs.webkit.org/show_bug.cgi?id=263627
document.addEventListener('visibilitychange', () => {
  Howler.stop();
  if (Howler.usingWebAudio) Howler.ctx.suspend().catch(console.error);
});
for (const gesture of ['pointerup', 'click', 'keydown'])
  addEventListener(gesture, () => void wake().catch(console.error), true);

/** `askedAt` is in milliseconds since 1970. */
export async function play(sound: Sound, volume: number, pan: number, askedAt: number): Promise<void> {
  const [howl] = await Promise.all([nextTake(sound), wake()]);
  if (!howl || Date.now() - askedAt > LONGEST_WAIT_MS) return;
  if (AFTER_SINKING.includes(sound) && lastSinking?.howl.playing(lastSinking.id))
    lastSinking.howl.fade(volume, volume * FADED_VOLUME, FADE_MS, lastSinking.id);
  howl.volume(volume);
  const id = howl.play();
  if (sound === 'sink') lastSinking = { howl, id };
  howl.rate(1 + (Math.random() - 0.5) * PITCH_SPREAD[sound], id);
  howl.stereo(pan, id);
}
