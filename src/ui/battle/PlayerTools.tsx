import { useState, type ReactElement } from 'react';
import type { Seat, Weapon } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { typingText } from '../../i18n/en/common.ts';
import { abilitiesOf, undoPoint } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { changeSettings, useSettings } from '../../store/saved/settings.ts';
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
  readonly weapon: Weapon;
  /** Returns whether the weapon could be taken in hand. */
  readonly chooseWeapon: (weapon: Weapon) => boolean;
  readonly resignDetail?: string;
  readonly onResign?: () => void;
}

type Aid = 'undo' | 'hint';

export function PlayerTools({
  store,
  view,
  words,
  say,
  weapon,
  chooseWeapon,
  resignDetail,
  onResign,
}: Props): ReactElement {
  const typing = useText(typingText);
  // The seat is fixed when the question is put, since the turn may pass while it is up.
  const [resigning, setResigning] = useState<Seat | null>(null);
  const [asking, setAsking] = useState<Aid | null>(null);
  const { text } = words;
  const { match, game, armed, marked } = view;
  const { practice, recorded, resignable, shared, solo } = abilitiesOf(match);
  const isSalvo = game.rules.turns === 'salvo';
  const salvoSize = armed && game.due?.type === 'fire' ? game.due.count : 0;

  const knowsPractice = useSettings((settings) => settings.knowsPractice) || !recorded;

  const help = {
    undo: (): void => say(store.runner.undo() ? text.undone : text.nothingToUndo),
    hint(): void {
      // An older remark would hide the hint's sentence.
      say(armed ? '' : text.refusals['out-of-turn']);
      store.runner.toggleHint();
    },
  };
  const askFor = (aid: Aid) => (): void => {
    const wouldWork = aid === 'hint' ? armed : undoPoint(game, view.viewer ?? 0) !== null;
    if (wouldWork && !knowsPractice) setAsking(aid);
    else help[aid]();
  };
  const [undo, hint] = [askFor('undo'), askFor('hint')];
  const fireSalvo = (): void => {
    const refusal = store.runner.fire(marked);
    if (refusal) say(explainRefusal(refusal, view, words));
  };
  useShortcut('u', practice ? undo : null);
  const tools = { ...(practice && { undo, hint }), ...(isSalvo && { fire: fireSalvo }) };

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
        // What one player has typed is never left for the other to send.
        key={view.viewer}
        className="toolbar-command"
        placeholder={text.typeSquare}
        onCommand={(typed) =>
          runCommand(typed, { store, view, words, typing, say, tools, weapon, chooseWeapon })
        }
      />
      {practice && (
        <>
          <ToolButton icon="undo" aria-keyshortcuts="U" onClick={undo}>
            {text.undo}
          </ToolButton>
          <ToolButton icon="hint" aria-pressed={view.hinted} onClick={hint}>
            {text.hint}
          </ToolButton>
        </>
      )}
      <ShotLog look="tool" {...{ game, words }} />
      {resignable && (
        <ToolButton icon="flag" onClick={() => setResigning(view.viewer)}>
          {text.resign}
        </ToolButton>
      )}
      {asking && (
        <Confirm
          question={text.practiceQuestions[asking]}
          detail={text.practiceDetail}
          yes={text[asking]}
          no={text.keepPlaying}
          onYes={() => {
            changeSettings({ knowsPractice: true });
            help[asking]();
          }}
          onClose={() => setAsking(null)}
        />
      )}
      {resigning !== null && (
        <Confirm
          // A question whose terms have changed is a new one, which a hasty press must not answer.
          key={resignDetail}
          question={shared ? text.resignFor(words.names[resigning]) : text.resignQuestion}
          detail={resignDetail ?? (solo ? text.resignHunt : text.resignDetail)}
          yes={text.resign}
          no={text.keepPlaying}
          onYes={onResign ?? (() => store.runner.resign(resigning))}
          onClose={() => setResigning(null)}
        />
      )}
    </>
  );
}
