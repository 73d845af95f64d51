import { Howl, Howler } from 'howler';
import { SOUNDS, type Sound } from '../store/platform.ts';

/** The stings are tunes; the rest change pitch a little so that no two shots sound alike. */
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
};

/** A sound may wait this long for its file or for the speaker. Any later, it would belong to nothing on the screen. */
const LONGEST_WAIT_MS = 1000;

// A suspended context makes howler queue sounds and play them all later.
Howler.autoSuspend = false;

/** Stays pending if the file cannot be loaded, and the game is played without that sound. */
function load(sound: Sound): Promise<Howl> {
  return new Promise((resolve) => {
    const howl: Howl = new Howl({ src: [`sounds/${sound}.wav`], onload: () => resolve(howl) });
  });
}

const howls = new Map(SOUNDS.map((sound) => [sound, load(sound)]));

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
  const [howl] = await Promise.all([howls.get(sound), wake()]);
  if (!howl || Date.now() - askedAt > LONGEST_WAIT_MS) return;
  howl.volume(volume);
  const id = howl.play();
  howl.rate(1 + (Math.random() - 0.5) * PITCH_SPREAD[sound], id);
  howl.stereo(pan, id);
}
