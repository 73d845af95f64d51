import { withNewIslands } from '../engine/internal.ts';
import { platform } from './platform.ts';
import { changeModeRules, rulesFor, type Mode } from './saved/settings.ts';

/**
 * Call it when a mode's rules have been used for a game. The islands for its next are drawn now and saved with the
 * settings, so that a half-placed fleet finds the same ones after a reload.
 */
export function renewIslands(mode: Mode): void {
  const rules = rulesFor(mode);
  if (rules.randomIslands) changeModeRules(mode, withNewIslands(rules, platform().random));
}
