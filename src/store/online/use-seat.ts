import { useEffect, useState } from 'react';
import { saltFleet, type Rules } from '../../engine/internal.ts';
import type { Reaction } from '../../match/online/messages.ts';
import type { SessionView } from '../../match/online/session.ts';
import type { Placed } from '../saved/drafts.ts';
import { matchStore } from '../match-store.ts';
import { reportError } from '../notices.ts';
import { platform } from '../platform.ts';
import { changeSettings } from '../saved/settings.ts';
import { seriesAt, slotOf, type Place } from '../saved/series.ts';
import { openSeat, type OpenSeat } from './seat.ts';

export interface Online extends SessionView {
  readonly changeRules: (rules: Rules) => void;
  readonly place: (placed: Placed) => void;
  readonly offerRematch: () => void;
  readonly react: (kind: Reaction) => void;
  readonly claim: () => void;
  readonly leave: () => void;
}

function withActions(view: SessionView, { session, leave }: OpenSeat): Online {
  return {
    ...view,
    leave,
    changeRules(rules) {
      changeSettings({ rules });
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
  };
}

/** Keeps a saved seat connected while the component is mounted. `forgotten`: its save is gone or unreadable. */
export function useSeat({ invite, seat }: Place): Online | 'loading' | 'load-failed' | 'forgotten' {
  const [state, setState] = useState<ReturnType<typeof useSeat>>('loading');
  useEffect(() => {
    let wanted = true;
    let opened: OpenSeat | null = null;
    platform()
      .network()
      .then(
        (network) => {
          if (!wanted) return;
          const series = seriesAt({ invite, seat });
          if (!series) return setState('forgotten');
          opened = openSeat(
            series,
            network,
            (view) => wanted && opened && setState(withActions(view, opened)),
          );
          if (!series.playing || matchStore(slotOf(series)).runner.view) return;
          opened.close();
          setState('forgotten');
        },
        (cause: unknown) => {
          reportError(cause);
          setState('load-failed');
        },
      );
    return () => {
      wanted = false;
      opened?.release();
    };
  }, [invite, seat]);
  return state;
}
