import * as v from 'valibot';
import {
  isSoundWorksheet,
  LIMITS,
  listOf,
  newWorksheet,
  refined,
  rulesSchema,
  shipSchema,
  squareSchema,
  wholeNumber,
  type Rules,
  type Worksheet,
} from '../../engine/internal.ts';
import { load, save, watchName, type Stored } from '../storage.ts';
import { useEffect, useState } from 'react';
import { drawSeed } from '../../match/participants.ts';
import { platform } from '../platform.ts';
import { useSettings } from './settings.ts';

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

const sheetSchema = v.object({
  rules: rulesSchema,
  entries: listOf(entrySchema, LIMITS.maxSize ** 2),
  volleySize: wholeNumber(1, LIMITS.maxShips),
});

export const storedTable: Stored<SavedTable> = {
  name: 'table',
  version: 1,
  schema: v.object({
    sheet: refined<Worksheet>(sheetSchema, isSoundWorksheet, 'results that some fleet fits'),
    seed: wholeNumber(0),
  }),
};

export interface TableHelper extends SavedTable {
  readonly keep: (sheet: Worksheet) => void;
  readonly startOver: (rules: Rules) => void;
}

function freshTable(rules: Rules): SavedTable {
  return { sheet: newWorksheet(rules), seed: drawSeed(platform().random) };
}

function currentTable(): SavedTable {
  return load(storedTable) ?? freshTable(useSettings.getState().rules);
}

/** The game at the table. Every change is saved, and other tabs follow it. */
export function useTableHelper(): TableHelper {
  const [table, setTable] = useState(currentTable);
  useEffect(() => watchName(storedTable.name, () => setTable(currentTable())), []);
  const change = (next: SavedTable): void => {
    setTable(next);
    save(storedTable, next);
  };
  return {
    ...table,
    keep: (sheet) => change({ ...table, sheet }),
    startOver: (rules) => change(freshTable(rules)),
  };
}
