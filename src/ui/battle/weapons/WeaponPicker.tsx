import { useId, type KeyboardEvent, type ReactElement } from 'react';
import { MAX_CHARGE, WEAPON_COST, weaponRefusal, WEAPONS } from '../../../engine/internal.ts';
import type { Armament, Weapon } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { battleText } from '../../../i18n/en/battle.ts';
import { weaponsText } from '../../../i18n/en/weapons.ts';
import { WeaponIcon } from '../../board/WeaponIcon.tsx';
import { useShortcut } from '../../kit/keys.ts';
import './weapon-picker.css';

interface Props {
  readonly weapon: Weapon;
  readonly armament: Armament;
  /** Also called for a weapon that cannot be used now, so that the reason can be given. */
  readonly onChoose: (weapon: Weapon) => void;
}

/** The weapons as radio buttons. W goes round those that are ready. */
export function WeaponPicker({ weapon, armament, onChoose }: Props): ReactElement {
  const { weapons: names } = useText(battleText);
  const text = useText(weaponsText);
  const group = useId();
  const ready = WEAPONS.filter((each) => !weaponRefusal(each, armament));
  // With only the shell ready, asking for another tells the player what is missing.
  useShortcut('w', () =>
    onChoose(ready.length > 1 ? (ready[ready.indexOf(weapon) + 1] ?? 'shell') : 'torpedo'),
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') document.querySelector<HTMLElement>('.aiming [tabindex="0"]')?.focus();
    if (event.key !== 'Escape' || weapon === 'shell') return;
    event.preventDefault();
    onChoose('shell');
  };
  return (
    <div className="weapon-picker" role="radiogroup" aria-label={text.weapon} aria-keyshortcuts="W">
      {WEAPONS.map((each) => (
        <label key={each} title={text.does[each]} data-loaded={each !== 'shell' && ready.includes(each)}>
          <input
            type="radio"
            name={group}
            checked={each === weapon}
            aria-disabled={!ready.includes(each)}
            onChange={() => onChoose(each)}
            onKeyDown={onKeyDown}
          />
          <span>
            <WeaponIcon weapon={each} />
            {names[each]}
          </span>
        </label>
      ))}
    </div>
  );
}

/** A pip for each charge, in groups that each pay for a weapon. */
export function ChargeMeter({
  label,
  charge,
}: {
  readonly label: string;
  readonly charge: number;
}): ReactElement {
  const text = useText(weaponsText);
  const loaded = charge - (charge % WEAPON_COST);
  return (
    <span
      className="charge-meter"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={MAX_CHARGE}
      aria-valuenow={charge}
      aria-valuetext={text.chargeOf(charge, MAX_CHARGE)}
    >
      {Array.from({ length: MAX_CHARGE }, (_, pip) => (
        <span key={pip} data-state={pip < loaded ? 'loaded' : pip < charge ? 'charged' : 'empty'} />
      ))}
    </span>
  );
}
