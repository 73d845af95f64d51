import { useEffect, useRef, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { isAway, useAttention } from '../../store/attention.ts';
import { Clock } from './clock.ts';
import { followKeys, followPointers } from './controls.ts';
import { createPainter, type Painter } from './painter.ts';
import { pause, publish, usePongball } from './store.ts';
import './pongball.css';

/** After a pause, the player gets this long before the ball moves again. */
const RESUME_DELAY_MS = 500;

/** Plays the store's game from where it stands, until the signal aborts. */
function play(painter: Painter, field: HTMLElement, solo: boolean, signal: AbortSignal): void {
  const { game } = usePongball.getState();
  const clock = new Clock(game, solo, performance.now() + (game.tick > 0 ? RESUME_DELAY_MS : 0));
  followKeys(clock, solo, signal);
  followPointers(clock, solo, field, signal);
  addEventListener('blur', pause, { signal });
  signal.addEventListener(
    'abort',
    useAttention.subscribe((attention) => isAway(attention) && pause()),
  );
  everyFrame(signal, (now) => {
    // A pause takes hold here, a moment before React stops the loop.
    if (usePongball.getState().view !== 'playing') return true;
    const frame = clock.advance(now, (stepped) => {
      painter.notice(stepped, now);
      publish(stepped);
    });
    painter.paint(frame, now);
    return true;
  });
}

function everyFrame(signal: AbortSignal, goesOn: (now: number) => boolean): void {
  requestAnimationFrame((now) => {
    if (!signal.aborted && goesOn(now)) everyFrame(signal, goesOn);
  });
}

export function Field(): ReactElement {
  const text = useText(pongballText);
  const playing = usePongball(({ view }) => view === 'playing');
  const round = usePongball((state) => state.round);
  const back = useRef<HTMLCanvasElement>(null);
  const front = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);

  useEffect(() => {
    const done = new AbortController();
    if (back.current && front.current)
      painter.current = createPainter(back.current, front.current, done.signal);
    return () => done.abort();
  }, []);
  useEffect(() => {
    const [paints, field] = [painter.current, front.current];
    if (!paints || !field) return undefined;
    const done = new AbortController();
    const { game } = usePongball.getState();
    if (playing && round) {
      field.parentElement?.focus();
      play(paints, field, round.solo, done.signal);
    } else everyFrame(done.signal, (now) => paints.paint({ before: game, game, blend: 1 }, now));
    return () => done.abort();
  }, [playing, round]);

  return (
    // The role makes a screen reader pass the keys on.
    <div className="pong-field" role="application" aria-label={text.field} tabIndex={-1}>
      <canvas ref={back} />
      <canvas ref={front} />
    </div>
  );
}
