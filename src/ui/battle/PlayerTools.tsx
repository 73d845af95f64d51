import { useState, type ReactElement } from 'react';
import type { Seat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { typingText } from '../../i18n/en/common.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { CommandBox } from '../kit/CommandBox.tsx';
import { Confirm } from '../kit/Dialog.tsx';
import { useShortcut } from '../kit/keys.ts';
import type { Say } from '../kit/remark.ts';
import { explainRefusal, runCommand } from './commands.ts';
import { ShotLog, ToolButton } from './Toolbar.tsx';
import type { BattleWords } from './words.ts';
import './toolbar.css';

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
          className="primary fire-salvo"
          aria-disabled={!armed || marked.length < salvoSize}
          onClick={fireSalvo}
        >
          {armed ? text.fireSalvo(marked.length, salvoSize) : text.fire}
        </button>
      )}
      <CommandBox
        className="toolbar-command"
        placeholder={text.typeSquare}
        onCommand={(typed) => runCommand(typed, { store, view, words, typing, say })}
      />
      {practice && (
        <>
          <ToolButton icon="undo" aria-keyshortcuts="U" onClick={undo}>
            {text.undo}
          </ToolButton>
          <ToolButton icon="hint" aria-keyshortcuts="H" aria-pressed={view.hinted} onClick={hint}>
            {text.hint}
          </ToolButton>
        </>
      )}
      <ShotLog shots={game.shots} words={words} />
      <ToolButton icon="flag" onClick={() => setResigning(view.viewer)}>
        {text.resign}
      </ToolButton>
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
