/** Reads the rules that a player makes up. */
import { MAX_TYPED_LENGTH, normalise } from './notation.ts';
import { accept, refuse, type Result } from './result.ts';
import { LIMITS, longestFirst } from './rules.ts';

export type LengthsRefusal =
  | { readonly code: 'no-ships' }
  | { readonly code: 'too-many-ships'; readonly ships: number }
  | { readonly code: 'bad-length'; readonly text: string };

/** Marks that make one number or sum, and do not part two lengths as in "5.4.3", "5-4-3" or "5,4". */
const NOT_LENGTHS = [
  /(?<![\d.])\d*\.\d+(?!\.?\d)/,
  /(?<!\d)\p{Pd}\d+/u,
  /\d+\s*\*\s*\d+/,
  // Where semicolons part the lengths, a comma is a decimal one.
  /\d+,\d+(?=\s*;\s*\d)|(?<=;\s*)\d+,\d+/,
];

/** Reads a fleet such as "5, 4, 3". No length has two digits, so "543" means the same. */
export function parseLengths(typed: string): Result<number[], LengthsRefusal> {
  const text = normalise(typed.slice(0, MAX_TYPED_LENGTH));
  const parts = text.match(/[^\s\p{P}+|]+/gu) ?? [];
  const valid = new RegExp(`^[1-${LIMITS.maxLength}]+$`);
  const bad =
    NOT_LENGTHS.map((pattern) => pattern.exec(text)?.[0]).find(Boolean) ??
    parts.find((part) => !valid.test(part) || (parts.length > 1 && part.length > 1));
  if (bad !== undefined) return refuse({ code: 'bad-length', text: bad });
  const lengths = Array.from(parts.join(''), Number);
  if (lengths.length === 0) return refuse({ code: 'no-ships' });
  if (lengths.length > LIMITS.maxShips) return refuse({ code: 'too-many-ships', ships: lengths.length });
  return accept(longestFirst(lengths));
}
