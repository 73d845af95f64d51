import { useEffect } from 'react';
import { create } from 'zustand';
import { keyOf } from '../ui/kit/keys.ts';

export type Way = 'left' | 'right' | 'up' | 'down';

const WAYS: Readonly<Partial<Record<string, Way>>> = { W: 'up', A: 'left', S: 'down', D: 'right' };

/** The letter that a QWERTY keyboard has in this place. An on-screen key has no place, and stands for itself. */
function placeOf(event: KeyboardEvent): string {
  return /^(Unidentified)?$/.test(event.code) ? keyOf(event).toUpperCase() : event.code.replace(/^Key/, '');
}

/** W, A, S and D go by position, whatever letters the layout puts there. */
export function wayOfLetter(event: KeyboardEvent): Way | undefined {
  return WAYS[placeOf(event)];
}

/** The letters known to be on the four keys, by their places. */
const useLetters = create<Readonly<Partial<Record<string, string>>>>(() => ({}));

function learn(code: string, key: string): void {
  const place = code.replace(/^Key/, '');
  if (WAYS[place] && key.length === 1) useLetters.setState({ [place]: keyOf({ key, code }).toUpperCase() });
}

interface Keyboard {
  readonly getLayoutMap?: () => Promise<ReadonlyMap<string, string>>;
}

/** What this keyboard has in the places of these letters. Only Chromium says; others show it as keys are pressed. */
export function useMovementLetters(places: string): string[] {
  const letters = useLetters();
  useEffect(() => {
    (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((key, code) => learn(code, key)),
      () => {
        // A frame may be refused the layout, and then learns it from key presses.
      },
    );
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!event.altKey && !event.shiftKey) learn(event.code, event.key);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  const isQwerty = Object.entries(letters).every(([place, letter]) => place === letter);
  return Array.from(places).flatMap((place) => letters[place] ?? (isQwerty ? place : []));
}
