import * as v from 'valibot';
import { wholeNumber } from '../../engine/internal.ts';
import { defineFormat } from '../../store/format.ts';
import { persisted } from '../../store/persisted.ts';

export const MAX_HOLDER_LENGTH = 24;
export const MAX_MAP_LENGTH = 4000;

export interface LevelRecord {
  readonly level: number;
  /** Null until the player has been asked. */
  readonly name: string | null;
}

const level = wholeNumber(1, 1_000_000);

export const pongballRecordFormat = defineFormat<LevelRecord, null>({
  name: 'pongball.record',
  empty: null,
  schema: v.object({ level, name: v.nullable(v.pipe(v.string(), v.maxLength(MAX_HOLDER_LENGTH))) }),
  merge: (here, brought) =>
    brought.level > here.level || (brought.level === here.level && here.name === null) ? brought : here,
});

/** The level that a run against the computer has reached. A defeat ends the run, and puts it back to 1. */
export const pongballRunFormat = defineFormat({
  name: 'pongball.run',
  empty: 1,
  schema: level,
  merge: (here, brought) => Math.max(here, brought),
});

/** The players' own map as it was typed, faults and all. */
export const pongballMapFormat = defineFormat({
  name: 'pongball.map',
  empty: '',
  schema: v.pipe(v.string(), v.maxLength(MAX_MAP_LENGTH)),
  supersedes: (one, other) => other === '' || one === other,
});

export const savedRecord = persisted(pongballRecordFormat);
export const savedRun = persisted(pongballRunFormat);
export const savedMap = persisted(pongballMapFormat);
