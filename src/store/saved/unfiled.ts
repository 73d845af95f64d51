import * as v from 'valibot';
import { defineFormat } from '../format.ts';

/** A decided game, as the records will hold it, from the moment that it is decided until the database has it. */
export const unfiledFormat = defineFormat({
  name: 'unfiled',
  keyed: true,
  empty: null,
  schema: v.string(),
  // A backup lists it among its games.
  isPrivate: () => true,
});
