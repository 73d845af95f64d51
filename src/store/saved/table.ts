import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { useStore } from 'zustand';
import {
  HEADINGS,
  isSoundWorksheet,
  LIMITS,
  listOf,
  MAX_EVENTS,
  newWorksheet,
  refined,
  rulesSchema,
  shipSchema,
  squareSchema,
  wholeNumber,
  type Rules,
  type Worksheet,
} from '../../engine/internal.ts';
import { drawSeed } from '../../match/participants.ts';
import { defineFormat } from '../format.ts';
import { persisted } from '../persisted.ts';
import { platform } from '../platform.ts';
import { rulesFor } from './settings.ts';

export interface SavedTable {
  readonly sheet: Worksheet;
  /** Drawn for each game, so that the advice survives a reload but an opponent cannot learn its pattern. */
  readonly seed: number;
}

const entrySchema = v.object({
  square: squareSchema,
  answer: v.union([
    v.object({ outcome: v.picklist(['miss', 'hit']) }),
    v.object({ outcome: v.literal('sunk'), ship: shipSchema }),
  ]),
  endsVolley: v.boolean(),
});

const called = { at: squareSchema, shots: listOf(squareSchema, LIMITS.maxSize) };

const moveSchema = v.union([
  v.literal('loss'),
  v.object({ ...called, weapon: v.picklist(['shell', 'strike']) }),
  v.object({ ...called, weapon: v.literal('sonar'), count: v.exactOptional(wholeNumber(0, 9)) }),
  v.object({ ...called, weapon: v.literal('torpedo'), heading: v.picklist(HEADINGS) }),
]);

const sheetSchema = v.object({
  rules: rulesSchema,
  entries: listOf(entrySchema, LIMITS.maxSize ** 2),
  volleySize: wholeNumber(1, LIMITS.maxShips),
  moves: v.exactOptional(listOf(moveSchema, MAX_EVENTS)),
});

export const tableFormat = defineFormat<SavedTable, null>({
  name: 'table',
  empty: null,
  schema: v.object({
    sheet: refined<Worksheet>(sheetSchema, isSoundWorksheet, 'results that some fleet fits'),
    seed: wholeNumber(0),
  }),
  supersedes: (one, { seed, sheet: { entries, moves = [] } }) =>
    entries.length === 0 ||
    (one.seed === seed &&
      (one.sheet.moves?.length ?? 0) >= moves.length &&
      JSON.stringify(one.sheet.entries.slice(0, entries.length)) === JSON.stringify(entries)),
});

const savedTable = persisted(tableFormat);

export interface TableHelper extends SavedTable {
  readonly keep: (sheet: Worksheet) => void;
  readonly startOver: (rules: Rules) => void;
}

function freshTable(rules: Rules): SavedTable {
  return { sheet: newWorksheet(rules), seed: drawSeed(platform().random) };
}

/** The game at the table. Every change is saved, and other tabs follow it. */
export function useTableHelper(): TableHelper {
  const [blank] = useState(() => freshTable(rulesFor('table')));
  const table = useStore(savedTable) ?? blank;
  // The seed is saved before the first entry, or a reload would change the advice.
  useEffect(() => {
    if (!savedTable.getState()) savedTable.set(blank);
  }, [blank]);
  return {
    ...table,
    keep: (sheet) => savedTable.set({ ...table, sheet }),
    startOver: (rules) => savedTable.set(freshTable(rules)),
  };
}
