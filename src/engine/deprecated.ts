// Every name that version 1.0 exported and index.ts does not list. Programs rely on them, so each keeps its
// signature, and has a tag of its own so that editors strike it through.
import {
  checkAdmiralRules,
  checkChartToAimAt,
  checkFleetRules,
  checkRandom,
  checkShips,
  checkSize,
  checkSquares,
  checkType,
  checkWhole,
  MAX_SIZE,
} from './api/checks.ts';
import * as tuning from './deprecated-tuning.ts';
import * as engine from './internal.ts';

// Editors ignore the tag on `export * as`, and a constant would lose the namespace's types.
export {
  /** @deprecated The Admiral's inner parts, which are not meant for other programs. */
  tuning,
};

// Functions that a wrong argument could keep busy for ever.

function checked<Arguments extends unknown[], Value>(
  work: (...values: Arguments) => Value,
  check: NoInfer<(...values: Arguments) => void>,
): (...values: Arguments) => Value {
  return (...values) => {
    check(...values);
    return work(...values);
  };
}

function checkSearch(rules: engine.FleetRules, _chart: engine.Chart, effort: number = 0): void {
  checkFleetRules(rules);
  checkType(!Number.isNaN(Number(effort)), 'effort', 'a number', effort);
}

function checkWorksheet(sheet: engine.Worksheet): void {
  checkFleetRules(sheet?.rules);
}

/** @deprecated Use `appraise`, whose `merits` are made from these. */
export const admiralScores = checked(engine.admiralScores, (rules, chart) => {
  checkFleetRules(rules);
  checkAdmiralRules(rules);
  checkChartToAimAt(chart, rules);
});
/** @deprecated */
export const allSquares = checked(engine.allSquares, (size) => checkWhole(size, 'size', 0, MAX_SIZE));
/** @deprecated */
export const berthsOf = checked(engine.berthsOf, (length, size) => {
  checkWhole(length, 'length', 1, MAX_SIZE);
  checkSize(size);
});
/** @deprecated Use `odds`, which refuses with the same codes. */
export const chartFault = checked(engine.chartFault, checkSearch);
/** @deprecated */
export const completeFleet = checked(engine.completeFleet, (rules, fixed, random) => {
  checkFleetRules(rules);
  checkShips(fixed, 'fixed', rules.size);
  checkRandom(random);
});
/** @deprecated */
export const entryRefusal = checked(engine.entryRefusal, checkFleetRules);
/** @deprecated */
export const findFleet = checked(engine.findFleet, checkSearch);
/** @deprecated */
export const finishedHunt = checked(engine.finishedHunt, checkFleetRules);
/** @deprecated */
export const isSoundWorksheet = checked(engine.isSoundWorksheet, checkWorksheet);
/** @deprecated */
export const marginOf = checked(engine.marginOf, (ship, size) => {
  checkSize(size);
  checkSquares(ship, 'ship', size);
});
/** @deprecated */
export const possibleWrecks = checked(engine.possibleWrecks, checkFleetRules);
/** @deprecated */
export const shipFrom = checked(engine.shipFrom, (_bow, length) => checkWhole(length, 'length', 0, MAX_SIZE));
/** @deprecated */
export const shipUnder = checked(engine.shipUnder, (hold) =>
  checkWhole(hold?.length, 'hold.length', 0, MAX_SIZE),
);
/** @deprecated */
export const volleyInHand = checked(engine.volleyInHand, checkWorksheet);
/** @deprecated */
export const withEntry = checked(engine.withEntry, checkWorksheet);
/** @deprecated */
export const withVolleySize = checked(engine.withVolleySize, checkWorksheet);

// The parts of links, which know version 1 only.

/** @deprecated Use `formatChallenge` or `formatScore`. */
export function sealLink(
  kind: engine.LinkKind,
  write: (writer: engine.LinkWriter) => void,
  version: number = 1,
): string {
  return engine.formatEnvelope({ kind, version, digits: engine.packDigits(write) });
}

/** @deprecated Use `parseChallenge` or `parseScore`. */
export function openLink<Value>(
  kind: engine.LinkKind,
  text: string,
  read: (reader: engine.LinkReader) => Value | null,
): engine.Result<Value, engine.LinkRefusal> {
  const envelope = engine.parseEnvelope(kind, text);
  if (!envelope.ok) return envelope;
  if (envelope.value.version > 1) return engine.refuse('newer');
  const value = engine.unpackDigits(envelope.value.digits, read);
  return value === null ? engine.refuse('altered') : engine.accept(value);
}

