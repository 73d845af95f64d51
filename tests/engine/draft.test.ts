import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  berthsOf,
  draftFault,
  draftOf,
  emptyDraft,
  isStraight,
  isUpright,
  marginOf,
  moveDraftShip,
  placedShips,
  PRESET_NAMES,
  PRESETS,
  presetOf,
  shipUnder,
  stepFrom,
  turnedShip,
} from '../../src/engine/internal.ts';
import type { Draft } from '../../src/engine/internal.ts';
import { ship, ships, square, squares, STANDARD_FLEET } from '../support/boards.ts';

const holds = fc
  .record({ length: fc.integer({ min: 1, max: 6 }), grip: fc.nat(), upright: fc.boolean() })
  .map((hold) => ({ ...hold, grip: hold.grip % hold.length }));
const sizes = fc.integer({ min: 6, max: 15 });
const anywhere = fc.integer({ min: -5, max: 20 });

describe('a held ship', () => {
  it('covers C5 to G5 when the carrier is dropped on F5 by its fourth square', () => {
    expect(shipUnder({ length: 5, grip: 3, upright: false }, 5, 4, 10)).toEqual(ship('C5 G5'));
  });

  it('slides just inside the board', () => {
    expect(shipUnder({ length: 4, grip: 3, upright: true }, 2, 0, 10)).toEqual(ship('C1 C4'));
    expect(shipUnder({ length: 5, grip: 0, upright: false }, 9, 0, 10)).toEqual(ship('F1 J1'));
    expect(turnedShip(ship('J1 J5'), 0, 10)).toEqual(ship('F1 J1'));
  });

  it('turns about the held square', () => {
    expect(turnedShip(ship('C5 G5'), 3, 10)).toEqual(ship('F2 F6'));
    expect(turnedShip(ship('F2 F6'), 3, 10)).toEqual(ship('C5 G5'));
  });

  it('always lies whole on the board, under the pointer, and keeps that square when turned', () => {
    fc.assert(
      fc.property(holds, anywhere, anywhere, sizes, (hold, column, row, size) => {
        const held = shipUnder(hold, column, row, size);
        const turned = turnedShip(held, hold.grip, size);
        const clamp = (line: number) => Math.max(0, Math.min(size - 1, line));
        expect(berthsOf(hold.length, size).map(String)).toEqual(
          expect.arrayContaining([String(held), String(turned)]),
        );
        expect(held).toContain(clamp(row) * size + clamp(column));
        expect(turned).toContain(held[hold.grip]);
        expect([isUpright(held), isUpright(turned)]).toEqual(
          hold.length > 1 ? [hold.upright, !hold.upright] : [false, false],
        );
      }),
    );
  });
});

describe('a draft', () => {
  const rules = PRESETS.standard;
  const faults = (draft: Draft, touching = true) =>
    draft.map((_, index) => draftFault(draft, index, { ...rules, touching }));
  const whole = draftOf(rules, STANDARD_FLEET);

  it('starts in the dock, and takes a fleet in any order', () => {
    expect(placedShips(emptyDraft(rules))).toEqual([]);
    expect(placedShips(draftOf(rules, STANDARD_FLEET.toReversed()))).toEqual(STANDARD_FLEET);
    expect(draftOf(PRESETS.classic, ships('A1 C1')).map((each) => each.squares)).toEqual([
      null,
      null,
      ship('A1 C1'),
      null,
      null,
    ]);
  });

  it('blames an overlap on the ship moved later, until either moves away', () => {
    const draft = moveDraftShip(whole, 0, ship('B6 B10'));
    expect(faults(draft)).toEqual([{ clash: 'overlap', otherLength: 2 }, null, null, null]);
    expect(faults(moveDraftShip(draft, 3, ship('B7 C7')))).toEqual([
      null,
      null,
      null,
      { clash: 'overlap', otherLength: 5 },
    ]);
    expect(faults(moveDraftShip(draft, 3, null))).toEqual([null, null, null, null]);
  });

  it('minds a touch, at a corner too, only where the rules do', () => {
    const draft = moveDraftShip(whole, 3, ship('F2 G2'));
    expect(faults(draft)[3]).toBeNull();
    expect(faults(draft, false)[3]).toEqual({ clash: 'touch', otherLength: 5 });
  });

  it('names an overlap ahead of a touch', () => {
    expect(faults(moveDraftShip(whole, 3, ship('A2 A3')), false)[3]).toEqual({
      clash: 'overlap',
      otherLength: 4,
    });
  });
});

it('wraps nothing round the edge of the board', () => {
  expect(isStraight(ship('F1 J1'), 10)).toBe(true);
  expect(isStraight(squares('I1 J1 A2'), 10)).toBe(false);
  expect(marginOf(ship('J1 J2'), 10)).toEqual(squares('I1 I2 I3 J3'));
  expect([stepFrom(square('J1'), 1, 0, 10), stepFrom(square('J1'), -1, 1, 10)]).toEqual([null, square('I2')]);
});

it('knows a preset by its rules, whatever the order of the ships', () => {
  for (const name of PRESET_NAMES) {
    const rules = PRESETS[name];
    expect(presetOf({ ...rules, lengths: rules.lengths.toReversed() })).toBe(name);
    expect(presetOf({ ...rules, size: 11 })).toBe('custom');
  }
});
