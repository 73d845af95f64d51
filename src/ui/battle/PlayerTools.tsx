import { useState, type ReactElement } from 'react';
import type { Seat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { typingText } from '../../i18n/en/typing.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchStore } from '../../store/match-store.ts';
import type { MatchView } from '../../match/view.ts';
import { CommandBox } from '../kit/CommandBox.tsx';
import { Confirm } from '../kit/Confirm.tsx';
import type { Say } from '../kit/remark.ts';
import { useShortcut } from '../kit/shortcut.ts';
import { explainRefusal, runCommand } from './commands.ts';
import { ShotLog } from './ShotLog.tsx';
import { Tool } from './Tool.tsx';
import type { BattleWords } from './words.ts';

interface Props {
  readonly store: MatchStore;
  readonly view: MatchView;
  readonly words: BattleWords;
  readonly say: Say;
  readonly resignDetail?: string;
}

export function PlayerTools({ store, view, words, say, resignDetail }: Props): ReactElement {
  const typing = useText(typingText);
  // The seat is fixed when the question is put, since the turn may pass while it is up.
  const [resigning, setResigning] = useState<Seat | null>(null);
  const { text } = words;
  const { match, game, armed, marked } = view;
  const { practice, shared, solo } = abilitiesOf(match);
  const isSalvo = game.rules.turns === 'salvo';
  const salvoSize = armed && game.due?.type === 'fire' ? game.due.count : 0;

  const undo = (): void => say(store.runner.undo() ? text.undone : text.nothingToUndo);
  const hint = (): void => {
    // An older remark would hide the hint's sentence.
    say(armed ? '' : text.refusals['out-of-turn']);
    store.runner.toggleHint();
  };
  const fireSalvo = (): void => {
    const refusal = store.runner.fire(marked);
    if (refusal) say(explainRefusal(refusal, view, words));
  };
  useShortcut('u', practice ? undo : null);
  useShortcut('h', practice ? hint : null);
  useShortcut('f', isSalvo ? fireSalvo : null);

  return (
    <>
      {isSalvo && (
        <button
          type="button"
          className="primary salvo"
          aria-disabled={!armed || marked.length < salvoSize}
          onClick={fireSalvo}
        >
          {armed ? text.fireSalvo(marked.length, salvoSize) : text.fire}
        </button>
      )}
      <CommandBox
        placeholder={text.typeSquare}
        onCommand={(typed) => runCommand(typed, { store, view, words, typing, say })}
      />
      {practice && (
        <>
          <Tool icon="undo" aria-keyshortcuts="U" onClick={undo}>
            {text.undo}
          </Tool>
          <Tool icon="hint" aria-keyshortcuts="H" aria-pressed={view.hinted} onClick={hint}>
            {text.hint}
          </Tool>
        </>
      )}
      <ShotLog shots={game.shots} words={words} />
      <Tool icon="flag" onClick={() => setResigning(view.viewer)}>
        {text.resign}
      </Tool>
      {resigning !== null && (
        <Confirm
          question={shared ? text.resignFor(words.names[resigning]) : text.resignQuestion}
          detail={resignDetail ?? (solo ? text.resignHunt : text.resignDetail)}
          yes={text.resign}
          no={text.keepPlaying}
          onYes={() => store.runner.resign(resigning)}
          onClose={() => setResigning(null)}
        />
      )}
    </>
  );
}
