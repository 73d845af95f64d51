import * as v from 'valibot';
import { listOf, seatSchema, wholeNumber, type Seat } from '../../engine/internal.ts';
import { defineFormat } from '../format.ts';
import { persisted } from '../persisted.ts';

/** The one that was graded longest ago makes way. */
const MAX_SKILLS = 1000;

/** The skill, from 0 to 100, of one person in one finished game. Null where no shot could be graded. */
type Entry = readonly [recordKey: string, seat: Seat, skill: number | null];

export type Skills = readonly Entry[];

/** Undefined for a game that has not been graded. */
export function skillIn(skills: Skills, recordKey: string, seat: Seat): number | null | undefined {
  return skills.find((entry) => entry[0] === recordKey && entry[1] === seat)?.[2];
}

function joined(older: Skills, newer: Skills): Skills {
  return [...older.filter(([key, seat]) => skillIn(newer, key, seat) === undefined), ...newer].slice(
    -MAX_SKILLS,
  );
}

/** Grading a game takes about a second, so its outcome is kept. */
export const skillsFormat = defineFormat<Skills, Skills>({
  name: 'skills',
  empty: [],
  schema: listOf(
    v.strictTuple([v.pipe(v.string(), v.maxLength(100)), seatSchema, v.nullable(wholeNumber(0, 100))]),
    MAX_SKILLS,
  ),
  merge: (here, brought) => joined(brought, here),
});

export const savedSkills = persisted(skillsFormat);

export function keepSkill(recordKey: string, seat: Seat, skill: number | null): void {
  const entry: Entry = [recordKey, seat, skill === null ? null : Math.round(skill)];
  if (skillIn(savedSkills.getState(), recordKey, seat) !== entry[2])
    savedSkills.update((skills) => joined(skills, [entry]));
}
