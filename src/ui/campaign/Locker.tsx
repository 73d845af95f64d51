import { useId, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { campaignText } from '../../i18n/en/campaign.ts';
import { REWARDS, type Reward } from '../../store/campaign/rewards.ts';
import { changeSettings, useSettings } from '../../store/saved/settings.ts';
import { Flag } from '../board/Flag.tsx';
import { ShipArt } from '../board/ShipArt.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Star } from './Goals.tsx';
import './locker.css';

/** Signal flags have the same names in every language. */
const FLAG_NAMES = {
  papa: 'Papa',
  tango: 'Tango',
  xray: 'X-ray',
  mike: 'Mike',
  yankee: 'Yankee',
  zulu: 'Zulu',
};

function nameOf(reward: Reward, { paints }: typeof campaignText.english.locker): string {
  return reward.kind === 'flag' ? FLAG_NAMES[reward.name] : paints[reward.name];
}

function choose({ kind, name }: Reward): void {
  changeSettings({ [kind]: name });
}

function Sample({ reward }: { readonly reward: Reward }): ReactElement {
  if (reward.kind === 'flag') return <Flag name={reward.name} />;
  return (
    <span className="paint-sample" data-paint={reward.name}>
      <ShipArt length={3} />
    </span>
  );
}

function Shelf({ kind, stars }: { readonly kind: Reward['kind']; readonly stars: number }): ReactElement {
  const text = useText(campaignText).locker;
  const chosen = useSettings((settings) => settings[kind]);
  const group = useId();
  return (
    <fieldset className="field">
      <legend className="label">{text[kind]}</legend>
      <div className="shelf">
        {REWARDS.filter((reward) => reward.kind === kind).map((reward) => (
          <label key={reward.name}>
            <input
              type="radio"
              name={group}
              checked={reward.name === chosen}
              disabled={reward.stars > stars}
              onChange={() => choose(reward)}
            />
            <span className="shelf-item">
              <span className="shelf-sample" data-kind={kind}>
                <Sample reward={reward} />
              </span>
              {nameOf(reward, text)}
              {reward.stars > stars && (
                <>
                  <small aria-hidden="true">
                    <Star state="won" /> {reward.stars}
                  </small>
                  <span className="visually-hidden">, {text.needs(reward.stars)}</span>
                </>
              )}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Locker({
  stars,
  onClose,
}: {
  readonly stars: number;
  readonly onClose: () => void;
}): ReactElement {
  const text = useText(campaignText).locker;
  return (
    <Dialog heading={text.heading} onClose={onClose}>
      <p className="note">{text.note}</p>
      <Shelf kind="flag" stars={stars} />
      <Shelf kind="paint" stars={stars} />
    </Dialog>
  );
}

/** Tells of a reward that has just been won, and offers it at once. */
export function Unlocked({ reward }: { readonly reward: Reward }): ReactElement {
  const text = useText(campaignText).locker;
  const inUse = useSettings((settings) => settings[reward.kind] === reward.name);
  return (
    <p className="unlocked">
      <Sample reward={reward} />
      <span>
        {text.unlocked[reward.kind]}: <strong>{nameOf(reward, text)}</strong>
      </span>
      <button type="button" className="link" onClick={() => choose(reward)}>
        {inUse ? text.inUse : text.use}
      </button>
    </p>
  );
}
