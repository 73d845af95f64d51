import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count } = grammarOf('en');

const shots = (number: number): string => count(number, { one: '# shot', other: '# shots' });
const hits = (number: number): string => count(number, { one: '# hit', other: '# hits' });

export const resultText = topic('result', {
  victory: 'Victory!',
  victoryFor: (player: string): string => `Victory for ${player}`,
  defeat: 'Defeat',
  youSank: (fired: number): string => `You sank the fleet in ${shots(fired)}.`,
  sank: (winner: string, fired: number): string => `${winner} sank the fleet in ${shots(fired)}.`,
  sankYours: (winner: string, fired: number): string => `${winner} won in ${shots(fired)}.`,
  consolations: {
    close: (missing: number): string => `You were only ${hits(missing)} from winning.`,
    led: (lead: number): string => `You were once ${hits(lead)} ahead.`,
    sank: (ships: number): string => `You sank ${ships} of their ships.`,
    hit: (made: number): string => `You landed ${hits(made)}.`,
  },
  practice: 'Practice game',
  firstWin: 'First win under these rules',
  best: (previous: number): string => `Personal best, down from ${previous}`,

  you: 'You',
  player: 'Player',
  figures: { shots: 'shots', hitRate: 'hit rate', skill: 'skill', luck: 'luck' },
  notes: {
    skill: 'From 0 to 100: how near the shots came to the best one on offer.',
    luck: 'Hits made, less those that the chosen squares would bring on average.',
  },
  unrated: { pending: 'being worked out', failed: 'could not be worked out', none: 'none' },

  /** `how` is empty, or one of `deeds`. */
  race: {
    youLed: (shot: number): string => `You led from the first hit, at shot ${shot}, to the end.`,
    led: (player: string, shot: number): string =>
      `${player} led from the first hit, at shot ${shot}, to the end.`,
    youTookLead: (shot: number, how: string): string => `You took the lead for good at shot ${shot}${how}.`,
    tookLead: (player: string, shot: number, how: string): string =>
      `${player} took the lead for good at shot ${shot}${how}.`,
    search: (misses: number, shot: number, how: string): string =>
      `You ended your longest search at shot ${shot}${how}, after ${count(misses, { one: '# miss', other: '# misses' })}.`,
    deeds: {
      found: (ship: string): string => `, by finding the ${ship}`,
      sank: (ship: string): string => `, by sinking the ${ship}`,
    },
    stood: (score: string): string => `Hits at the end: ${score}.`,
    described: (halfway: string, end: string): string =>
      `The race of hits. Halfway: ${halfway}. At the end: ${end}.`,
  },

  audit: {
    explained:
      'Each fleet is sealed before the first shot. At the end it is checked against its seal and every answer.',
    verified: 'Fair play: enemy fleet verified, all answers true.',
    bothVerified: 'Fair play: both fleets verified, all answers true.',
    notRevealed: (player: string): string => `${player}: fleet not revealed, so its answers are unchecked.`,
    commitment: (player: string): string => `${player} cheated: this is not the fleet they started with.`,
    fleet: (player: string): string => `${player} cheated: the fleet breaks the rules.`,
    sonar: (player: string, square: string, said: number, truth: number): string =>
      `${player} cheated: gave a sonar reading of ${said} at ${square}, where the truth was ${truth}.`,
    report: (player: string, square: string, said: string, truth: string): string =>
      `${player} cheated: reported “${said}” at ${square}, where the truth was “${truth}”.`,
  },

  takeOn: { normal: 'Take on Normal', hard: 'Take on Hard', admiral: 'Take on the Admiral' },
  rematch: 'Rematch',
  review: 'Review',
  share: 'Share',

  picture: {
    /** The button's name after a solo hunt, which has a result of its own to share. */
    open: 'Picture',
    heading: 'A picture of the game',
    inOrder: 'The shots in order',
    save: 'Save picture',
    copy: 'Copy picture',
    drawing: 'Drawing…',
    failed: 'The picture could not be drawn. Close this and try again.',
    shared: 'Shared.',
    notShared: 'Not shared.',
    saved: (file: string): string => `Sent to your downloads as ${file}.`,
    copied: 'Copied. Paste it anywhere.',
    refused: 'This browser would not allow that. Save the picture instead.',
  },
});
