import { presetOf, rulesSchema, type Rules } from '../engine/internal.ts';
import { load, type Stored } from './storage.ts';

/** The custom rules last chosen, which outlast a spell with a preset. */
export const storedCustomRules: Stored<Rules> = { name: 'custom-rules', version: 1, schema: rulesSchema };

/** What the form for custom rules starts from, given the rules in force. */
export function rulesToEdit(current: Rules): Rules {
  const kept = presetOf(current) === 'custom' ? null : load(storedCustomRules);
  if (!kept) return current;
  // The way that turns pass is not carried between a solo hunt and a game for two.
  return [kept.turns, current.turns].includes('solo') ? { ...kept, turns: current.turns } : kept;
}
