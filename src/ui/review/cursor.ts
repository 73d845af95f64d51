import { useEffect, useMemo, useState } from 'react';
import { bySeat, volleysOf, type Seat, type Shot, type Volley } from '../../engine/internal.ts';
import { shootersOf } from '../../match/abilities.ts';
import type { Reviewed } from '../../store/review/link.ts';
import { saveBookmark, readBookmark } from '../kit/review-address.ts';

/** One shot, in the position that it was fired from. */
export interface Step {
  readonly shot: Shot;
  readonly volley: Volley;
}

export interface Cursor {
  readonly volleys: readonly Volley[];
  /** The seats that fire under these rules. */
  readonly shooters: readonly Seat[];
  readonly seat: Seat;
  readonly steps: readonly Step[];
  /** An index into `steps`. One past the last is the final position. */
  readonly at: number;
  readonly goTo: (at: number) => void;
  /** Shows a side's shots, from the same moment of the game. */
  readonly turnTo: (seat: Seat) => void;
}

/** Safari refuses history changes that come too fast. */
const BOOKMARK_DELAY_MS = 300;

export function useCursor({ replay, seats }: Reviewed): Cursor {
  const volleys = useMemo(() => volleysOf(replay.shots), [replay]);
  const sides = useMemo(() => {
    const steps = volleys.flatMap((volley) => volley.shots.map((shot) => ({ shot, volley })));
    return bySeat((seat) => steps.filter(({ shot }) => shot.seat === seat));
  }, [volleys]);
  const shooters = shootersOf(replay.rules);
  const [place, setPlace] = useState(() => {
    const { seat, step = 0 } = readBookmark();
    const usual = shooters.find((one) => seats[one].kind === 'human') ?? 0;
    return { seat: shooters.find((one) => one === seat) ?? usual, step };
  });
  useEffect(() => {
    const { hash } = location;
    const timer = setTimeout(() => location.hash === hash && saveBookmark(place), BOOKMARK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [place]);

  const { seat } = place;
  const steps = sides[seat];
  const inRange = (step: number): number => Math.max(0, Math.min(steps.length, step));
  const at = inRange(place.step);

  function turnTo(other: Seat): void {
    if (other === seat || !shooters.includes(other)) return;
    const moment = at === 0 ? 0 : (steps[at]?.shot.volley ?? Infinity);
    // One direction lands on the next shot and the other on the previous, so that switching twice returns here.
    const earlier = sides[other].filter(({ shot }) => shot.volley < moment).length;
    const goesBack = other === replay.opener && at < steps.length;
    setPlace({ seat: other, step: Math.max(0, earlier - Number(goesBack)) });
  }

  return {
    volleys,
    shooters,
    seat,
    steps,
    at,
    goTo: (step) => setPlace({ seat, step: inRange(step) }),
    turnTo,
  };
}
