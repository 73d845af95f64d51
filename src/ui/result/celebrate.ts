import { create } from 'canvas-confetti';

const SIGNAL_FLAGS = ['#d23c22', '#f0b64e', '#2f6fb0', '#fbf8f0', '#14283c'];

/** Draws on the given canvas and on the main thread: the library's own worker is a blob, which the CSP forbids. */
export function celebrate(canvas: HTMLCanvasElement): () => void {
  const confetti = create(canvas, { resize: true });
  for (const x of [0, 1]) {
    void confetti({
      particleCount: 90,
      angle: x ? 120 : 60,
      spread: 65,
      startVelocity: 60,
      origin: { x, y: 0.8 },
      colors: SIGNAL_FLAGS,
    });
  }
  return () => confetti.reset();
}
