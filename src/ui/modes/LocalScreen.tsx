import { useId, useRef, type ReactElement } from 'react';
import { bySeat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { modesText } from '../../i18n/en/menu.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { playerKey } from '../../match/participants.ts';
import type { Placed } from '../../store/saved/drafts.ts';
import { changeModeRules, changeSettings, useModeRules, useSettings } from '../../store/saved/settings.ts';
import { beginMatch, SlotScreen } from '../battle/SlotScreen.tsx';
import { Choice } from '../kit/Choice.tsx';
import { Placing } from '../placing/Placing.tsx';
import { NameField, NamePair } from '../setup/NameField.tsx';
import { RulesPicker } from '../setup/RulesPicker.tsx';

const SLOT = 'local';
const STYLES = ['curtain', 'sideBySide'] as const;

export function LocalScreen(): ReactElement {
  const text = useText(modesText);
  const { nameAndRules } = useText(placingText);
  const { names, sideBySide } = useSettings();
  const rules = useModeRules('local');
  const style = sideBySide ? 'sideBySide' : 'curtain';
  const secondName = useRef<HTMLInputElement>(null);
  const faultId = useId();
  // Records would take the two for one player. Two without names are kept apart there.
  const sameName = playerKey(names[0]) !== '' && playerKey(names[0]) === playerKey(names[1]);
  const start = (placed: Placed): void => {
    if (sameName) return secondName.current?.focus();
    beginMatch(
      SLOT,
      { rules, sideBySide, seats: bySeat((seat) => ({ kind: 'human', name: names[seat] })) },
      placed,
    );
  };
  return (
    <SlotScreen slot={SLOT}>
      <Placing
        slot={SLOT}
        seat={0}
        rules={rules}
        mode="local"
        heading={text.firstPlaces}
        optionsLabel={nameAndRules}
        onStart={start}
      >
        <NamePair>
          <NameField />
          <NameField
            seat={1}
            ref={secondName}
            aria-invalid={sameName}
            aria-describedby={sameName ? faultId : undefined}
          />
        </NamePair>
        {sameName && (
          <p id={faultId} role="alert" className="note warning">
            {text.sameName}
          </p>
        )}
        <Choice
          label={text.screenStyle}
          options={STYLES}
          value={style}
          nameOf={(option) => text.styles[option]}
          note={text.styleNotes[style]}
          onChange={(option) => changeSettings({ sideBySide: option === 'sideBySide' })}
        />
        <RulesPicker rules={rules} onChange={(chosen) => changeModeRules('local', chosen)} />
      </Placing>
    </SlotScreen>
  );
}