/** @deprecated */
export const MAX_LINK_LENGTH = engine.MAX_LINK_LENGTH;
/** @deprecated */
export const readFleet = checked(engine.readFleet, (_reader, rules) => checkFleetRules(rules));
/** @deprecated */
export const readName = engine.readName;
/** @deprecated */
export const readReplay = engine.readReplayV1;
/** @deprecated */
export const readRules = engine.readRulesV1;
/** @deprecated */
export const writeFleet = checked(engine.writeFleet, (_writer, _fleet, rules) => checkFleetRules(rules));
/** @deprecated */
export const writeName = engine.writeName;
/** @deprecated */
export const writeReplay = checked(engine.writeReplayV1, (_writer, replay) => checkFleetRules(replay?.rules));
/** @deprecated */
export const writeRules = engine.writeRulesV1;

// The other values, which work as they do inside the game.

/** @deprecated Use the keys of `PRESETS`. */
export const PRESET_NAMES = engine.PRESET_NAMES;
/** @deprecated The seats are 0 and 1. */
export const SEATS = engine.SEATS;
/** @deprecated Use `ownersEvent`, or `answerShot` for each square. */
export const answerVolley = engine.answerVolley;
/** @deprecated Use `ownersEvent`, which makes the commit. */
export const commitmentOf = engine.commitmentOf;
/** @deprecated Read `memory.fleets.length`. */
export const gamesRemembered = engine.gamesRemembered;
/** @deprecated Use `fleetFault`. */
export const isStraight = engine.isStraight;
/** @deprecated Use `gradeShots`. */
export const judgeSquare = engine.judgeSquare;
/** @deprecated Use `gradeShots`. */
export const judgeVolley = engine.judgeVolley;
/** @deprecated Use `parseSquare`. */
export const parseSquares = engine.parseSquares;
/** @deprecated Use `fleetFault`. */
export const partialFleetFault = engine.partialFleetFault;
/** @deprecated Renamed to `saltFleet`. */
export const sealFleet = engine.saltFleet;
/** @deprecated Count `game.charts[seat].sunk`. */
export const shipsAfloat = engine.shipsAfloat;
/** @deprecated Read `game.due`. */
export const shooterOf = engine.shooterOf;
/** @deprecated Filter `game.shots` by seat. */
export const shotsBy = engine.shotsBy;
/** @deprecated Use `apply`, which refuses with the same codes. */
export const squareRefusal = engine.squareRefusal;

