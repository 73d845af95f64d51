import { armamentOf, otherSeat, shooterOf, volleysOf, WEAPON_COST } from '../../engine/internal.ts';
import type { Ending, Shot, Volley, Weapon } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import type { BattleWords } from './words.ts';

export interface Sentence {
  /** Stable while the sentence is the same news, so that a screen reader says it once. */
  readonly key: string;
  readonly text: string;
  /** False for what only a screen reader needs, since the boards show it. */
  readonly shown: boolean;
}

/** The volleys since the listener last fired, that one included. */
export function recentVolleys({ game }: MatchView, { you }: BattleWords): Volley[] {
  const volleys = volleysOf(game.shots, game.moves);
  // Where nobody is "you", one exchange is kept: at instant speed it can land in a single frame.
  const listener = you ?? otherSeat(volleys.at(-1)?.seat ?? 0);
  const since = volleys.findLastIndex(({ seat }) => seat === listener);
  return volleys.slice(Math.max(0, since));
}

function endingSentence({ winner, cause }: Ending, { text: { endings }, names, you }: BattleWords): string {
  if (cause === 'sunk') return winner === you ? endings.youSank : endings.sank(names[winner]);
  const loser = otherSeat(winner);
  if (cause === 'resigned') return loser === you ? endings.youResigned : endings.resigned(names[loser]);
  return loser === you ? endings.youLeft : endings.absent(names[loser]);
}

function prompt(
  { match, game, armed, marked, paused }: MatchView,
  words: BattleWords,
  weapon: Weapon,
): string {
  const {
    text: { prompts },
    names,
    you,
  } = words;
  const { due, ending, rules, shots } = game;
  if (ending) return words.limit ?? endingSentence(ending, words);
  if (paused) return prompts.paused;
  const shooter = shooterOf(game);
  if (shooter === null || !due) return prompts.waiting(names[due?.seat ?? 0]);
  if (due.type !== 'fire') return shooter === you ? prompts.unanswered : prompts.turnOf(names[shooter]);
  if (armed && rules.turns === 'salvo') {
    const left = due.count - marked.length;
    const marking =
      left === 0 ? prompts.salvoReady : (marked.length > 0 ? prompts.markMore : prompts.mark)(left);
    return shooter === you ? marking : `${prompts.turnOf(names[shooter])} ${marking}`;
  }
  if (armed && weapon !== 'shell') return prompts.aim[weapon];
  if (shooter !== you) return prompts.turnOf(names[shooter]);
  if (armamentOf(game, shooter).pinged) return prompts.attack;
  if (shots.length === 0) return prompts.open;
  if (abilitiesOf(match).solo) return prompts.next;
  return shots.at(-1)?.seat === you ? prompts.again : prompts.fire;
}

/** Up to this many shots of one turn are each told. In a longer turn, a sinking stands for the hits that led to it. */
const SHOTS_TOLD_IN_FULL = 3;

function worthTelling(turn: readonly Volley[]): readonly Volley[] {
  if (turn.length <= SHOTS_TOLD_IN_FULL) return turn;
  const wrecks = turn.flatMap(({ shots }) =>
    shots.flatMap((shot) => (shot.outcome === 'sunk' ? shot.ship : [])),
  );
  const isOldNews = ({ outcome, square }: Shot): boolean => outcome === 'hit' && wrecks.includes(square);
  return turn.filter(({ shots }) => shots.length !== 1 || !shots.some(isOldNews));
}

/** Only the player whose time ran out is told, by name where two share the screen. */
export function timeoutNotice({ timedOut }: MatchView, { text, names, you }: BattleWords): string | null {
  if (timedOut === null) return null;
  if (you === null) return text.timeRanOutFor(names[timedOut]);
  return timedOut === you ? text.timeRanOut : null;
}

/**
 * What happened and what to do next. Every result since the listener's last shot is in it, however fast they came.
 * The eye is shown the latest, or with `wholeTurn` all of the opponent's turn. While a weapon is being aimed, the eye
 * is shown only how to aim it.
 */
export function narrate(view: MatchView, words: BattleWords, wholeTurn: boolean, weapon: Weapon): Sentence[] {
  const { game, armed, viewer } = view;
  const volleys = recentVolleys(view, words);
  const turn =
    wholeTurn && words.you !== null ? worthTelling(volleys.filter(({ seat }) => seat !== words.you)) : [];
  const showsNews = !game.ending && (weapon === 'shell' || !armed);
  const news = volleys.flatMap((volley): Sentence[] => {
    const { shots, move } = volley;
    const key = `${move?.volley ?? shots[0]?.volley}:${move?.at ?? shots[0]?.square}`;
    const shown = showsNews && (volley === volleys.at(-1) || turn.includes(volley));
    const each = shots.length > 1 ? [{ key: `${key}:each`, text: words.inFull(volley), shown: false }] : [];
    return [{ key, text: words.volley(volley), shown }, ...each];
  });
  const isLoaded = armed && armamentOf(game, viewer ?? 0).charge >= WEAPON_COST;
  const next = prompt(view, words, weapon);
  return [
    ...news,
    ...(isLoaded ? [{ key: 'loaded', text: words.text.weaponReady, shown: false }] : []),
    { key: `${game.shots.length}:${next}`, text: next, shown: true },
  ];
}
