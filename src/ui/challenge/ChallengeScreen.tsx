import { useMemo, useState, type ReactElement } from 'react';
import {
  EMPTY_CHART,
  formatChallenge,
  parseChallenge,
  parseScore,
  soloRules,
  type Challenge,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { challengeText } from '../../i18n/en/challenge.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { cleanName } from '../../match/participants.ts';
import { DRAFT_SLOT, huntsUnderway } from '../../store/challenges.ts';
import { changeModeRules, useModeRules, useSettings } from '../../store/saved/settings.ts';
import { addressOf, linkTo, type ScreenProps } from '../kit/address.ts';
import { BadLink } from '../kit/BadLink.tsx';
import { isolated } from '../kit/names.ts';
import { ShareBox } from '../kit/ShareBox.tsx';
import { Placing } from '../placing/Placing.tsx';
import { NameField } from '../setup/NameField.tsx';
import { RulesPicker } from '../setup/RulesPicker.tsx';
import { ChallengeHunt } from './ChallengeHunt.tsx';
import { ChallengeSummary, ScoreCard } from './Summary.tsx';
import './challenge.css';

function HuntsUnderway(): ReactElement | null {
  const text = useText(challengeText);
  const [hunts] = useState(huntsUnderway);
  if (hunts.length === 0) return null;
  return (
    <section className="card challenge-hunts">
      <h2 className="label">{text.underway}</h2>
      <ul>
        {hunts.map(({ code, hider, shots }) => (
          <li key={code}>
            <a href={addressOf('challenge', code)}>{text.resume(isolated(hider), shots)}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Places a fleet and makes its link. The draft is saved, and gives the same link after a reload. */
function NewChallenge(): ReactElement {
  const text = useText(challengeText);
  const common = useText(commonText);
  const { nameAndRules } = useText(placingText);
  const { names } = useSettings();
  const rules = useModeRules('challenge');
  const [made, setMade] = useState<Challenge | null>(null);
  if (made) {
    return (
      <ChallengeSummary
        heading={text.hidden}
        detail={text.sendIt}
        board={{ label: common.yourWaters, rules: made.rules, chart: EMPTY_CHART, fleet: made.fleet }}
      >
        <ShareBox label={text.challengeLink} value={linkTo('challenge', formatChallenge(made))} />
        <p className="note">{text.notSecret}</p>
        <button type="button" onClick={() => setMade(null)}>
          {text.change}
        </button>
      </ChallengeSummary>
    );
  }
  return (
    <Placing
      slot={DRAFT_SLOT}
      seat={0}
      rules={rules}
      heading={text.heading}
      optionsLabel={nameAndRules}
      startLabel={text.makeLink}
      onStart={({ fleet }) => {
        setMade({ rules: soloRules(rules), fleet, hider: cleanName(names[0]) });
        scrollTo(0, 0);
      }}
    >
      <RulesPicker rules={rules} onChange={(chosen) => changeModeRules('challenge', chosen)} />
      <p className="note">{text.soloNote}</p>
      <NameField />
      <HuntsUnderway />
    </Placing>
  );
}

function LinkedChallenge({ code }: { readonly code: string }): ReactElement {
  const challenge = useMemo(() => parseChallenge(code), [code]);
  const score = useMemo(() => parseScore(code), [code]);
  if (challenge.ok) return <ChallengeHunt challenge={challenge.value} />;
  if (score.ok) return <ScoreCard score={score.value} />;
  return <BadLink refusal={challenge.error === 'wrong-kind' ? score.error : challenge.error} />;
}

export function ChallengeScreen({ rest }: ScreenProps): ReactElement {
  return rest === '' ? <NewChallenge /> : <LinkedChallenge key={rest} code={rest} />;
}
