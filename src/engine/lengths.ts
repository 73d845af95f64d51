import { MAX_TYPED_LENGTH, normalise } from './notation.ts';
import { accept, refuse, type Result } from './result.ts';
import { LIMITS, longestFirst } from './rules.ts';

export type LengthsRefusal =
  | { readonly code: 'no-ships' }
  | { readonly code: 'too-many-ships'; readonly ships: number }
  | { readonly code: 'bad-length'; readonly text: string };

/** Reads a fleet such as "5, 4, 3". No length has two digits, so "543" means the same. */
export function parseLengths(typed: string): Result<number[], LengthsRefusal> {
  const parts = normalise(typed.slice(0, MAX_TYPED_LENGTH)).match(/[^\s\p{P}+|]+/gu) ?? [];
  const valid = new RegExp(`^[1-${LIMITS.maxLength}]+$`);
  const bad = parts.find((part) => !valid.test(part) || (parts.length > 1 && part.length > 1));
  if (bad !== undefined) return refuse({ code: 'bad-length', text: bad });
  const lengths = Array.from(parts.join(''), Number);
  if (lengths.length === 0) return refuse({ code: 'no-ships' });
  if (lengths.length > LIMITS.maxShips) return refuse({ code: 'too-many-ships', ships: lengths.length });
  return accept(longestFirst(lengths));
}
