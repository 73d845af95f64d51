import { useEffect, useRef, useState } from 'react';
import { readBookmark, saveBookmark, type Bookmark, type Exercise } from '../kit/review-address.ts';

export interface ExerciseControls {
  /** Undefined while the review itself is on show. */
  readonly exercise: Exercise | undefined;
  /** Whether an exercise has been on show. */
  readonly visited: boolean;
  readonly start: (from: Bookmark) => void;
  readonly change: (exercise: Exercise) => void;
  readonly leave: () => void;
}

export function freshExercise(index: number): Exercise {
  return { index, tried: [], gaveUp: false };
}

/** Try again has a history entry of its own, so Back returns to the review and a reload keeps the exercise. */
export function useExercise(): ExerciseControls {
  const [exercise, setExercise] = useState(() => readBookmark().exercise);
  const [visited, setVisited] = useState(false);
  if (exercise && !visited) setVisited(true);
  // Going back takes a moment, in which a second press would leave the review as well.
  const leaving = useRef(false);
  useEffect(() => {
    const follow = (): void => {
      leaving.current = false;
      setExercise(readBookmark().exercise);
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function change(next: Exercise): void {
    if (leaving.current) return;
    setExercise(next);
    saveBookmark({ exercise: next });
  }
  function start(from: Bookmark): void {
    saveBookmark(from);
    history.pushState(readBookmark(), '');
    change(freshExercise(0));
  }
  function leave(): void {
    if (!leaving.current) history.back();
    leaving.current = true;
  }
  return { exercise, visited, start, change, leave };
}
