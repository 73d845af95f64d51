import { useEffect, useRef, useState } from 'react';
import { accept, type Result } from '../../engine/internal.ts';
import type { Failure } from '../../match/hosted/connection.ts';
import type { Fixture, RequestOf, RoomView } from '../../match/hosted/protocol.ts';
import { choices } from '../saved/hosted.ts';
import { rulesFor } from '../saved/settings.ts';
import { refreshPlayer, usePlayer } from './player.ts';
import { ask, keepFresh, onNews } from './server.ts';

export interface Room extends RoomView {
  /** When the break between rounds ends, on this device's clock. */
  readonly nextRoundAt: number | null;
}

type Change = 'join' | 'leave' | 'configure' | 'start' | 'remove' | 'cancel';

export interface OpenRoom {
  /** Null until the server has answered. */
  readonly room: Room | null;
  /** Why it has not. */
  readonly problem: Failure | null;
  /** Resolves to why it failed, or null. */
  readonly change: <Name extends Change>(name: Name, request: RequestOf<Name>) => Promise<Failure | null>;
}

/** The code of a room that the player hosts and has not started, which is made if there is none. */
export async function openLobby(): Promise<Result<string, Failure>> {
  const { you, rooms } = usePlayer.getState();
  const waiting = rooms.find(({ host, phase }) => host === you?.id && phase === 'lobby');
  if (waiting) return accept(waiting.code);
  const reply = await ask('host', { rules: rulesFor('online'), format: choices.getState().format });
  if (!reply.ok) return reply;
  await refreshPlayer();
  return accept(reply.value.code);
}

/** Follows one tournament. */
export function useRoom(code: string): OpenRoom {
  const [room, setRoom] = useState<Room | null>(null);
  const [problem, setProblem] = useState<Failure | null>(null);
  const latest = useRef<RoomView | null>(null);
  const [take] = useState(() => (view: RoomView): void => {
    const before = latest.current;
    if (before && view.version < before.version) return;
    latest.current = view;
    setRoom({ ...view, nextRoundAt: view.nextRoundInMs === null ? null : Date.now() + view.nextRoundInMs });
    if (before && before.phase !== view.phase) void refreshPlayer();
  });

  useEffect(() => {
    let isWrongCode = false;
    const stops = [
      onNews(({ name, value }) => {
        if (name === 'room' && value.code === code) take(value);
        if (name !== 'score' || value.code !== code) return;
        const scored = (fixture: Fixture): Fixture =>
          fixture.match === value.match ? { ...fixture, afloat: value.afloat } : fixture;
        setRoom((shown) => shown && { ...shown, fixtures: shown.fixtures.map(scored) });
      }),
      keepFresh(async (cause) => {
        // Each try counts against the limit on guesses.
        if (isWrongCode) return;
        if (cause === 'connected') latest.current = null;
        const reply = await ask('room', { code });
        isWrongCode = !reply.ok && reply.error === 'not-found';
        setProblem(reply.ok ? null : reply.error);
        if (reply.ok) take(reply.value);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [code, take]);

  return {
    room,
    problem,
    async change(name, request) {
      const reply = await ask<Change>(name, request);
      if (!reply.ok) return reply.error;
      take(reply.value);
      void refreshPlayer();
      return null;
    },
  };
}

/** The fixtures of one round, or null while they are fetched. A round robin's view holds only the round in play. */
export function useRound({ code, fixtures }: Room, round: number): readonly Fixture[] | null {
  const [fetched, setFetched] = useState<readonly Fixture[]>([]);
  const known = fixtures.filter((fixture) => fixture.round === round);
  const isKnown = known.length > 0;
  useEffect(() => {
    if (isKnown) return;
    return keepFresh(async () => {
      const reply = await ask('round', { code, round });
      if (reply.ok) setFetched(reply.value);
    });
  }, [code, round, isKnown]);
  return isKnown ? known : fetched[0]?.round === round ? fetched : null;
}
