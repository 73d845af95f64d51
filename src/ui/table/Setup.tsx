import { useState, type ReactElement } from 'react';
import { withNewIslands, withVolleySize, type Rules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tableText } from '../../i18n/en/table.ts';
import { platform } from '../../store/platform.ts';
import { changeModeRules } from '../../store/saved/settings.ts';
import type { TableHelper } from '../../store/saved/table.ts';
import { Confirm } from '../kit/Dialog.tsx';
import { useGameOnScreen } from '../kit/menu-state.ts';
import { RulesPicker } from '../setup/RulesPicker.tsx';

interface Props {
  readonly table: TableHelper;
  readonly allSunk: boolean;
}

/** The rules, which can change until the first entry, and the size of a salvo, which changes all along. */
export function Setup({ table: { sheet, keep, startOver }, allSunk }: Props): ReactElement {
  const text = useText(tableText);
  const common = useText(commonText);
  const [confirming, setConfirming] = useState(false);
  const { rules, entries } = sheet;
  const underway = entries.length > 0 && !allSunk;
  const clear = (): void => startOver(withNewIslands(rules, platform().random));
  const changeRules = (chosen: Rules): void => {
    changeModeRules('table', chosen);
    startOver(chosen);
  };
  const loss = { question: text.newGameQuestion, detail: text.newGameDetail, yes: text.clear };
  useGameOnScreen({ rules, startOver: clear, loss: underway ? loss : null });
  return (
    <div className="card stack">
      {rules.turns === 'salvo' && (
        <div className="field">
          <label className="field inline">
            <span className="label">{text.volleySize}</span>
            <select
              value={sheet.volleySize}
              onChange={({ target }) => keep(withVolleySize(sheet, Number(target.value)))}
            >
              {rules.lengths.map((_, index) => (
                <option key={index}>{index + 1}</option>
              ))}
            </select>
          </label>
          <p className="note">{text.volleyNote}</p>
        </div>
      )}
      {entries.length === 0 ? (
        <RulesPicker rules={rules} onChange={changeRules} />
      ) : (
        <>
          <p className="note">{common.describeRules(rules)}</p>
          <button
            type="button"
            className={allSunk ? 'primary' : undefined}
            onClick={() => (underway ? setConfirming(true) : clear())}
          >
            {common.newGame}
          </button>
        </>
      )}
      {confirming && <Confirm {...loss} no={text.keep} onYes={clear} onClose={() => setConfirming(false)} />}
    </div>
  );
}
