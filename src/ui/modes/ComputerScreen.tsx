import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import type { Placed } from '../../store/saved/drafts.ts';
import { changeModeRules, changeSettings, useSettings } from '../../store/saved/settings.ts';
import { beginMatch, SlotScreen } from '../battle/SlotScreen.tsx';
import { onDemand } from '../kit/on-demand.tsx';
import { Placing } from '../placing/Placing.tsx';
import { LevelPicker } from '../setup/LevelPicker.tsx';
import { NameField } from '../setup/NameField.tsx';
import { RulesPicker } from '../setup/RulesPicker.tsx';

const SLOT = 'computer';

const AdmiralMemory = onDemand(async () => (await import('../setup/AdmiralMemory.tsx')).AdmiralMemory);

export function ComputerScreen(): ReactElement {
  const text = useText(placingText);
  const {
    names: [name],
    level,
    rules,
  } = useSettings();
  const start = (placed: Placed): void =>
    beginMatch(
      SLOT,
      {
        rules,
        seats: [
          { kind: 'human', name },
          { kind: 'computer', level },
        ],
      },
      placed,
    );
  return (
    <SlotScreen slot={SLOT}>
      <Placing
        slot={SLOT}
        seat={0}
        mode="computer"
        optionsLabel={text.levelAndRules}
        rules={rules}
        studied={level === 'admiral' ? name : undefined}
        onStart={start}
      >
        <div className="field">
          <LevelPicker
            label={text.level}
            value={level}
            onChange={(chosen) => changeSettings({ level: chosen })}
          />
          {level === 'admiral' && <AdmiralMemory key={name} name={name} />}
        </div>
        <RulesPicker rules={rules} onChange={(chosen) => changeModeRules('computer', chosen)} />
        <NameField />
      </Placing>
    </SlotScreen>
  );
}
