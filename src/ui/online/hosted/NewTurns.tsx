import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { PRESETS } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { DAYS_A_MOVE, ID_DIGITS } from '../../../match/hosted/protocol.ts';
import { cleanName } from '../../../match/participants.ts';
import { ask, randomDigits } from '../../../store/hosted/server.ts';
import { renewIslands } from '../../../store/islands.ts';
import type { Placed } from '../../../store/saved/drafts.ts';
import { choices, choose, discardHostedDraft, PLACING_SLOT } from '../../../store/saved/hosted.ts';
import { changeModeRules, getSettings, useModeRules } from '../../../store/saved/settings.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Placing } from '../../placing/Placing.tsx';
import { NameField } from '../../setup/NameField.tsx';
import { RulesPicker } from '../../setup/RulesPicker.tsx';
import { hrefOfGame } from './addresses.ts';
import { useAttempt } from './use-attempt.tsx';

const FEWER_TURNS = ['salvo', 'arsenal'] as const;

/** Sets up a game by turns. Its maker places first, so that they need not come back before the battle. */
export function NewTurns(): ReactElement {
  const text = useText(hostedText);
  const common = useText(commonText);
  const words = text.turns;
  const rules = useModeRules('online');
  const days = useStore(choices, (chosen) => chosen.days);
  const [attempt, failure] = useAttempt();
  // Drawn once, so that asking again after a lost reply makes no second game.
  const [id] = useState(() => randomDigits(ID_DIGITS));
  const invite = ({ fleet }: Placed): void =>
    attempt(async () => {
      const name = cleanName(getSettings().names[0]);
      const reply = await ask('invite', { match: id, rules, days, name, fleet });
      if (!reply.ok) return reply.error;
      discardHostedDraft();
      renewIslands('online');
      location.replace(hrefOfGame({ id }));
      return null;
    });
  return (
    <>
      <Placing
        slot={PLACING_SLOT}
        seat={0}
        rules={rules}
        heading={text.choices.turns.name}
        optionsLabel={words.options}
        onStart={invite}
      >
        <Choice
          label={words.time}
          options={DAYS_A_MOVE}
          value={days}
          nameOf={text.days}
          onChange={(chosen) => choose({ days: chosen })}
          note={`${words.timeNote} ${words.linkNext}`}
        />
        <div className="field">
          <RulesPicker rules={rules} onChange={(chosen) => changeModeRules('online', chosen)} />
          {rules.turns !== 'salvo' && !rules.weapons && (
            <p className="note row">
              {words.fewer}
              {FEWER_TURNS.map((preset) => (
                <button
                  key={preset}
                  type="button"
                  className="link"
                  onClick={() => changeModeRules('online', PRESETS[preset])}
                >
                  {common.presets[preset]}
                </button>
              ))}
            </p>
          )}
        </div>
        <NameField />
      </Placing>
      {failure}
    </>
  );
}
