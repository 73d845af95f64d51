import {
  armamentOf,
  lengthsLeft,
  otherSeat,
  parseCommand,
  parseMoveCommand,
  SEATS,
  volleysOf,
  type Command,
  type MoveCommand,
  type MoveCommandRefusal,
  type Refusal,
  type Weapon,
} from '../../engine/internal.ts';
import type { typingText } from '../../i18n/en/common.ts';
import { shootersOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { chartLooks } from '../board/chart-looks.tsx';
import { explainNotation } from '../kit/CommandBox.tsx';
import type { Say } from '../kit/remark.ts';
import { recentVolleys } from './narration.ts';
import type { BattleWords } from './words.ts';

export function explainRefusal(
  refusal: Refusal,
  { game: { due } }: MatchView,
  { text }: BattleWords,
): string {
  if (refusal === 'wrong-count') return text.wrongCount(due?.type === 'fire' ? due.count : 1);
  return text.refusals[refusal === 'impossible-report' ? 'out-of-turn' : refusal];
}

/** Answers a player who cannot see the board. */
function answer(question: Exclude<Command, { type: 'fire' }>, view: MatchView, words: BattleWords): string {
  const { text, common, names } = words;
  const { game, fleets } = view;
  const { rules } = game;
  const own = view.viewer ?? 0;
  switch (question.type) {
    case 'help':
      return rules.weapons ? `${text.answers.help} ${text.answers.weaponsHelp}` : text.answers.help;
    case 'last': {
      const volleys = volleysOf(game.shots, game.moves);
      const latest = SEATS.map((side) => volleys.findLastIndex(({ seat }) => seat === side));
      const recent = volleys.length - recentVolleys(view, words).length;
      const told = volleys.filter((_, index) => index >= recent || latest.includes(index));
      return told.map(words.inFull).join(' ') || text.logEmpty;
    }
    case 'ships':
      return (question.own ? [own] : [otherSeat(own), own])
        .filter((seat) => game.commitments[seat] !== null)
        .map((seat) => {
          const afloat = lengthsLeft(rules, game.charts[seat].sunk).map(common.ship);
          return seat === words.you
            ? text.answers.yourShips(afloat)
            : text.answers.ships(names[seat], afloat);
        })
        .join(' ');
    default: {
      const seat = question.own ? own : otherSeat(own);
      const lookOf = chartLooks(
        { rules, chart: game.charts[seat], fleet: fleets[seat] },
        { squares: text.squares, ship: common.ship },
      );
      return Array.from({ length: rules.size }, (_, along) => {
        const square =
          question.type === 'row' ? question.index * rules.size + along : along * rules.size + question.index;
        return `${words.square(square)} ${lookOf(square).label}.`;
      }).join(' ');
    }
  }
}

/** Each tool is typed as its name or its letter. The Cyrillic letters are those on the same keys in Macedonian. */
const TOOL_LETTERS = { hint: ['h', 'х'], fire: ['f', 'ф'], undo: ['u', 'у'] };
const TOOLS = ['hint', 'fire', 'undo'] as const;

interface Context {
  /** The tools that this battle offers. */
  readonly tools: Partial<Record<(typeof TOOLS)[number], () => void>>;
  readonly store: MatchStore;
  readonly view: MatchView;
  readonly words: BattleWords;
  readonly typing: typeof typingText.english;
  readonly say: Say;
  readonly weapon: Weapon;
  readonly chooseWeapon: (weapon: Weapon) => boolean;
}

/** Each side's charge, and the readings on the board that the viewer fires at. */
function describeWeapons({ game, viewer }: MatchView, words: BattleWords): string {
  const { text, names, you } = words;
  const charges = shootersOf(game.rules).map((seat) =>
    text.answers.charge(seat === you ? text.you : names[seat], armamentOf(game, seat).charge),
  );
  const readings = (game.charts[otherSeat(viewer ?? 0)].pings ?? []).map(({ at, count }) =>
    text.pinged(null, words.square(at), count),
  );
  return [...charges, ...readings].join(' ');
}

export function explainMoveNotation(
  refusal: MoveCommandRefusal,
  size: number,
  { refusals }: BattleWords['text'],
  typing: Context['typing'],
): string {
  switch (refusal.code) {
    case 'no-heading':
    case 'not-from-edge':
      return refusals[refusal.code];
    default:
      return explainNotation(refusal, size, typing);
  }
}

function runMoveCommand(command: MoveCommand, { store, view, words, say, chooseWeapon }: Context): boolean {
  if (command.type === 'choose') return chooseWeapon(command.weapon);
  const refusal = command.type === 'move' ? store.runner.move(command.move) : null;
  if (refusal) say(explainRefusal(refusal, view, words));
  if (command.type === 'charge') say(describeWeapons(view, words));
  return refusal === null;
}

/** Carries out what was typed in battle. Returns whether it was understood and allowed. */
export function runCommand(typed: string, context: Context): boolean {
  const { store, view, words, typing, say, tools, weapon } = context;
  const word = typed.normalize('NFKC').trim().toLowerCase();
  const named = TOOLS.find((name) =>
    [name, words.text[name].toLowerCase(), ...TOOL_LETTERS[name]].includes(word),
  );
  const tool = named && tools[named];
  if (tool) {
    tool();
    return true;
  }
  const { size, weapons } = view.game.rules;
  const command = parseCommand(typed, size, words.text.vocabulary);
  const readMove = (text: string): ReturnType<typeof parseMoveCommand> =>
    parseMoveCommand(text, size, words.text.moveVocabulary);
  const isQuestion = command.ok && command.value.type !== 'fire';
  // A square alone is for the weapon in hand.
  const move = isQuestion
    ? null
    : (readMove(typed) ?? (weapon === 'shell' ? null : readMove(`${weapon} ${typed}`)));
  if (move?.ok && weapons) return runMoveCommand(move.value, context);
  if (move) {
    const problem = weapons && !move.ok && explainMoveNotation(move.error, size, words.text, typing);
    say(problem || words.text.refusals['no-weapons']);
    return false;
  }
  if (!command.ok) {
    say(explainNotation(command.error, size, typing));
    return false;
  }
  if (command.value.type !== 'fire') {
    say(answer(command.value, view, words));
    return true;
  }
  const { squares } = command.value;
  const { due } = view.game;
  // A salvo may be typed whole, or finish one that is partly marked.
  const isWhole = due?.type === 'fire' && squares.length >= due.count;
  const refusal = store.runner.fire(isWhole ? squares : [...view.marked, ...squares]);
  if (refusal) say(explainRefusal(refusal, view, words));
  return refusal === null;
}
