import type { ReactElement } from 'react';
import { formatSquare, sonarArea } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { tableText } from '../../i18n/en/table.ts';
import { weaponsText } from '../../i18n/en/weapons.ts';
import { ChargeMeter, WeaponPicker } from '../battle/weapons/WeaponPicker.tsx';
import { describeMove } from '../battle/words.ts';
import type { WeaponEntry } from './weapon-entry.ts';
import './table.css';

interface Props {
  readonly size: number;
  readonly weaponEntry: WeaponEntry;
}

/** The table helper's weapons: which to call, the charge, and what sonar read. */
export function Weapons({ size, weaponEntry }: Props): ReactElement {
  const text = useText(tableText).weapons;
  const battle = useText(battleText);
  const { yourCharge } = useText(weaponsText);
  const { weapon, armament, open, advised, pingAt } = weaponEntry;
  return (
    <>
      {pingAt !== undefined && (
        <fieldset className="field">
          <legend className="label">{text.readingAt(formatSquare(pingAt, size))}</legend>
          <div className="table-counts">
            {Array.from({ length: sonarArea(pingAt, size).length + 1 }, (_, count) => (
              <button key={count} type="button" onClick={() => weaponEntry.read(pingAt, count)}>
                {count}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {advised?.weapon === weapon && (
        <button type="button" className="primary" onClick={() => weaponEntry.call(advised)}>
          {text.call(describeMove(advised, size, battle))}
        </button>
      )}
      {!open && (
        <div className="row table-weapons">
          <WeaponPicker {...{ weapon, armament }} onChoose={weaponEntry.choose} />
          <ChargeMeter label={yourCharge} charge={armament.charge} />
        </div>
      )}
    </>
  );
}
