import { otherSeat, type Game } from '../engine/internal.ts';
import { abilitiesOf } from '../match/abilities.ts';
import type { Match } from '../match/match.ts';
import { rememberFleet } from './saved/memories.ts';
import { notify } from './notices.ts';
import { platform } from './platform.ts';
import { playSound } from './saved/settings.ts';

/** The last ship goes down before the music starts. */
const STING_DELAY_MS = 800;

async function sound(match: Match, { log, ending }: Game, signal: AbortSignal): Promise<void> {
  const event = log.at(-1);
  if (event?.type === 'report') {
    // A salvo makes only its biggest noise.
    const outcomes = event.answers.map((answer) => answer.outcome);
    playSound(outcomes.includes('sunk') ? 'sink' : outcomes.includes('hit') ? 'hit' : 'miss');
  }
  const { owner, watched } = abilitiesOf(match);
  if (!ending || watched || event?.type === 'reveal') return;
  if (event?.type === 'report') {
    await platform().wait(STING_DELAY_MS, signal);
    if (signal.aborted) return;
  }
  playSound(owner === otherSeat(ending.winner) ? 'defeat' : 'victory');
}

/** Files a decided game in the records. Filing one twice changes nothing. */
export function fileIfDecided(match: Match, game: Game): void {
  if (!game.ending) return;
  import('./records/filing.ts')
    .then(({ archiveMatch }) => archiveMatch(match))
    .catch(() => notify('unsaved'));
}

/** What follows a newly appended event. Loading and undoing append nothing, so they are silent. */
export function followEvent(match: Match, game: Game, signal: AbortSignal): void {
  void sound(match, game, signal);
  fileIfDecided(match, game);
  const event = game.log.at(-1);
  if (event?.type !== 'reveal') return;
  const [owner, opponent] = [match.seats[event.seat], match.seats[otherSeat(event.seat)]];
  if (owner.kind === 'human' && opponent.kind === 'computer' && opponent.level === 'admiral') {
    rememberFleet(owner.name, match.rules, event.fleet);
  }
}
