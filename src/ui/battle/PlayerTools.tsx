import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { typingText } from '../../i18n/en/typing.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchStore } from '../../store/match/match-store.ts';
import type { MatchView } from '../../store/match/view.ts';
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
}

export function PlayerTools({ store, view, words, say }: Props): ReactElement {
  const typing = useText(typingText);
  const [resigning, setResigning] = useState(false);
  const { text } = words;
  const { match, game, armed, marked } = view;
  const { practice } = abilitiesOf(match);
  const isSalvo = game.rules.turns === 'salvo';
  const salvoSize = armed && game.due?.type === 'fire' ? game.due.count : 0;

  const undo = (): void => say(store.undo() ? text.undone : text.nothingToUndo);
  const hint = (): void => (armed ? store.toggleHint() : say(text.refusals['out-of-turn']));
  const fireSalvo = (): void => {
    const refusal = store.fire(marked);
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
      <Tool icon="flag" onClick={() => setResigning(true)}>
        {text.resign}
      </Tool>
      {resigning && (
        <Confirm
          question={text.resignQuestion}
          detail={text.resignDetail}
          yes={text.resign}
          no={text.keepPlaying}
          onYes={() => store.resign()}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}
