// The package's entry, which docs/api.md describes. Each function checks its arguments and calls the engine's
// function of the same name. They are plain declarations, so that a bundler can drop those that go unused.
import {
  checkAdmiralRules,
  checkAnswer,
  checkArmament,
  checkChart,
  checkChartToAimAt,
  checkEvent,
  checkFleetRules,
  checkGame,
  checkLegalFleet,
  checkList,
  checkMemory,
  checkMove,
  checkObject,
  checkOddsArguments,
  checkOneOf,
  checkPlayable,
  checkRandom,
  checkRange,
  checkRules,
  checkSeat,
  checkSecret,
  checkSeed,
  checkShips,
  checkSize,
  checkSquare,
  checkSquares,
  checkText,
  checkType,
  checkWhole,
} from './argument-checks.ts';
import * as engine from './internal.ts';
import type { Chart, Fleet, FleetRules, Game, GameEvent, Random, Result, Seat, Square } from './internal.ts';

export * from './deprecated.ts';
export { DAILY_RULES, EMPTY_CHART, LEVELS, LIMITS, NO_MEMORY, PRESETS } from './internal.ts';
export type {
  AimRequest,
  Answer,
  Appraisal,
  Armament,
  Audit,
  BySeat,
  Challenge,
  Chart,
  ChartFault,
  Day,
  Due,
  Ending,
  Fleet,
  FleetFault,
  FleetRules,
  Game,
  GameEvent,
  Grade,
  GradedShot,
  Level,
  LinkRefusal,
  Memory,
  Move,
  MoveRequest,
  NotationRefusal,
  Odds,
  OpenedScore,
  PackingRefusal,
  Ping,
  PlayedMove,
  Preset,
  Random,
  Refusal,
  Replay,
  Result,
  Rules,
  Score,
  Seat,
  Secret,
  Ship,
  Shot,
  Square,
  TurnRule,
  Volley,
} from './internal.ts';

/** As far from 1970 as a `Date` reaches. A time in milliseconds is far beyond it. */
const MAX_DAY = 100_000_000;
const LAST_COLUMN = 25;

/** Draws numbers in [0, 1), the same ones for the same seeds. Only a seed's whole part counts, modulo 2³². */
export function seededRandom(...seeds: readonly number[]): Random {
  for (const seed of seeds) checkSeed(seed);
  return engine.seededRandom(...seeds);
}

/** One legal layout of the fleet, or why there is none. */
export function packFleet(rules: FleetRules): Result<Fleet, engine.PackingRefusal> {
  checkFleetRules(rules);
  return engine.packFleet(rules);
}

/** A random legal fleet. Every layout is equally likely, unless the board is very crowded. */
export function shuffleFleet(rules: FleetRules, random: Random): Fleet {
  checkPlayable(rules);
  checkRandom(random);
  return engine.shuffleFleet(rules, random);
}

/** Why this is not a legal fleet, or null if it is. */
export function fleetFault(fleet: Fleet, rules: FleetRules): engine.FleetFault | null {
  checkList(fleet, 'fleet');
  checkFleetRules(rules);
  return engine.fleetFault(fleet, rules);
}

/** A game before its first event. `opener` fires first. */
export function newGame(rules: engine.Rules, opener: Seat = 0): Game {
  checkRules(rules);
  checkSeat(opener, 'opener');
  return engine.newGame(rules, opener);
}

/** Events may come from an opponent, so one that the rules refuse gets its code even if it is malformed too. */
function checkUnlessRefused<Played extends { ok: boolean }>(play: () => Played, check: () => void): Played {
  let result: Played;
  try {
    result = play();
  } catch (error) {
    // A malformed event is the likely reason, and the check says which part of it is wrong.
    check();
    throw error;
  }
  if (result.ok) check();
  return result;
}

/** The game after an event, or why the event cannot happen. `game.due` says which event is owed. */
export function apply(game: Game, event: GameEvent): Result<Game, engine.Refusal> {
  checkGame(game);
  return checkUnlessRefused(
    () => engine.apply(game, event),
    () => checkEvent(event, 'event'),
  );
}

