import type { Random } from '../../random.ts';
import { walkCovers } from './covers.ts';
import { deskFor, SLOTS, type Desk } from './desk.ts';
import { fitAmong, type Berth } from './grid.ts';
import type { Position } from './position.ts';
import { weightOf, type Style } from './style.ts';

/** Only a salvo leaves enough hits open to need more. */
const MAX_COVERS = 600;
/** Several wounded ships are treated as one crowd, which can overstate how much they are in the way. */
const LEAST_ROOM = 1e-3;

function weigh(
  { grid, sunk, touching }: Position,
  style: Style,
  berths: readonly Berth[],
  into: Float64Array,
): number {
  const mindsWrecks = touching && style.touch !== 1;
  let total = 0;
  for (let index = 0; index < berths.length; index++) {
    const berth = berths[index]!;
    const weight = style.weights[berth]! * (mindsWrecks ? fitAmong(grid, berth, sunk, style.touch) : 1);
    total += into[berth] = weight;
  }
  return total;
}

function measureRoom(position: Position, touch: number, { crowd, weights, room, totals, pairs }: Desk): void {
  const { lengths, fresh, afloat } = position;
  for (const length of lengths) {
    const space = room[length]!;
    crowd.gather(fresh[length]!, weights, 1 / (totals[length] || 1));
    crowd.room(position.wounded, touch, space);
    for (const other of lengths) {
      if (other === length && afloat[length] === 1) continue;
      const berths = fresh[other]!;
      crowd.room(berths, touch, space);
      let sum = 0;
      for (let index = 0; index < berths.length; index++)
        sum += weights[berths[index]!]! * space[berths[index]!]!;
      pairs[length * SLOTS + other] = sum / (totals[other] || 1);
    }
  }
}

/** The weight of all the ways to add the untouched ships to a cover, taking their clashes pair by pair. */
function completions(
  lengths: readonly number[],
  ships: readonly Berth[],
  left: readonly number[],
  desk: Desk,
): number {
  let weight = 1;
  for (const length of lengths) {
    if (left[length] === 0) continue;
    let each = desk.totals[length]!;
    for (const ship of ships) each *= desk.room[length]![ship]!;
    for (const other of lengths) {
      if (other === length) break;
      for (let count = left[other]!; count > 0; count--) each *= desk.pairs[length * SLOTS + other]!;
    }
    for (let count = 1; count <= left[length]!; count++) {
      weight *= each / count;
      each *= desk.pairs[length * SLOTS + length]!;
    }
  }
  return weight;
}

/** Shares the untouched ships of one length among their berths, by weight and by the room that the rest leave. */
function shareOut(
  position: Position,
  length: number,
  total: number,
  desk: Desk,
  chances: Float64Array,
): void {
  const { weights, room, untouched, together } = desk;
  const berths = position.fresh[length]!;
  for (const other of position.lengths) {
    const space = room[other]!;
    for (let count = together[length * SLOTS + other]! / untouched[length]!; count > 1e-9; count--) {
      const present = Math.min(1, count);
      for (let index = 0; index < berths.length; index++) {
        weights[berths[index]!]! *= 1 - present + present * space[berths[index]!]!;
      }
    }
  }
  if (position.hits.length > 0) {
    for (const berth of berths) weights[berth]! *= Math.max(LEAST_ROOM, room[0]![berth]!);
  }
  let sum = 0;
  for (let index = 0; index < berths.length; index++) sum += weights[berths[index]!]!;
  const scale = untouched[length]! / total / (sum || 1);
  for (let index = 0; index < berths.length; index++)
    chances[berths[index]!] = weights[berths[index]!]! * scale;
}

/**
 * Near-exact odds under one style. The open hits are covered exactly, and the untouched ships keep out
 * of each other's way pair by pair. Writes each berth's chance of holding a ship into `chances`, and
 * returns the weight of all the layouts that fit the position.
 */
export function survey(position: Position, style: Style, random: Random, chances: Float64Array): number {
  const { grid, lengths, fresh, wounded } = position;
  const desk = deskFor(grid);
  const { weights, untouched, together } = desk;
  chances.fill(0);
  const wrecks = weightOf(grid, style, position.sunk);
  if (wrecks === 0) return 0;
  weigh(position, style, wounded, weights);
  for (const length of lengths) desk.totals[length] = weigh(position, style, fresh[length]!, weights);
  if (position.shipsAfloat > 1) measureRoom(position, style.touch, desk);

  let total = 0;
  untouched.fill(0);
  together.fill(0);
  const search = { weights, touch: style.touch, sample: { size: MAX_COVERS, random } };
  walkCovers(position, search, (ships, left, coverWeight) => {
    const weight = coverWeight * completions(lengths, ships, left, desk);
    total += weight;
    for (const ship of ships) chances[ship]! += weight;
    for (const length of lengths) {
      const share = weight * left[length]!;
      if (share === 0) continue;
      untouched[length]! += share;
      for (const other of lengths)
        together[length * SLOTS + other]! += share * (left[other]! - Number(other === length));
    }
  });
  if (total === 0) return 0;

  for (const berth of wounded) chances[berth]! /= total;
  if (position.hits.length > 0 && position.shipsAfloat > 1) {
    desk.crowd.gather(wounded, chances, 1);
    for (const length of lengths) desk.crowd.room(fresh[length]!, style.touch, desk.room[0]!);
  }
  for (const length of lengths) if (untouched[length]! > 0) shareOut(position, length, total, desk, chances);
  return total * wrecks;
}
