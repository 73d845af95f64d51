/** How long the friend must be missing before the win may be claimed. */
const CLAIM_AFTER_MS = 120_000;

/** Less than any real absence of two minutes leaves, after the time that it takes to notice one. */
const CONCEDE_AFTER_MS = 30_000;

/** Long enough to pass over a reload, and long before a claim, so that the relay hears of it first. */
const WAITED_AFTER_MS = 10_000;

/** A background tab ticks once a minute. A longer gap means that the device slept. */
const LONGEST_TICK_MS = 65_000;

/** Shares out the time for which the two are apart: it counts against whoever was off the network. */
export class AbsenceTimer {
  /** For how long this side has been connected while the friend was missing. */
  missingMs = 0;
  awayMs: number;
  at: number;

  constructor(awayMs: number, at: number) {
    this.awayMs = awayMs;
    this.at = at;
  }

  get mayClaim(): boolean {
    return this.missingMs >= CLAIM_AFTER_MS;
  }

  get hasWaited(): boolean {
    return this.missingMs >= WAITED_AFTER_MS;
  }

  get wasAway(): boolean {
    return this.awayMs >= CONCEDE_AFTER_MS;
  }

  /** Accounts for the time since the last call. Leaving after a win is not held against anyone. */
  pass(now: number, state: { connected: boolean; inTouch: boolean; won: boolean }): void {
    const gap = Math.max(0, now - this.at);
    this.at = now;
    if (state.inTouch) this.missingMs = 0;
    else if (state.connected && gap <= LONGEST_TICK_MS) this.missingMs += gap;
    else if (!state.won) this.awayMs += gap;
  }
}
