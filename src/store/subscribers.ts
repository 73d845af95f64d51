/** What follows a move. Each subscriber is told of every slot's match, and none can hold it up. */
import { abilitiesOf, studiedPlayer } from '../match/abilities.ts';
import type { MatchUpdate } from '../match/runner.ts';
import { keepMissionResult } from './campaign/progress.ts';
import { countedDayOf, keepTry } from './daily/tries.ts';
import { tidyHuntsLike } from './hunts.ts';
import { reportError } from './notices.ts';
import { platform } from './platform.ts';
import { archiveMatch } from './records/filing.ts';
import { rememberFleet } from './saved/memories.ts';

interface Update extends MatchUpdate {
  readonly slot: string;
}

/** This also runs when a decided game is loaded, in case the page closed before it was filed. */
function fileRecord({ match, game }: Update): void {
  if (game.ending) archiveMatch(match).catch(reportError);
}

/** A first result is the first thing worth protecting, and some browsers put the request to the player. */
function protectStorage({ match, game, appended }: Update): void {
  if (game.ending && appended.length > 0 && !abilitiesOf(match).watched)
    platform().protectStorage().catch(reportError);
}

function keepDailyResult({ slot, game }: Update): void {
  const day = game.ending && countedDayOf(slot);
  if (day !== null) keepTry(day, game);
}

/** It reads every hunt of the kind, so it runs as one ends and never holds up the opening of one. */
function tidyHunts({ slot, game, appended }: Update): void {
  if (game.ending && appended.length > 0) tidyHuntsLike(slot);
}

function teachAdmiral({ match, appended }: Update): void {
  const studied = studiedPlayer(match);
  for (const event of appended) {
    if (event.type === 'reveal' && event.seat === studied?.seat)
      rememberFleet(studied.name, match.rules, event.fleet);
  }
}

export const SUBSCRIBERS: readonly ((update: Update) => void)[] = [
  fileRecord,
  protectStorage,
  keepDailyResult,
  keepMissionResult,
  tidyHunts,
  teachAdmiral,
];
