import { gameOf, type SavedMatch } from '../saved/matches.ts';
import { recordKeyOf } from '../records/summary.ts';
import { DEFAULT_SETTINGS, type Settings } from '../saved/settings.ts';
import type { Join } from './codec.ts';

/** A setting that was changed here stays. One still at its default takes the backup's value. */
export const joinSettings: Join<Settings> = (here, brought) => {
  if (!here) return brought;
  const defaults: Readonly<Record<string, unknown>> = { ...DEFAULT_SETTINGS };
  const chosen = Object.entries(here).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  return { ...brought, ...Object.fromEntries(chosen) };
};

function isUnderway({ match }: SavedMatch): boolean {
  return !gameOf(match)?.ending;
}

/**
 * A game in progress here always stays, and a game since finished is never reopened. A finished game
 * gives up its slot to one in progress, unless it is a solo hunt, which gets no second try that way.
 */
export const joinMatches: Join<SavedMatch> = (here, brought, filedGames) => {
  if (isUnderway(brought) && filedGames.has(recordKeyOf(brought.match))) return here;
  if (!here) return brought;
  const givesWay =
    !isUnderway(here) && here.match.rules.turns !== 'solo' && here.match.id !== brought.match.id;
  return givesWay && isUnderway(brought) ? brought : here;
};
