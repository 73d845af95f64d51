import { seededRandom, type Random } from '../../src/engine/internal.ts';
import { speedOf } from '../../src/side-games/pongball/ball.ts';
import { computerTarget, firstThreat } from '../../src/side-games/pongball/computer.ts';
import { BOTTOM, STEPS_PER_SECOND, WIDTH } from '../../src/side-games/pongball/field.ts';
import { newGame, type Game } from '../../src/side-games/pongball/game.ts';
import type { Level } from '../../src/side-games/pongball/level.ts';
import { step } from '../../src/side-games/pongball/step.ts';
import { mean, times } from './statistics.ts';

/** A model of a person at the bottom paddle. Its numbers are assumed, not measured on people. */
export interface Person {
  /** Seconds between seeing and acting. */
  readonly reaction: number;
  /** The standard deviation of the aim, in squares, at a ball that is about to arrive. */
  readonly wobble: number;
  /** What each square that the ball has yet to travel adds to it. */
  readonly misjudgement: number;
}

export const PEOPLE = {
  beginner: { reaction: 0.35, wobble: 0.8, misjudgement: 0.14 },
  regular: { reaction: 0.25, wobble: 0.55, misjudgement: 0.11 },
  expert: { reaction: 0.18, wobble: 0.35, misjudgement: 0.07 },
} as const satisfies Record<string, Person>;

/** A person corrects their aim some six times a second. */
const GLANCE_STEPS = 20;

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function playOut(level: Level, person: Person, seed: number): Game {
  const random = seededRandom(seed, -1);
  const delay = Math.round(person.reaction * STEPS_PER_SECOND);
  const plans = new Map<number, number>();
  // One error a ball and a return: a person who misreads a ball goes on misreading it, by less as it nears.
  const errors = new Map<string, number>();
  const aim = (game: Game): number => {
    const threat = firstThreat(game, BOTTOM);
    if (!threat) return WIDTH / 2;
    const key = `${threat.ball.id} ${threat.ball.rally}`;
    const error = errors.get(key) ?? normal(random);
    errors.set(key, error);
    const distance = threat.seconds * speedOf(threat.ball, level);
    return threat.x + error * (person.wobble + person.misjudgement * distance);
  };
  let game = newGame(level, seed);
  let target: number | null = null;
  while (game.winner === null) {
    if (game.tick % GLANCE_STEPS === 0) plans.set(game.tick + delay, aim(game));
    target = plans.get(game.tick) ?? target;
    game = step(game, [target, computerTarget(game)]);
  }
  return game;
}

export interface Trial {
  /** The share of games that the person won. */
  readonly won: number;
  /** The person's blocks less the computer's at the end, on average. */
  readonly margin: number;
  readonly seconds: number;
}

export function trial(level: Level, person: Person, games: number): Trial {
  const ends = times(games, (seed) => playOut(level, person, seed));
  return {
    won: mean(ends.map(({ winner }) => Number(winner === BOTTOM))),
    margin: mean(ends.map(({ blocks: [own, other] }) => own - other)),
    seconds: mean(ends.map(({ tick }) => tick / STEPS_PER_SECOND)),
  };
}
