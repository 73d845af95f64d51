import { computerTarget } from './computer.ts';
import { BOTTOM, STEPS_PER_SECOND, TOP, type Side } from './field.ts';
import type { Game } from './game.ts';
import { step } from './step.ts';

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** After a longer stall the game slows down, rather than play on unseen. */
const LONGEST_FRAME_MS = 250;

/** The last two steps, and how far the moment to be drawn lies between them. */
export interface Frame {
  readonly before: Game;
  readonly game: Game;
  readonly blend: number;
}

/** Turns frames into fixed steps. An input acts on the step in which it was made, whenever frames fall. */
export class Clock {
  private before: Game;
  private game: Game;
  private readonly againstComputer: boolean;
  private origin: number;
  private steps = 0;
  private readonly targets: [number | null, number | null] = [null, null];
  private readonly inputs: { time: number; side: Side; target: number | null }[] = [];

  /** Times are in milliseconds. */
  constructor(game: Game, againstComputer: boolean, start: number) {
    this.before = this.game = game;
    this.againstComputer = againstComputer;
    this.origin = start;
  }

  steer(time: number, side: Side, target: number | null): void {
    this.inputs.push({ time, side, target });
  }

  advance(now: number, onStep: (game: Game) => void): Frame {
    this.origin += Math.max(0, now - this.timeOf(this.steps) - LONGEST_FRAME_MS);
    while (this.timeOf(this.steps + 1) <= now && this.game.winner === null) {
      const time = this.timeOf(++this.steps);
      for (let input; (input = this.inputs[0]) && input.time <= time; this.inputs.shift())
        this.targets[input.side] = input.target;
      const top = this.againstComputer ? computerTarget(this.game) : this.targets[TOP];
      this.before = this.game;
      this.game = step(this.game, [this.targets[BOTTOM], top]);
      onStep(this.game);
    }
    const blend = Math.min(1, Math.max(0, (now - this.timeOf(this.steps)) / STEP_MS));
    return { before: this.before, game: this.game, blend };
  }

  private timeOf(steps: number): number {
    return this.origin + steps * STEP_MS;
  }
}