/** The game that a log leads to, or the first refusal and the index of its event. */
export function replay(
  rules: engine.Rules,
  opener: Seat,
  log: readonly GameEvent[],
): Result<Game, { readonly code: engine.Refusal; readonly index: number }> {
  checkRules(rules);
  checkSeat(opener ?? 0, 'opener');
  checkList(log, 'log');
  return checkUnlessRefused(
    () => engine.replay(rules, opener, log),
    () => checkList(log, 'log', checkEvent),
  );
}

export function otherSeat(seat: Seat): Seat {
  checkSeat(seat);
  return engine.otherSeat(seat);
}

/** The event with which a seat fires a shell or uses a weapon. */
export function fireEvent(seat: Seat, move: engine.Move): GameEvent {
  checkSeat(seat);
  checkMove(move, 'move');
  return engine.fireEvent(seat, move);
}

/** A seat's charge, and whether its last move was sonar. */
export function armamentOf(game: Game, seat: Seat): engine.Armament {
  checkGame(game);
  checkSeat(seat);
  return engine.armamentOf(game, seat);
}

/** The same rules, with other islands where they have `randomIslands`. */
export function withNewIslands(rules: engine.Rules, random: Random): engine.Rules {
  checkRules(rules);
  checkRandom(random);
  return engine.withNewIslands(rules, random);
}

/** Pairs a fleet with a fresh salt. Against a real opponent, `random` must be unpredictable. */
export function saltFleet(fleet: Fleet, random: Random): engine.Secret {
  checkList(fleet, 'fleet', checkList);
  checkRandom(random);
  return engine.saltFleet(fleet, random);
}

/** The commit, report or reveal that is due, as an honest owner makes it. Null where none is due. */
export function ownersEvent(game: Game, secret: engine.Secret): GameEvent | null {
  checkGame(game);
  if (game.due && game.due.type !== 'fire') checkSecret(secret, 'secret');
  return engine.ownersEvent(game, secret);
}

/** Checks a seat's revealed fleet against its commitment, the rules and every report that it made. */
export function audit(game: Game, seat: Seat): engine.Audit {
  checkGame(game);
  checkSeat(seat);
  return engine.audit(game, seat);
}

/** The true answer to a shot at this fleet, given the shots that the chart already holds. */
export function answerShot(fleet: Fleet, chart: Chart, square: Square): engine.Answer {
  checkShips(fleet, 'fleet');
  checkChart(chart);
  checkSquare(square, 'square');
  return engine.answerShot(fleet, chart, square);
}

/** The chart with one more answered shot. */
export function markChart(chart: Chart, square: Square, answer: engine.Answer): Chart {
  checkChart(chart);
  checkSquare(square, 'square');
  checkAnswer(answer, 'answer');
  return engine.markChart(chart, square, answer);
}

/** The squares that may still be fired at. */
export function openSquares(rules: FleetRules, chart: Chart): Square[] {
  checkFleetRules(rules);
  checkChart(chart, rules.size);
  return engine.openSquares(rules, chart);
}

/** The `count` squares that a level fires at next, or all that are open if there are fewer. */
export function aim(request: engine.AimRequest): Square[] {
  checkObject(request, 'request');
  const { level, rules, chart, count, seed, memory = engine.NO_MEMORY } = request;
  checkOneOf(level, 'level', engine.LEVELS);
  checkPlayable(rules);
  if (level === 'admiral') {
    checkAdmiralRules(rules);
    checkMemory(memory);
  }
  checkChartToAimAt(chart, rules);
  // Hard spaces its search by the shortest ship afloat. The other levels can fire on without one.
  if (level === 'hard' && count > 0)
    checkWhole(chart.sunk.length, 'chart.sunk.length', 0, rules.lengths.length - 1);
  checkWhole(count, 'count', 0);
  // A caller without types may leave the seed out, and gets the draws of seed 0.
  checkSeed(seed ?? 0);
  return engine.aim({ level, rules, chart, count, seed, memory });
}

