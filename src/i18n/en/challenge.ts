import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count } = grammarOf('en');

const shots = (number: number): string => count(number, { one: '# shot', other: '# shots' });

/** A name is empty where its owner gave none. */
export const challengeText = topic('challenge', {
  heading: 'Hide a fleet for a friend',
  makeLink: 'Make the link',
  soloNote: 'Your friend hunts alone, one shot at a time, so the rule on turns does not apply.',
  underway: 'Your unfinished hunts',
  resume: (hider: string, fired: number): string =>
    `${hider ? `${hider}’s fleet` : 'A friend’s fleet'}, ${shots(fired)} so far`,

  hidden: 'Your fleet is hidden',
  sendIt: 'Send this link. Whoever opens it hunts your fleet, and can send you back a score.',
  challengeLink: 'Challenge link',
  notSecret: 'The fleet cannot be read from the link at a glance, but it is not a secret from a programmer.',
  change: 'Change the fleet',

  dare: (hider: string): string => `${hider || 'A friend'} dares you to sink this fleet.`,
  admiralNeeds: (par: number): string => `The Admiral sank this fleet in ${shots(par)}.`,
  admiralFailed: 'The Admiral’s score could not be worked out.',
  sendScore: 'Send your score',
  scoreLink: 'Score link',
  scoreNote:
    'The link shows your score and every shot, so it gives the fleet away. Send it to whoever hid it.',
  hideOwn: 'Hide a fleet',

  sank: (hunter: string, fired: number): string =>
    `${hunter || 'Your friend'} sank the fleet in ${shots(fired)}`,
  gaveUp: (hunter: string, fired: number): string =>
    `${hunter || 'Your friend'} gave up after ${shots(fired)}`,
  hiddenBy: (hider: string): string => `Hidden by ${hider}.`,
  struck: (hits: number, squares: number): string => `Ship squares hit: ${hits} of ${squares}.`,
  waters: 'The hunted waters',
});
