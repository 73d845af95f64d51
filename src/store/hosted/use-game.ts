import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Fleet } from '../../engine/internal.ts';
import type { Failure } from '../../match/hosted/connection.ts';
import { isVoidable } from '../../match/hosted/games.ts';
import { HostedSession, UNOPENED, type GameAddress, type GameView } from '../../match/hosted/session.ts';
import type { Reaction } from '../../match/online/messages.ts';
import { cleanName } from '../../match/participants.ts';
import { useAttention } from '../attention.ts';
import { matchStore } from '../match-store.ts';
import { platform } from '../platform.ts';
import { discardHostedDraft, forgetGame, slotOfGame } from '../saved/hosted.ts';
import { getSettings } from '../saved/settings.ts';
import { ownsSlot } from '../slots.ts';
import { noteGame, usePlayer } from './player.ts';
import { ask, keepFresh, onNews } from './server.ts';

/** From one replayed shot to the next. */
const REPLAY_MS = { slow: 1600, normal: 1100, fast: 600, instant: 0 };

function untilVisible(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (useAttention.getState().hidden && !signal.aborted) return;
      stop();
      signal.removeEventListener('abort', check);
      resolve();
    };
    const stop = useAttention.subscribe(check);
    signal.addEventListener('abort', check);
    check();
  });
}

async function pause(signal: AbortSignal): Promise<void> {
  await untilVisible(signal);
  await platform().wait(REPLAY_MS[getSettings().speed], signal);
}

/** Each action resolves to why it failed, or null. */
export interface OpenGame extends GameView {
  /** Places the fleet, and takes the free seat first if this is an invite. */
  readonly place: (fleet: Fleet) => Promise<Failure | null>;
  readonly withdraw: () => Promise<Failure | null>;
  readonly resign: () => Promise<Failure | null>;
  readonly react: (kind: Reaction) => Promise<Failure | null>;
  readonly wantRematch: (wanted: boolean) => Promise<Failure | null>;
  readonly skipReplay: () => void;
}

/** Keeps a hosted game's slot in step with the server. `nameOf` puts a call sign into the player's language. */
export function useGame({ id, room }: GameAddress, nameOf: (name: string) => string): OpenGame {
  const [view, setView] = useState(UNOPENED);
  const session = useRef<HostedSession | null>(null);
  const other = useEffectEvent(nameOf);
  useEffect(() => {
    const { runner } = matchStore(slotOfGame(id));
    runner.load();
    let latest = UNOPENED;
    const opened = new HostedSession(
      { id, room },
      {
        ask,
        runner,
        pause,
        names: () => ({ own: getSettings().names[0], other }),
        now: () => Date.now(),
        isHidden: () => useAttention.getState().hidden,
        publish(next) {
          setView((latest = next));
          if (next.game) noteGame(next.game);
        },
      },
    );
    session.current = opened;
    usePlayer.setState(({ notice }) => ({ shown: id, notice: notice?.id === id ? null : notice }));
    const stops = [
      onNews((news) => opened.hear(news)),
      keepFresh((cause) => opened.refresh(cause === 'connected')),
    ];
    return () => {
      for (const stop of stops) stop();
      opened.close();
      usePlayer.setState({ shown: null });
      // Nothing is kept of somebody else's game.
      if (latest.game && latest.seat === null && ownsSlot(slotOfGame(id))) forgetGame(id);
    };
  }, [id, room]);

  async function change(reply: ReturnType<typeof ask<'resign'>>): Promise<Failure | null> {
    const done = await reply;
    if (done.ok) session.current?.hear({ name: 'match', value: done.value });
    return done.ok ? null : done.error;
  }
  return {
    ...view,
    async place(fleet) {
      const reply = await (view.seat === null
        ? ask('accept', { match: id, name: cleanName(getSettings().names[0]), fleet })
        : ask('place', { match: id, fleet }));
      if (!reply.ok) {
        await session.current?.refresh();
        return reply.error;
      }
      session.current?.takeOpened(reply.value);
      discardHostedDraft();
      return null;
    },
    withdraw: () => change(ask('withdraw', { match: id })),
    resign: () =>
      change(ask('resign', { match: id, onlyIfVoid: view.game !== null && isVoidable(view.game) })),
    react: (kind) => change(ask('react', { match: id, kind })),
    wantRematch: (wanted) => change(ask('rematch', { match: id, wanted })),
    skipReplay: () => session.current?.skipReplay(),
  };
}