/** A level's next move, which under rules with weapons may be any that the armament allows. */
export function chooseMove(request: engine.MoveRequest): engine.Move {
  checkObject(request, 'request');
  const { level, rules, chart, armament, seed, memory = engine.NO_MEMORY } = request;
  checkOneOf(level, 'level', engine.LEVELS);
  checkRules(rules);
  if (level === 'admiral') {
    checkAdmiralRules(rules);
    checkMemory(memory);
  }
  checkChartToAimAt(chart, rules);
  checkWhole(chart.sunk.length, 'chart.sunk.length', 0, rules.lengths.length - 1);
  checkRange(engine.openSquares(rules, chart).length > 0, 'chart', 'a chart with an open square', chart);
  checkArmament(armament);
  checkSeed(seed);
  return engine.chooseMove({ level, rules, chart, armament, seed, memory });
}

/** Each square's chance of holding a ship, if all layouts that fit the chart are equally likely. */
export function odds(rules: FleetRules, chart: Chart): Result<engine.Odds, engine.ChartFault> {
  checkOddsArguments(rules, chart);
  return engine.odds(rules, chart);
}

/** A fleet hidden as this level hides it. */
export function hideFleet(level: engine.Level, rules: FleetRules, random: Random): Fleet {
  checkOneOf(level, 'level', engine.LEVELS);
  checkPlayable(rules);
  checkRandom(random);
  return engine.hideFleet(level, rules, random);
}

/** The Admiral's memory of a player, with one more of that player's fleets. Pass it to `aim`. */
export function learn(memory: engine.Memory, rules: FleetRules, fleet: Fleet): engine.Memory {
  checkMemory(memory);
  checkFleetRules(rules);
  checkAdmiralRules(rules);
  checkLegalFleet(fleet, 'fleet', rules);
  return engine.learn(memory, rules, fleet);
}

/** Reads a square such as "E5", in any case and with the number first or last. */
export function parseSquare(text: string, size: number): Result<Square, engine.NotationRefusal> {
  checkText(text, 'text');
  checkSize(size);
  return engine.parseSquare(text, size);
}

/** Writes a square as "E5". */
export function formatSquare(square: Square, size: number): string {
  checkSize(size);
  checkSquare(square, 'square', size);
  checkRange(engine.columnOf(square, size) <= LAST_COLUMN, 'square', 'in a column from A to Z', square);
  return engine.formatSquare(square, size);
}

/** Reads a ship from its two ends, such as "C5 G5", or from its only square. */
export function parseShip(text: string, rules: FleetRules): Result<engine.Ship, engine.NotationRefusal> {
  checkText(text, 'text');
  checkFleetRules(rules);
  return engine.parseShip(text, rules);
}

/** Writes a ship by its ends, as "C5,G5". */
export function formatShip(ship: engine.Ship, size: number): string {
  checkSize(size);
  checkSquares(ship, 'ship', size);
  const isLettered = ship.length > 0 && ship.every((square) => engine.columnOf(square, size) <= LAST_COLUMN);
  checkRange(isLettered, 'ship', 'one or more squares in the columns from A to Z', ship);
  return engine.formatShip(ship, size);
}

/** What a review needs of a game: its shots, its ending, the audits and the verified fleets. */
export function replayOf(game: Game): engine.Replay {
  checkGame(game);
  return engine.replayOf(game);
}

/** Groups a game's shots into volleys, each with the chart that the shooter had beforehand. Weapons need its moves too. */
export function volleysOf(
  shots: readonly engine.Shot[],
  moves?: readonly engine.PlayedMove[],
): engine.Volley[] {
  checkList(shots, 'shots', (shot, name) => {
    checkAnswer(shot, name);
    checkSeat(shot.seat, `${name}.seat`);
    checkSquare(shot.square, `${name}.square`);
    checkWhole(shot.volley, `${name}.volley`, 0);
  });
  // As in `lists.map(volleysOf)`, a caller may pass more than it means to.
  if (!Array.isArray(moves)) return engine.volleysOf(shots);
  checkList(moves, 'moves', checkMove);
  return engine.volleysOf(shots, moves);
}

