const BAR_WIDTH = 24;
const REDRAW_MS = 100;
/** Where the output is a file or a pipe, a plain line is written this often instead. */
const LOG_MS = 15_000;

export interface Progress {
  /** Counts some steps as done. `note` says what is going on. */
  advance(steps?: number, note?: string): void;
  /** Takes the display off the screen, so that results can be printed. The next step brings it back. */
  clear(): void;
}

/** A progress bar on standard error, which leaves standard output to the results. */
export function startProgress(label: string, total: number): Progress {
  const { stderr } = process;
  const began = performance.now();
  let [done, drawn] = [0, began];
  return {
    advance(steps = 1, note = '') {
      done += steps;
      const now = performance.now();
      if (now - drawn < (stderr.isTTY ? REDRAW_MS : LOG_MS)) return;
      drawn = now;
      const share = Math.min(1, done / total);
      const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
      const line = `${label} [${bar}] ${Math.floor(share * 100)}% ${Math.round((now - began) / 1000)} s ${note}`;
      stderr.write(stderr.isTTY ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    },
    clear() {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
