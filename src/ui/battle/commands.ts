import {
  latestVolley,
  lengthsLeft,
  otherSeat,
  parseCommand,
  SEATS,
  type Command,
  type Refusal,
} from '../../engine/internal.ts';
import type { typingText } from '../../i18n/en/common.ts';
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
      return text.answers.help;
    case 'last': {
      const latest = new Set([
        ...recentVolleys(view, words).flat(),
        ...SEATS.flatMap((seat) => latestVolley(game, seat)),
      ]);
      return (
        game.shots
          .filter((shot) => latest.has(shot))
          .map(words.shot)
          .join(' ') || text.logEmpty
      );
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
}

/** Carries out what was typed in battle. Returns whether it was understood and allowed. */
export function runCommand(typed: string, { store, view, words, typing, say, tools }: Context): boolean {
  const word = typed.normalize('NFKC').trim().toLowerCase();
  const named = TOOLS.find((name) =>
    [name, words.text[name].toLowerCase(), ...TOOL_LETTERS[name]].includes(word),
  );
  const tool = named && tools[named];
  if (tool) {
    tool();
    return true;
  }
  const { size } = view.game.rules;
  const command = parseCommand(typed, size, words.text.vocabulary);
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
