import { useEffect, useMemo, useState } from 'react';
import { bySeat, stepsOf } from '../../engine/internal.ts';
import type { ReviewedMove, Seat, Step, Volley } from '../../engine/internal.ts';
import { shootersOf } from '../../match/abilities.ts';
import type { Reviewed } from '../../store/review/link.ts';
import { aimedVolleys } from '../../store/review/live-grading.ts';
import { saveBookmark, readBookmark } from '../kit/review-address.ts';

export interface Cursor {
  readonly volleys: readonly Volley[];
  /** The seats that fire under these rules. */
  readonly shooters: readonly Seat[];
  readonly seat: Seat;
  readonly steps: readonly Step[];
  /** An index into `steps`, where one past the last is the final position. Undefined until the reader chooses. */
  readonly chosen: number | undefined;
  readonly goTo: (at: number) => void;
  /** Shows a side's shots, from the same moment of the game. */
  readonly turnTo: (seat: Seat) => void;
}

/** Safari refuses history changes that come too fast. */
const BOOKMARK_DELAY_MS = 300;

export function useCursor({ replay, seats }: Reviewed): Cursor {
  const volleys = useMemo(() => aimedVolleys(seats, replay), [seats, replay]);
  const sides = useMemo(
    () => bySeat((seat) => volleys.filter((volley) => volley.seat === seat).flatMap(stepsOf)),
    [volleys],
  );
  const shooters = shootersOf(replay.rules);
  const [place, setPlace] = useState(() => {
    const { seat, step, you } = readBookmark();
    const usual = you ?? shooters.find((one) => seats[one].kind === 'human');
    return { seat: shooters.find((one) => one === (seat ?? usual)) ?? 0, step };
  });
  useEffect(() => {
    const { hash } = location;
    const timer = setTimeout(() => location.hash === hash && saveBookmark(place), BOOKMARK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [place]);

  const { seat } = place;
  const steps = sides[seat];
  const inRange = (step: number): number => Math.max(0, Math.min(steps.length, step));
  const chosen = place.step === undefined ? undefined : inRange(place.step);

  /** One direction lands on the next shot and the other on the previous, so that switching twice returns here. */
  function sameMoment(other: Seat, at: number): number {
    const step = steps[at];
    const moment = at === 0 ? 0 : step ? volleys.indexOf(step.volley) : Infinity;
    const earlier = sides[other].filter(({ volley }) => volleys.indexOf(volley) < moment).length;
    return Math.max(0, earlier - Number(other === volleys[0]?.seat && step !== undefined));
  }

  function turnTo(other: Seat): void {
    if (other === seat || !shooters.includes(other)) return;
    setPlace({ seat: other, step: chosen === undefined ? undefined : sameMoment(other, chosen) });
  }

  const goTo = (step: number): void => setPlace({ seat, step: inRange(step) });
  return { volleys, shooters, seat, steps, chosen, goTo, turnTo };
}

/** One side's steps with their grades so far, and the one that is on show. */
export interface Timeline {
  readonly steps: readonly Step[];
  /** For each step. */
  readonly graded: readonly (ReviewedMove | undefined)[];
  /** An index into `steps`. One past the last is the final position. */
  readonly at: number;
  readonly goTo: (at: number) => void;
}
