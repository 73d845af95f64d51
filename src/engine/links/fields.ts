import * as v from 'valibot';
import { longestFirst, type FleetRules, type Rules, type TurnRule } from '../rules.ts';
import { rulesSchema } from '../schemas.ts';
import { berthsOf, fleetFault, sameShip, type Fleet, type Ship } from '../ships.ts';
import { aimsOf, sameMove, type Move, type Weapon } from '../weapons.ts';
import { readMember, UnwritableError, writeMember } from './digits.ts';
import type { Alphabet, LinkReader, LinkWriter } from './digits.ts';

// These numbers are part of the format, so they do not follow the game's limits.
const MIN_SIZE = 6;
const SIZES = 16;
const SHIP_COUNTS = 13;
const SHIP_LENGTHS = 6;
const NAME_LENGTHS = 25;

const TURN_RULES_V1: Alphabet<TurnRule> = { base: 4, digits: { again: 0, alternate: 1, salvo: 2, solo: 3 } };

export function writeRulesV1(writer: LinkWriter, rules: Rules): void {
  const { size, touching, turns, lengths, weapons, islands, randomIslands, ...unwritten } = rules;
  // A new field of the rules stops this compiling. Name it above, and throw an `UnwritableError` where it is in use.
  unwritten satisfies Record<string, never>;
  if (weapons || islands?.length || randomIslands)
    throw new UnwritableError('Version 1 cannot hold weapons or islands');
  writer.number(size, SIZES);
  writer.flag(touching);
  writeMember(writer, turns, TURN_RULES_V1);
  writer.number(lengths.length, SHIP_COUNTS);
  for (const length of lengths) writer.number(length - 1, SHIP_LENGTHS);
}

function readPlainRules(reader: LinkReader): Rules | null {
  const size = reader.number(SIZES);
  const touching = reader.flag();
  const turns = readMember(reader, TURN_RULES_V1);
  const lengths = Array.from({ length: reader.number(SHIP_COUNTS) }, () => reader.number(SHIP_LENGTHS) + 1);
  return size < MIN_SIZE ? null : { size, lengths, touching, turns };
}

function ifPlayable(rules: Rules | null): Rules | null {
  return v.is(rulesSchema, rules) ? rules : null;
}

export function readRulesV1(reader: LinkReader): Rules | null {
  return ifPlayable(readPlainRules(reader));
}

function writeRulesV2(writer: LinkWriter, rules: Rules): void {
  const { weapons = false, randomIslands = false, islands = [], ...plain } = rules;
  writeRulesV1(writer, plain);
  writer.flag(weapons);
  writer.flag(randomIslands);
  writer.number(islands.length, rules.size ** 2);
  for (const square of islands) writer.number(square, rules.size ** 2);
}

function readRulesV2(reader: LinkReader): Rules | null {
  const plain = readPlainRules(reader);
  if (!plain) return null;
  const [weapons, randomIslands, squares] = [reader.flag(), reader.flag(), plain.size ** 2];
  const land = new Set(Array.from({ length: reader.number(squares) }, () => reader.number(squares)));
  return ifPlayable({
    ...plain,
    ...(weapons && { weapons }),
    ...(land.size > 0 && { islands: [...land].toSorted((a, b) => a - b) }),
    ...(randomIslands && { randomIslands }),
  });
}

/** How one version of a link holds the rules. */
export interface RulesField {
  readonly write: (writer: LinkWriter, rules: Rules) => void;
  /** Null unless the rules can be played. */
  readonly read: (reader: LinkReader) => Rules | null;
}

export const RULES_V1: RulesField = { write: writeRulesV1, read: readRulesV1 };
export const RULES_V2: RulesField = { write: writeRulesV2, read: readRulesV2 };

const WEAPONS_V2: Alphabet<Weapon> = { base: 4, digits: { shell: 0, sonar: 1, torpedo: 2, strike: 3 } };

/** A move is its weapon and its place in `aimsOf`, whose order must therefore never change. */
export function writeMove(writer: LinkWriter, move: Move, size: number): void {
  const aims = aimsOf(move.weapon, size);
  writeMember(writer, move.weapon, WEAPONS_V2);
  writer.number(
    aims.findIndex((aim) => sameMove(aim, move)),
    aims.length,
  );
}

export function readMove(reader: LinkReader, size: number): Move {
  return reader.oneOf(aimsOf(readMember(reader, WEAPONS_V2), size));
}

/** A ship is its place in `berthsOf`, whose order must therefore never change. The reader must know its length. */
export function writeShip(writer: LinkWriter, ship: Ship, size: number): void {
  const berths = berthsOf(ship.length, size);
  writer.number(
    berths.findIndex((berth) => sameShip(berth, ship)),
    berths.length,
  );
}

export function readShip(reader: LinkReader, length: number, size: number): Ship {
  return reader.oneOf(berthsOf(length, size));
}

export function writeFleet(writer: LinkWriter, fleet: Fleet, rules: FleetRules): void {
  for (const ship of fleet.toSorted((a, b) => b.length - a.length)) writeShip(writer, ship, rules.size);
}

/** The fleet, longest ship first, or null unless it is legal. */
export function readFleet(reader: LinkReader, rules: FleetRules): Fleet | null {
  const fleet = longestFirst(rules.lengths).map((length) => readShip(reader, length, rules.size));
  return fleetFault(fleet, rules) ? null : fleet;
}

const PAGE = 128;
const PAGES = 0x2200;
const PAGE_CHOICES = ['ascii', 'same', 'new'] as const;

/** At most 24 characters are kept. A name stays within few pages of Unicode, so a page is rarely spelt out. */
export function writeName(writer: LinkWriter, name: string): void {
  const codes = Array.from(name, (character) => character.codePointAt(0) ?? 0).slice(0, NAME_LENGTHS - 1);
  writer.number(codes.length, NAME_LENGTHS);
  let lastPage = 0;
  for (const code of codes) {
    const page = Math.floor(code / PAGE);
    const choice = page === 0 ? 'ascii' : page === lastPage ? 'same' : 'new';
    writer.oneOf(choice, PAGE_CHOICES);
    if (choice === 'new') writer.number((lastPage = page), PAGES);
    writer.number(code % PAGE, PAGE);
  }
}

/** The name as it was sent, so clean it before showing it. */
export function readName(reader: LinkReader): string {
  let lastPage = 0;
  const codes = Array.from({ length: reader.number(NAME_LENGTHS) }, () => {
    const choice = reader.oneOf(PAGE_CHOICES);
    if (choice === 'new') lastPage = reader.number(PAGES);
    return (choice === 'ascii' ? 0 : lastPage) * PAGE + reader.number(PAGE);
  });
  return String.fromCodePoint(...codes);
}
