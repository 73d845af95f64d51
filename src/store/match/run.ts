import { bySeat, hideFleet, NO_MEMORY, otherSeat, saltFleet } from '../../engine/internal.ts';
import type { Game, Memory, Seat, Secret, Square } from '../../engine/internal.ts';
import { abilitiesOf, awaitedHuman, needsCurtain } from '../../match/abilities.ts';
import { runMatch, type Player } from '../../match/loop.ts';
import type { Match } from '../../match/match.ts';
import { computerGunner, Inbox, localPlayer } from '../../match/players.ts';
import { memoryOf } from '../saved/memories.ts';
import { platform } from '../platform.ts';
import { useSettings } from '../saved/settings.ts';

const PAUSE_MS = { slow: 1100, normal: 550, fast: 200, instant: 0 };

/** However fast the game is set, a shooter gets this long to see the result before the curtain. */
const BEFORE_CURTAIN_MS = 1100;

/** What a run needs from the store that owns the match. */
export interface RunHost {
  readonly match: Match;
  readonly remote: Player | null;
  readonly secretOf: (seat: Seat) => Secret | null;
  readonly keepSecret: (seat: Seat, secret: Secret) => void;
  readonly viewer: () => Seat | null;
  readonly handOver: () => void;
  readonly isPaused: () => boolean;
  readonly record: (game: Game) => void;
  readonly stall: () => void;
}

/** One run of the loop. Undo, resigning, restarting and leaving all end it and start another. */
export class Run {
  readonly shots = new Inbox<readonly Square[]>();
  readonly fleets = new Inbox<Secret>();
  /** Lets a paused match take one more turn. */
  readonly steps = new Inbox<void>();
  readonly #controller = new AbortController();
  readonly #host: RunHost;

  constructor(game: Game, host: RunHost) {
    this.#host = host;
    const { signal } = this.#controller;
    const players = bySeat((seat) => this.#player(seat));
    runMatch(game, { players, record: host.record, pace: (next) => this.#pace(next) }, signal).catch(() => {
      if (!signal.aborted) host.stall();
    });
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(): void {
    this.#controller.abort();
  }

  #player(seat: Seat): Player {
    const host = this.#host;
    const { seats, rules } = host.match;
    const [participant, opponent] = [seats[seat], seats[otherSeat(seat)]];
    if (participant.kind === 'remote')
      return host.remote ?? (() => Promise.reject(new Error('No connection')));

    const secretOf = async (signal: AbortSignal): Promise<Secret> => {
      const { random } = platform();
      const secret =
        host.secretOf(seat) ??
        (participant.kind === 'computer'
          ? saltFleet(hideFleet(participant.level, rules, random), random)
          : await this.fleets.take(signal));
      signal.throwIfAborted();
      host.keepSecret(seat, secret);
      return secret;
    };
    if (participant.kind !== 'computer')
      return localPlayer(secretOf, (_game, _count, signal) => this.shots.take(signal));
    const memory = (): Memory =>
      participant.level === 'admiral' && opponent.kind === 'human' ? memoryOf(opponent.name) : NO_MEMORY;
    return localPlayer(
      secretOf,
      computerGunner(platform().opponent, participant.level, participant.seed, memory),
    );
  }

  async #pace(game: Game): Promise<void> {
    const host = this.#host;
    const { signal } = this.#controller;
    const { match } = host;
    const pause = PAUSE_MS[useSettings.getState().speed];
    if (game.due?.type === 'fire' && match.seats[game.due.seat].kind === 'computer') {
      if (!host.isPaused()) await platform().wait(pause, signal);
      if (host.isPaused()) await this.steps.take(signal);
      return;
    }
    const [next, viewer] = [awaitedHuman(match, game), host.viewer()];
    if (!abilitiesOf(match).shared || next === null || next === viewer) return;
    if (viewer !== null && game.log.at(-1)?.type === 'report') {
      await platform().wait(needsCurtain(match, game) ? BEFORE_CURTAIN_MS : pause, signal);
    }
    if (!signal.aborted) host.handOver();
  }
}
