import { Howl, Howler } from 'howler';
import { SOUNDS, type Sound } from '../store/platform.ts';

/** The stings are tunes; the rest change pitch a little so that no two shots sound alike. */
const PITCH_SPREAD: Record<Sound, number> = {
  miss: 0.13,
  hit: 0.12,
  sink: 0.08,
  place: 0.14,
  victory: 0,
  defeat: 0,
};

// A suspended context makes howler queue sounds and play them all later.
Howler.autoSuspend = false;

const howls = new Map(SOUNDS.map((sound) => [sound, new Howl({ src: [`sounds/${sound}.wav`] })]));

export function play(sound: Sound, volume: number): void {
  const howl = howls.get(sound);
  if (howl?.state() !== 'loaded') return;
  if (Howler.usingWebAudio && Howler.ctx.state !== 'running') {
    Howler.ctx.resume().catch(() => {
      // Refused outside a gesture. The next sound asks again.
    });
    return;
  }
  howl.volume(volume);
  howl.rate(1 + (Math.random() - 0.5) * PITCH_SPREAD[sound], howl.play());
}
