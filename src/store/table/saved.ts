import * as v from 'valibot';
import {
  isSoundWorksheet,
  LIMITS,
  listOf,
  refined,
  rulesSchema,
  shipSchema,
  squareSchema,
  wholeNumber,
  type Worksheet,
} from '../../engine/internal.ts';
import type { Stored } from '../storage.ts';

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
