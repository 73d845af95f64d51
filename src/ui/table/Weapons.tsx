import type { ReactElement } from 'react';
import { formatSquare, sonarArea, type Worksheet } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { tableText } from '../../i18n/en/table.ts';
import { weaponsText } from '../../i18n/en/weapons.ts';
import { ChargeMeter, WeaponPicker } from '../battle/weapons/WeaponPicker.tsx';
import { describeMove } from '../battle/words.ts';
import type { ResultEntry } from './result-entry.ts';
import './table.css';

interface Props {
  readonly sheet: Worksheet;
  readonly resultEntry: ResultEntry;
}

/** The table helper's weapons: which to call, the charge, and what sonar read. */
export function Weapons({ sheet: { rules }, resultEntry: { weaponEntry } }: Props): ReactElement {
  const text = useText(tableText).weapons;
  const battle = useText(battleText);
  const { yourCharge } = useText(weaponsText);
  const { weapon, armament, open, advised, pingAt } = weaponEntry;
  return (
    <>
      {pingAt !== undefined && (
        <fieldset className="field">
          <legend className="label">{text.readingAt(formatSquare(pingAt, rules.size))}</legend>
          <div className="table-counts">
            {Array.from({ length: sonarArea(pingAt, rules.size).length + 1 }, (_, count) => (
              <button key={count} type="button" onClick={() => weaponEntry.read(pingAt, count)}>
                {count}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {advised?.weapon === weapon && (
        <button type="button" className="primary" onClick={() => weaponEntry.call(advised)}>
          {text.call(describeMove(advised, rules.size, battle))}
        </button>
      )}
      {!open && <WeaponPicker {...{ weapon, armament }} onChoose={weaponEntry.choose} />}
      <div className="row table-charge">
        <ChargeMeter label={yourCharge} charge={armament.charge} />
        <button type="button" disabled={open !== null} onClick={weaponEntry.lose}>
          {text.lost}
        </button>
      </div>
    </>
  );
}
