/** What follows a move. Each subscriber is told of every slot's match, and none can hold it up. */
import { otherSeat } from '../engine/internal.ts';
import { abilitiesOf, studiedPlayer } from '../match/abilities.ts';
import type { MatchRunner, MatchUpdate } from '../match/runner.ts';
import { countedDayOf, keepTry } from './daily/tries.ts';
import { tidyHuntsLike } from './hunts.ts';
import { reportError } from './notices.ts';
import { platform } from './platform.ts';
import { archiveMatch } from './records/filing.ts';
import { rememberFleet } from './saved/memories.ts';
import { playSound } from './saved/settings.ts';

interface Update extends MatchUpdate {
  readonly slot: string;
  readonly runner: MatchRunner;
}

/** The last ship goes down before the music starts. */
const STING_DELAY_MS = 800;

function playShotSound({ appended }: Update): void {
  const outcomes = appended
    .flatMap((event) => (event.type === 'report' ? event.answers : []))
    .map(({ outcome }) => outcome);
  // A salvo makes only its biggest noise.
  if (outcomes.length > 0)
    playSound(outcomes.includes('sunk') ? 'sink' : outcomes.includes('hit') ? 'hit' : 'miss');
}

function playEndingSound({ match, game: { ending }, appended, runner }: Update): void {
  const { owner, watched } = abilitiesOf(match);
  const decider = appended.findLast(({ type }) => type !== 'reveal');
  if (!ending || watched || !decider) return;
  const play = (): void => {
    if (runner.shown && runner.view?.match.id === match.id)
      playSound(owner === otherSeat(ending.winner) ? 'defeat' : 'victory');
  };
  if (decider.type === 'report') void platform().wait(STING_DELAY_MS).then(play);
  else play();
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
  playShotSound,
  playEndingSound,
  fileRecord,
  protectStorage,
  keepDailyResult,
  tidyHunts,
  teachAdmiral,
];
