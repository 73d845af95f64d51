import type { ReactElement } from 'react';
import { endsOf, formatSquare, type Outcome, type Ship } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tableText } from '../../i18n/en/table.ts';
import { Mark } from '../board/Mark.tsx';
import { CommandBox } from '../kit/CommandBox.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useShortcut } from '../kit/shortcut.ts';
import type { Entering } from './entering.ts';

const KEYS = { miss: 'm', hit: 'h', sunk: 's' };
const OUTCOMES: readonly Outcome[] = ['miss', 'hit', 'sunk'];

function ResultButton({
  outcome,
  enter,
}: {
  readonly outcome: Outcome;
  readonly enter: () => void;
}): ReactElement {
  const text = useText(tableText);
  useShortcut(KEYS[outcome], enter);
  return (
    <button type="button" aria-keyshortcuts={KEYS[outcome].toUpperCase()} onClick={enter}>
      <span className="table-sign">
        <Mark kind={outcome === 'sunk' ? 'wreck' : outcome} />
      </span>
      {text.outcomes[outcome]}
    </button>
  );
}

interface Props {
  readonly size: number;
  readonly entering: Entering;
}

/** Where the result of a shot is entered. */
export function Results({ size, entering }: Props): ReactElement {
  const text = useText(tableText);
  const battle = useText(battleText);
  const common = useText(commonText);
  const { selected, doubt, settleDoubt } = entering;
  useShortcut('u', entering.undo);
  const wreckName = (ship: Ship): string => {
    const [from, to] = endsOf(ship);
    return text.wreck(common.ship(ship.length), formatSquare(from, size), formatSquare(to, size));
  };
  return (
    <div className="card stack table-results">
      <fieldset className="field">
        <legend className="label">
          {selected === undefined ? text.result : text.resultAt(formatSquare(selected, size))}
        </legend>
        <div className="table-outcomes">
          {OUTCOMES.map((outcome) => (
            <ResultButton key={outcome} outcome={outcome} enter={() => entering.enter(outcome)} />
          ))}
        </div>
      </fieldset>
      <div className="row">
        <CommandBox placeholder={text.typeResult} onCommand={entering.type} />
        <button type="button" aria-keyshortcuts="U" onClick={entering.undo}>
          <Icon name="undo" />
          {battle.undo}
        </button>
      </div>
      <p className="note for-mouse">{text.keys}</p>
      {doubt && (
        <Dialog heading={text.whichShip} onClose={() => settleDoubt(null)}>
          <p>{text.whichShipDetail}</p>
          <div className="stack">
            {doubt.wrecks.map((ship) => (
              <button key={ship.join()} type="button" onClick={() => settleDoubt(ship)}>
                {wreckName(ship)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
