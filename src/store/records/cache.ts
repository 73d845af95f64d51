import * as v from 'valibot';
import { decode, type Stored } from '../storage.ts';
import { fingerprint } from './entry.ts';
import { summarySchema, type Summary } from './summary.ts';

/** Summaries are spread over a few sheets: quick to read whole, and a new game rewrites only one. */
const SHEETS = 32;

const storedSheet: Stored<Summary[]> = { name: 'summaries', version: 1, schema: v.array(summarySchema) };

export const SHEET_KEYS: readonly string[] = Array.from({ length: SHEETS }, (_, index) => sheetKey(index));

function sheetKey(index: number): string {
  return `${storedSheet.name}.${index}`;
}

export function sheetKeyOf(recordKey: string): string {
  return sheetKey(fingerprint(recordKey) % SHEETS);
}

/** An unreadable sheet is an empty one: the logs will fill it again. */
export function readSheet(text: unknown): Summary[] {
  const sheet = typeof text === 'string' ? decode(storedSheet, text) : null;
  return sheet?.ok ? sheet.value : [];
}

export function writeSheet(summaries: Iterable<Summary>): string {
  return JSON.stringify({ version: storedSheet.version, data: [...summaries] });
}