/** @deprecated */ export const GRADES = engine.GRADES;
/** @deprecated */ export const MAX_TYPED_LENGTH = engine.MAX_TYPED_LENGTH;
/** @deprecated */ export const SALT_DIGITS = engine.SALT_DIGITS;
/** @deprecated */ export const TURN_RULES = engine.TURN_RULES;
/** @deprecated */ export const accept = engine.accept;
/** @deprecated */ export const averageOf = engine.averageOf;
/** @deprecated */ export const bySeat = engine.bySeat;
/** @deprecated */ export const chartOfEntries = engine.chartOfEntries;
/** @deprecated */ export const clashBetween = engine.clashBetween;
/** @deprecated */ export const columnOf = engine.columnOf;
/** @deprecated */ export const costliestShots = engine.costliestShots;
/** @deprecated */ export const draftFault = engine.draftFault;
/** @deprecated */ export const draftOf = engine.draftOf;
/** @deprecated */ export const emptyDraft = engine.emptyDraft;
/** @deprecated */ export const endsOf = engine.endsOf;
/** @deprecated */ export const eventSchema = engine.eventSchema;
/** @deprecated */ export const firedSquares = engine.firedSquares;
/** @deprecated */ export const fitsAmong = engine.fitsAmong;
/** @deprecated */ export const fleetRulesSchema = engine.fleetRulesSchema;
/** @deprecated */ export const fleetSchema = engine.fleetSchema;
/** @deprecated */ export const fleetSquares = engine.fleetSquares;
/** @deprecated */ export const formatColumn = engine.formatColumn;
/** @deprecated */ export const gapBetween = engine.gapBetween;
/** @deprecated */ export const isOnBoard = engine.isOnBoard;
/** @deprecated */ export const isUpright = engine.isUpright;
/** @deprecated */ export const knownBaseline = engine.knownBaseline;
/** @deprecated */ export const latestVolley = engine.latestVolley;
/** @deprecated */ export const lengthsLeft = engine.lengthsLeft;
/** @deprecated */ export const listOf = engine.listOf;
/** @deprecated */ export const logSchema = engine.logSchema;
/** @deprecated */ export const longestFirst = engine.longestFirst;
/** @deprecated */ export const memorySchema = engine.memorySchema;
/** @deprecated */ export const moveDraftShip = engine.moveDraftShip;
/** @deprecated */ export const newWorksheet = engine.newWorksheet;
/** @deprecated */ export const normalise = engine.normalise;
/** @deprecated */ export const parseColumn = engine.parseColumn;
/** @deprecated */ export const parseCommand = engine.parseCommand;
/** @deprecated */ export const parseLengths = engine.parseLengths;
/** @deprecated */ export const parseRow = engine.parseRow;
/** @deprecated */ export const parseTableCommand = engine.parseTableCommand;
/** @deprecated */ export const pick = engine.pick;
/** @deprecated */ export const placedShips = engine.placedShips;
/** @deprecated */ export const presetOf = engine.presetOf;
/** @deprecated */ export const rateHiding = engine.rateHiding;
/** @deprecated */ export const refined = engine.refined;
/** @deprecated */ export const refuse = engine.refuse;
/** @deprecated */ export const rowOf = engine.rowOf;
/** @deprecated */ export const rulesSchema = engine.rulesSchema;
/** @deprecated */ export const sameFleetRules = engine.sameFleetRules;
/** @deprecated */ export const sameShip = engine.sameShip;
/** @deprecated */ export const seatSchema = engine.seatSchema;
/** @deprecated */ export const secretSchema = engine.secretSchema;
/** @deprecated */ export const shipSchema = engine.shipSchema;
/** @deprecated */ export const shuffled = engine.shuffled;
/** @deprecated */ export const soloRules = engine.soloRules;
/** @deprecated */ export const squareSchema = engine.squareSchema;
/** @deprecated */ export const stepFrom = engine.stepFrom;
/** @deprecated */ export const struckCount = engine.struckCount;
/** @deprecated */ export const trialCount = engine.trialCount;
/** @deprecated */ export const turnedShip = engine.turnedShip;
/** @deprecated */ export const wholeNumber = engine.wholeNumber;
/** @deprecated */ export const withSeat = engine.withSeat;
/** @deprecated */ export const withoutLastEntry = engine.withoutLastEntry;
/** @deprecated */ export const wreckMargins = engine.wreckMargins;

// Types.

/** @deprecated */ export type Average = engine.Average;
/** @deprecated */ export type Clash = engine.Clash;
/** @deprecated */ export type Command = engine.Command;
/** @deprecated */ export type Draft = engine.Draft;
/** @deprecated */ export type DraftFault = engine.DraftFault;
/** @deprecated */ export type DraftShip = engine.DraftShip;
/** @deprecated */ export type Entry = engine.Entry;
/** @deprecated */ export type EntryRefusal = engine.EntryRefusal;
/** @deprecated */ export type HidingRating = engine.HidingRating;
/** @deprecated */ export type Hold = engine.Hold;
/** @deprecated */ export type Judgement = engine.Judgement;
/** @deprecated */ export type LengthsRefusal = engine.LengthsRefusal;
/** @deprecated */ export type LinkKind = engine.LinkKind;
/** @deprecated */ export type LinkReader = engine.LinkReader;
/** @deprecated */ export type LinkWriter = engine.LinkWriter;
/** @deprecated */ export type Outcome = engine.Outcome;
/** @deprecated */ export type Schema<Value> = engine.Schema<Value>;
/** @deprecated */ export type ShotRefusal = engine.ShotRefusal;
/** @deprecated */ export type TableCommand = engine.TableCommand;
/** @deprecated */ export type TableVocabulary = engine.TableVocabulary;
/** @deprecated */ export type Vocabulary = engine.Vocabulary;
/** @deprecated */ export type VolleyInHand = engine.VolleyInHand;
/** @deprecated */ export type Worksheet = engine.Worksheet;
