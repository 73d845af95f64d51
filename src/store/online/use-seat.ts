import { useEffect, useState } from 'react';
import { saltFleet, type Rules } from '../../engine/internal.ts';
import type { Reaction } from '../../match/online/messages.ts';
import type { SessionView } from '../../match/online/session.ts';
import type { Placed } from '../saved/drafts.ts';
import { reportError } from '../notices.ts';
import { platform } from '../platform.ts';
import { changeModeRules } from '../saved/settings.ts';
import { seriesAt, slotOf, type Place } from '../saved/series.ts';
import type { OpenSeat } from './seat.ts';
import { connectSeat, showSeat, useSeats } from './seats.ts';

export interface Online extends SessionView {
  readonly changeRules: (rules: Rules) => void;
  readonly place: (placed: Placed) => void;
  readonly offerRematch: () => void;
  readonly react: (kind: Reaction) => void;
  readonly claim: () => void;
  /** Resigns any battle and ends the series. Its result stays saved. */
  readonly leave: () => void;
}

function withActions(view: SessionView, { session }: OpenSeat): Online {
  return {
    ...view,
    changeRules(rules) {
      changeModeRules('online', rules);
      session.changeRules(rules);
    },
    place: ({ fleet, placedForYou }) =>
      session.place(
        { secret: saltFleet(fleet, platform().random), placedForYou },
        view.series.terms?.revision ?? -1,
      ),
    offerRematch: () => session.offerRematch(),
    react: (kind) => session.react(kind),
    claim: () => session.claim(),
    leave: () => session.leave(),
  };
}

/** Puts a seat on screen, and connects it if need be. `forgotten`: its save is gone or unreadable. */
export function useSeat({ invite, seat }: Place): Online | 'loading' | 'load-failed' | 'forgotten' {
  const held = useSeats((seats) => seats.held.get(slotOf({ invite, seat })));
  const [whyNot, setWhyNot] = useState<'loading' | 'load-failed' | 'forgotten'>('loading');
  useEffect(() => {
    const place = { invite, seat };
    seriesAt(place);
    connectSeat(place).then(
      () => setWhyNot('forgotten'),
      (cause: unknown) => {
        reportError(cause);
        setWhyNot('load-failed');
      },
    );
    return showSeat(place);
  }, [invite, seat]);
  if (!held) return whyNot;
  return held.view ? withActions(held.view, held.seat) : 'loading';
}
