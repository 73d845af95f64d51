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
} from './argument-checks.ts';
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
export const readFleet = checked(engine.readFleet, (_reader, rules) => checkFleetRules(rules));
/** @deprecated */
export const writeFleet = checked(engine.writeFleet, (_writer, _fleet, rules) => checkFleetRules(rules));
/** @deprecated */
export function writeReplay(writer: engine.LinkWriter, replay: engine.Replay): void {
  checkFleetRules(replay?.rules);
  engine.writeReplay(writer, replay, engine.RULES_V1);
}
/** @deprecated */
export function readReplay(reader: engine.LinkReader): engine.Replay | null {
  return engine.readReplay(reader, engine.RULES_V1);
}

// Renamed values. Editors would leave the tag out of the tooltip of an `export { a as b }`.

/** @deprecated Renamed to `saltFleet`. */
export const sealFleet = engine.saltFleet;
/** @deprecated */ export const readRules = engine.readRulesV1;
/** @deprecated */ export const writeRules = engine.writeRulesV1;

// The other values, which work as they do inside the game.
export {
  /** @deprecated Use the keys of `PRESETS`. */
  PRESET_NAMES,
  /** @deprecated The seats are 0 and 1. */
  SEATS,
  /** @deprecated Use `ownersEvent`, or `answerShot` for each square. */
  answerVolley,
  /** @deprecated Use `ownersEvent`, which makes the commit. */
  commitmentOf,
  /** @deprecated Read `memory.fleets.length`. */
  gamesRemembered,
  /** @deprecated Use `fleetFault`. */
  isStraight,
  /** @deprecated Use `gradeShots`. */
  judgeSquare,
  /** @deprecated Use `gradeShots`. */
  judgeVolley,
  /** @deprecated Use `parseSquare`. */
  parseSquares,
  /** @deprecated Use `fleetFault`. */
  partialFleetFault,
  /** @deprecated Count `game.charts[seat].sunk`. */
  shipsAfloat,
  /** @deprecated Read `game.due`. */
  shooterOf,
  /** @deprecated Filter `game.shots` by seat. */
  shotsBy,
  /** @deprecated Use `apply`, which refuses with the same codes. */
  squareRefusal,
  /** @deprecated */ GRADES,
  /** @deprecated */ MAX_TYPED_LENGTH,
  /** @deprecated */ SALT_DIGITS,
  /** @deprecated */ TURN_RULES,
  /** @deprecated */ accept,
  /** @deprecated */ averageOf,
  /** @deprecated */ bySeat,
  /** @deprecated */ chartOfEntries,
  /** @deprecated */ clashBetween,
  /** @deprecated */ columnOf,
  /** @deprecated */ costliestShots,
  /** @deprecated */ draftFault,
  /** @deprecated */ draftOf,
  /** @deprecated */ emptyDraft,
  /** @deprecated */ endsOf,
  /** @deprecated */ eventSchema,
  /** @deprecated */ firedSquares,
  /** @deprecated */ fitsAmong,
  /** @deprecated */ fleetRulesSchema,
  /** @deprecated */ fleetSchema,
  /** @deprecated */ fleetSquares,
  /** @deprecated */ formatColumn,
  /** @deprecated */ gapBetween,
  /** @deprecated */ isOnBoard,
  /** @deprecated */ isUpright,
  /** @deprecated */ knownBaseline,
  /** @deprecated */ latestVolley,
  /** @deprecated */ lengthsLeft,
  /** @deprecated */ listOf,
  /** @deprecated */ logSchema,
  /** @deprecated */ longestFirst,
  /** @deprecated */ memorySchema,
  /** @deprecated */ moveDraftShip,
  /** @deprecated */ newWorksheet,
  /** @deprecated */ normalise,
  /** @deprecated */ parseColumn,
  /** @deprecated */ parseCommand,
  /** @deprecated */ parseLengths,
  /** @deprecated */ parseRow,
  /** @deprecated */ parseTableCommand,
  /** @deprecated */ pick,
  /** @deprecated */ placedShips,
  /** @deprecated */ presetOf,
  /** @deprecated */ rateHiding,
  /** @deprecated */ refined,
  /** @deprecated */ refuse,
  /** @deprecated */ rowOf,
  /** @deprecated */ rulesSchema,
  /** @deprecated */ sameFleetRules,
  /** @deprecated */ sameShip,
  /** @deprecated */ seatSchema,
  /** @deprecated */ secretSchema,
  /** @deprecated */ shipSchema,
  /** @deprecated */ shuffled,
  /** @deprecated */ soloRules,
  /** @deprecated */ squareSchema,
  /** @deprecated */ stepFrom,
  /** @deprecated */ struckCount,
  /** @deprecated */ trialCount,
  /** @deprecated */ turnedShip,
  /** @deprecated */ wholeNumber,
  /** @deprecated */ withSeat,
  /** @deprecated */ withoutLastEntry,
  /** @deprecated */ wreckMargins,
  /** @deprecated */ MAX_LINK_LENGTH,
  /** @deprecated */ readName,
  /** @deprecated */ writeName,
} from './internal.ts';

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