/** What a position offered a volley of `count` shots. Null where no fleet fits the chart. */
export function appraise(rules: FleetRules, chart: Chart, count: number): engine.Appraisal | null {
  checkOddsArguments(rules, chart);
  checkWhole(count, 'count', 0);
  return engine.appraise(rules, chart, count);
}

/** Grades one side's volleys, with its running skill and luck. A volley that has no appraisal is left out. */
export function gradeShots(
  volleys: readonly engine.Volley[],
  appraisalOf: (volley: engine.Volley) => engine.Appraisal | null | undefined,
): engine.GradedShot[] {
  checkList(volleys, 'volleys', (volley, name) =>
    checkType(Array.isArray(volley?.shots), name, 'a volley from volleysOf', volley),
  );
  checkType(typeof appraisalOf === 'function', 'appraisalOf', 'a function', appraisalOf);
  return engine.gradeShots(volleys, appraisalOf);
}

/** How many shots the Admiral, with no memory, takes to sink a fleet. Null stands for a random fleet. */
export function trialHunt(rules: FleetRules, fleet: Fleet | null, seed: number): number {
  checkPlayable(rules);
  checkAdmiralRules(rules);
  if (fleet !== null && fleet !== undefined) checkLegalFleet(fleet, 'fleet', rules);
  checkSeed(seed ?? 0);
  return engine.trialHunt(rules, fleet, seed);
}

/** The fleet of a date under `DAILY_RULES`, the same in every release. */
export function dailyFleet(day: engine.Day): Fleet {
  const wanted = 'a number of days since 1 January 1970';
  checkType(typeof day === 'number', 'day', wanted, day);
  checkRange(Math.abs(day) <= MAX_DAY, 'day', wanted, day);
  return engine.dailyFleet(day);
}

/** A link is opened by the game, so its rules must be within the game's limits. */
function checkChallenge(challenge: engine.Challenge, name: string): void {
  checkObject(challenge, name);
  const { rules, fleet, hider } = challenge;
  const { minSize, maxSize, maxShips } = engine.LIMITS;
  checkFleetRules(rules);
  checkWhole(rules.size, 'rules.size', minSize, maxSize);
  checkWhole(rules.lengths.length, 'rules.lengths.length', 1, maxShips);
  checkAdmiralRules(rules);
  checkLegalFleet(fleet, 'fleet', rules);
  if (rules.islands) checkPlayable(rules);
  checkText(hider, 'hider');
}

/** The text that follows `#/challenge/` in a link to a fleet that a friend is to sink. */
export function formatChallenge(challenge: engine.Challenge): string {
  checkChallenge(challenge, 'challenge');
  return engine.formatChallenge(challenge);
}

/** Reads the text that `formatChallenge` writes. */
export function parseChallenge(text: string): Result<engine.Challenge, engine.LinkRefusal> {
  checkText(text, 'text');
  return engine.parseChallenge(text);
}

/** The text of a link to a friend's whole hunt for a challenge's fleet. */
export function formatScore(score: engine.Score): string {
  checkChallenge(score, 'score');
  const { rules, fleet, hunter, shots, moves } = score;
  checkText(hunter, 'hunter');
  checkSquares(shots, 'shots', rules.size);
  checkList(moves ?? [], 'moves', checkMove);
  const [name, fired] = rules.weapons && moves ? ['moves', moves] : ['shots', shots];
  const isHunt = engine.finishedHunt(rules, { fleet, salt: '' }, fired) !== null;
  checkRange(isHunt, name, 'open squares, with none after the last ship sinks', fired);
  return engine.formatScore(score);
}

/** Reads the text that `formatScore` writes, and plays its shots again. */
export function parseScore(text: string): Result<engine.OpenedScore, engine.LinkRefusal> {
  checkText(text, 'text');
  return engine.parseScore(text);
}
