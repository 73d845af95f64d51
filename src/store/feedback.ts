/** What a match sounds and feels like. */
import { armamentAfter, otherSeat, shipsAfloat, shooterOf, WEAPON_COST } from '../engine/internal.ts';
import type { Game, Seat, Shot, Weapon } from '../engine/internal.ts';
import { abilitiesOf } from '../match/abilities.ts';
import type { MatchRunner } from '../match/runner.ts';
import { seatsInOrder, type MatchView } from '../match/view.ts';
import { platform, type Sound } from './platform.ts';
import type { Cue } from './playback.ts';
import { getSettings, playSound } from './saved/settings.ts';

/** A second sound waits until the splash or the sinking has been heard. */
const AFTER_SPLASH_MS = 350;
const AFTER_SINKING_MS = 900;

const PAN = 0.35;

/** In milliseconds, on and off in turn. A miss is not felt. */
const VIBRATIONS: Readonly<Partial<Record<Sound, readonly number[]>>> = {
  hit: [20],
  struck: [55],
  sink: [30, 60, 30, 60, 90],
};

export const WEAPON_SOUNDS: Readonly<Record<Weapon, Sound>> = {
  shell: 'gun',
  sonar: 'ping',
  torpedo: 'torpedo',
  strike: 'aircraft',
};

/** Whether the last move gave this seat a weapon that it did not have. */
function hasJustLoaded({ moves = [] }: Game, seat: Seat): boolean {
  const weaponsAt = (index: number): number =>
    Math.floor(armamentAfter(moves.at(index), seat).charge / WEAPON_COST);
  return weaponsAt(-1) > weaponsAt(-2);
}

/** Towards the side of the screen that has this seat's board. */
function panOf(view: MatchView, seat: Seat): number {
  const seats = seatsInOrder(view);
  return seats.length === 1 ? 0 : seats[0] === seat ? -PAN : PAN;
}

/** A salvo makes only its biggest noise. */
function soundOf(shots: readonly Shot[], atYou: boolean): Sound {
  if (shots.some(({ outcome }) => outcome === 'sunk')) return 'sink';
  if (shots.every(({ outcome }) => outcome === 'miss')) return 'miss';
  return atYou ? 'struck' : 'hit';
}

export function giveFeedback(cue: Cue, runner: MatchRunner): void {
  const { view } = cue;
  const { match, game } = view;
  const { owner, watched, shared, remote } = abilitiesOf(match);

  const playLater = (sound: Sound, delayMs: number, isStillApt: () => boolean): void =>
    void platform()
      .wait(delayMs)
      .then(() => runner.view?.match.id === match.id && isStillApt() && playSound(sound));

  if (cue.type === 'reveal') return;
  if (cue.type === 'launch') return playSound('gun', panOf(view, cue.seat));
  if (cue.type === 'weapon')
    return playSound(WEAPON_SOUNDS[cue.sortie.move.weapon], panOf(view, otherSeat(cue.seat)));

  if (cue.type === 'end') {
    if (watched || !game.ending) return;
    const sting = owner === otherSeat(game.ending.winner) ? 'defeat' : 'victory';
    return playLater(sting, game.ending.cause === 'sunk' ? AFTER_SINKING_MS : 0, () => runner.shown);
  }

  const target = otherSeat(cue.seat);
  const sound = soundOf(cue.shots, target === owner);
  playSound(sound, panOf(view, target));
  const vibration = VIBRATIONS[sound];
  if (vibration && !watched && getSettings().vibration) platform().vibrate(vibration);

  const listener = shared ? cue.seat : owner;
  if (listener !== null && hasJustLoaded(game, listener))
    playLater(
      'loaded',
      sound === 'sink' ? AFTER_SINKING_MS : AFTER_SPLASH_MS,
      () => !runner.view?.game.ending,
    );

  if (sound === 'sink' && target === owner && shipsAfloat(game, target) === 1)
    playLater('alarm', AFTER_SINKING_MS, () => !runner.view?.game.ending);
  else if (shooterOf(game) === target && (shared || (remote && target === owner)))
    playLater('bell', AFTER_SPLASH_MS, () => runner.view?.game.log.length === game.log.length);
}
