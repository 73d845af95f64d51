import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { armamentOf, WEAPON_COST, type Weapon } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { weaponsText } from '../../../i18n/en/weapons.ts';
import { abilitiesOf, shootersOf } from '../../../match/abilities.ts';
import type { MatchView } from '../../../match/view.ts';
import { changeSettings, getSettings } from '../../../store/saved/settings.ts';
import { Flag } from '../../board/Flag.tsx';
import type { Say } from '../../kit/remark.ts';
import { flagOf } from '../flags.ts';
import type { BattleWords } from '../words.ts';
import { ChargeMeter, WeaponPicker } from './WeaponPicker.tsx';
import './weapon-bar.css';

interface Props {
  readonly view: MatchView;
  /** Whether a shot is still in the air, and `view` is from before it. */
  readonly isBehind: boolean;
  readonly words: BattleWords;
  readonly weapon: Weapon;
  readonly onChoose: (weapon: Weapon) => void;
  readonly teach: Say;
}

/** The viewer's weapons and both sides' charge. A spectator has only the charge. */
export function WeaponBar({ view, isBehind, words, weapon, onChoose, teach }: Props): ReactElement {
  const text = useText(weaponsText);
  const { match, game, viewer, armed } = view;
  const { watched, owner } = abilitiesOf(match);
  const armament = armamentOf(game, viewer ?? 0);
  const seats = shootersOf(game.rules);

  const isReady = armed && !isBehind && armament.charge >= WEAPON_COST;
  const explain = useEffectEvent(() => {
    if (getSettings().knowsWeapons) return;
    teach(text.firstReady);
    changeSettings({ knowsWeapons: true });
  });
  useEffect(() => {
    if (isReady) explain();
  }, [isReady]);

  return (
    <div className="weapon-bar" data-watched={watched}>
      {!watched && <WeaponPicker {...{ weapon, armament, onChoose }} />}
      <div className="charges" title={text.charging}>
        {(viewer === 1 ? seats.toReversed() : seats).map((seat) => (
          <div key={seat}>
            {seats.length > 1 && <Flag name={flagOf(match, seat)} />}
            <ChargeMeter
              label={seat === owner ? text.yourCharge : text.theirCharge(words.names[seat])}
              charge={armamentOf(game, seat).charge}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
