import { otherSeat, type Game } from '../../engine/index.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { Match } from '../../match/match.ts';
import { rememberFleet } from '../memories.ts';
import { notify } from '../notices.ts';
import type { Sound } from '../platform.ts';
import { playSound } from '../settings.ts';

function soundsOf(match: Match, game: Game): Sound[] {
  const event = game.log.at(-1);
  const sounds: Sound[] = [];
  if (event?.type === 'report') {
    const outcomes = event.answers.map((answer) => answer.outcome);
    sounds.push(outcomes.includes('sunk') ? 'sink' : outcomes.includes('hit') ? 'hit' : 'miss');
  }
  if (game.ending && event?.type !== 'reveal') {
    const { owner, watched } = abilitiesOf(match);
    if (!watched) sounds.push(owner === otherSeat(game.ending.winner) ? 'defeat' : 'victory');
  }
  return sounds;
}

/** Files a decided game in the records. Filing one twice changes nothing. */
export function fileIfDecided(match: Match, game: Game): void {
  if (!game.ending) return;
  import('../records/archive.ts')
    .then(({ archiveMatch }) => archiveMatch(match))
    .catch(() => notify('unsaved'));
}

/** What follows a newly appended event. Loading and undoing append nothing, so they are silent. */
export function followEvent(match: Match, game: Game): void {
  soundsOf(match, game).forEach(playSound);
  fileIfDecided(match, game);
  const event = game.log.at(-1);
  if (event?.type !== 'reveal') return;
  const [owner, opponent] = [match.seats[event.seat], match.seats[otherSeat(event.seat)]];
  if (owner.kind === 'human' && opponent.kind === 'computer' && opponent.level === 'admiral') {
    rememberFleet(owner.name, match.rules, event.fleet);
  }
}
