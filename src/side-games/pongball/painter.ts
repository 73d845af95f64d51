import { prefersReducedMotion } from '../../ui/kit/focus.ts';
import type { Frame } from './clock.ts';
import { drawPlay } from './draw.ts';
import { HEIGHT, WIDTH } from './field.ts';
import type { Game, GameEvent } from './game.ts';
import { readPalette, watchTheme } from './palette.ts';
import { drawScenery, type Context } from './scenery.ts';

const EFFECT_MS = 550;
/** Finer than this costs time and shows no more. */
const MAX_PIXEL_RATIO = 2;

export interface Painter {
  /** Starts the effects of a step. */
  readonly notice: (game: Game, now: number) => void;
  /** Returns whether an effect is still fading. */
  readonly paint: (frame: Frame, now: number) => boolean;
}

/** Draws on two stacked canvases, and follows their size and the theme until the signal aborts. */
export function createPainter(
  back: HTMLCanvasElement,
  front: HTMLCanvasElement,
  signal: AbortSignal,
): Painter {
  let palette = readPalette(front);
  let last: Frame | null = null;
  let scenery: Game['crates'] | null = null;
  let level: Game['level'] | null = null;
  let effects: (GameEvent & { readonly since: number })[] = [];
  const still = prefersReducedMotion();

  const clearedContext = (canvas: HTMLCanvasElement): Context | null => {
    const context = canvas.getContext('2d');
    context?.setTransform(canvas.width / WIDTH, 0, 0, canvas.height / HEIGHT, 0, 0);
    context?.clearRect(0, 0, WIDTH, HEIGHT);
    return context;
  };
  const paint = (frame: Frame, now: number): boolean => {
    last = frame;
    if (scenery !== frame.game.crates || level !== frame.game.level) {
      ({ crates: scenery, level } = frame.game);
      const context = clearedContext(back);
      if (context) drawScenery(context, frame.game, palette);
    }
    effects = effects.filter(({ since }) => now - since < EFFECT_MS);
    const aged = effects.map((effect) => ({ ...effect, age: Math.max(0, now - effect.since) / EFFECT_MS }));
    const context = clearedContext(front);
    if (context) drawPlay(context, frame, aged, palette);
    return effects.length > 0;
  };
  const refresh = (): void => {
    const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    back.width = front.width = Math.round(front.clientWidth * ratio);
    back.height = front.height = Math.round(front.clientHeight * ratio);
    palette = readPalette(front);
    scenery = null;
    if (last) paint(last, performance.now());
  };

  const sizes = new ResizeObserver(refresh);
  sizes.observe(front);
  signal.addEventListener('abort', () => sizes.disconnect());
  watchTheme(refresh, signal);
  return {
    paint,
    notice: ({ events }, since) => {
      if (!still) effects.push(...events.map((event) => ({ ...event, since })));
    },
  };
}
