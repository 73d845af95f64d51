import type { Queries } from './storage/database.ts';

/** A longer wait for the next beat means that the server was not serving. */
const LONGEST_BEAT_MS = 3000;
/** After an outage the clock stands for this much longer, while players reconnect. */
const RECONNECT_MS = 5000;

/**
 * The milliseconds for which at least one instance has been serving. Deadlines are set on this clock, so time for
 * which the server was down is charged to nobody, and a wrong date on one machine does no harm.
 */
export class Clock {
  readonly #elapsed: () => number;
  #time = 0;
  /** When, by `#elapsed`, the clock runs on from `#time`. */
  #from = -Infinity;

  constructor(elapsed: () => number = () => performance.now()) {
    this.#elapsed = elapsed;
  }

  now(): number {
    const since = this.#from === -Infinity ? 0 : this.#elapsed() - this.#from;
    return this.#time + Math.round(Math.min(Math.max(since, 0), LONGEST_BEAT_MS));
  }

  /** Stores this instance's time, unless another's is later. Call what it returns once that is committed. */
  async beat(db: Queries): Promise<() => void> {
    const own = this.now();
    const at = this.#elapsed();
    const { time } = await db
      .updateTable('clock')
      .set((row) => ({ time: row.case().when('time', '<', own).then(own).else(row.ref('time')).end() }))
      .returning('time')
      .executeTakeFirstOrThrow();
    return () => {
      const resumes = time > 0 && this.#elapsed() - this.#from > LONGEST_BEAT_MS;
      this.#time = resumes ? Math.max(time, this.now()) : time;
      this.#from = resumes ? this.#elapsed() + RECONNECT_MS : Math.max(at, this.#from);
    };
  }
}
