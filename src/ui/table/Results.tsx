import type { ReactElement } from 'react';
import { endsOf, formatSquare, type Outcome, type Ship } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tableText } from '../../i18n/en/table.ts';
import { Mark } from '../board/Mark.tsx';
import { CommandBox } from '../kit/CommandBox.tsx';
import { Confirm, Dialog } from '../kit/Dialog.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useShortcut } from '../kit/keys.ts';
import { onDemand } from '../kit/on-demand.tsx';
import type { ResultEntry } from './result-entry.ts';
import './table.css';

const Weapons = onDemand(async () => (await import('./Weapons.tsx')).Weapons);

const OUTCOMES: readonly Outcome[] = ['miss', 'hit', 'sunk'];

interface Props {
  readonly size: number;
  readonly resultEntry: ResultEntry;
  readonly hasWeapons: boolean;
}

/** Where the result of a shot is entered. */
export function Results({ size, resultEntry, hasWeapons }: Props): ReactElement {
  const text = useText(tableText);
  const battle = useText(battleText);
  const common = useText(commonText);
  const { selected, ambiguous, costly, chooseWreck, takeBack, dismiss, weaponEntry } = resultEntry;
  const takesResult = weaponEntry.weapon === 'shell' && weaponEntry.open?.move.weapon !== 'sonar';
  // No letter is a shortcut here, since each of M, H, S and U can begin a typed command.
  useShortcut('Delete', takeBack);
  useShortcut('Backspace', takeBack);
  const wreckName = (ship: Ship): string => {
    const [from, to] = endsOf(ship);
    return text.wreck(common.ship(ship.length), formatSquare(from, size), formatSquare(to, size));
  };
  return (
    <div className="card stack table-results">
      {takesResult && (
        <fieldset className="field">
          <legend className="label">
            {selected === undefined ? text.result : text.resultAt(formatSquare(selected, size))}
          </legend>
          <div className="table-outcomes">
            {OUTCOMES.map((outcome) => (
              <button key={outcome} type="button" onClick={() => resultEntry.enter(outcome)}>
                <span className="table-sign">
                  <Mark kind={outcome === 'sunk' ? 'wreck' : outcome} />
                </span>
                {text.outcomes[outcome]}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {hasWeapons && <Weapons {...{ size, weaponEntry }} />}
      <div className="row table-tools">
        <CommandBox className="table-command" placeholder={text.typeResult} onCommand={resultEntry.type} />
        <button type="button" onClick={resultEntry.undo}>
          <Icon name="undo" />
          {battle.undo}
        </button>
        {hasWeapons && (
          <button type="button" disabled={weaponEntry.open !== null} onClick={weaponEntry.lose}>
            {text.weapons.lost}
          </button>
        )}
      </div>
      {takeBack && (
        <button type="button" aria-keyshortcuts="Delete" onClick={takeBack}>
          {text.takeBack}
        </button>
      )}
      <p className="note for-mouse">{text.keys}</p>
      {costly && (
        <Confirm
          question={text.correctQuestion(formatSquare(costly.square, size))}
          detail={text.correctDetail(costly.misfits)}
          yes={text.correct}
          no={text.keep}
          onYes={resultEntry.confirmCorrection}
          onClose={dismiss}
        />
      )}
      {ambiguous && (
        <Dialog heading={text.whichShip} onClose={dismiss}>
          <p>{text.whichShipDetail}</p>
          <div className="stack">
            {ambiguous.wrecks.map((ship) => (
              <button key={ship.join()} type="button" onClick={() => chooseWreck(ship)}>
                {wreckName(ship)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
