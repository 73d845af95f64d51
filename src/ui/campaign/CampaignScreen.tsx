import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../i18n/current.ts';
import { campaignText } from '../../i18n/en/campaign.ts';
import { commonText } from '../../i18n/en/common.ts';
import { MISSIONS } from '../../match/campaign/missions.ts';
import { ALL_STARS, currentMission, mayPlay, starCount } from '../../store/campaign/progress.ts';
import { savedCampaign } from '../../store/saved/campaign.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { chosenFlag } from '../battle/flags.ts';
import { Flag } from '../board/Flag.tsx';
import type { ScreenProps } from '../kit/address.ts';
import { focusIfLost } from '../kit/focus.ts';
import { parseMissionAddress } from './addresses.ts';
import { Briefing } from './Briefing.tsx';
import { Star } from './Goals.tsx';
import { Locker } from './Locker.tsx';
import { MissionScreen } from './MissionScreen.tsx';
import { SeaChart } from './SeaChart.tsx';
import './campaign.css';

export function CampaignScreen({ rest }: ScreenProps): ReactElement {
  const text = useText(campaignText);
  const { pages } = useText(commonText);
  const campaign = useStore(savedCampaign);
  const flag = useSettings(chosenFlag);
  const [inLocker, setInLocker] = useState(false);
  const { mission, inBattle } = parseMissionAddress(rest);
  if (mission && inBattle && mayPlay(campaign, mission))
    return <MissionScreen key={mission.id} mission={mission} />;

  const chosen = mission ?? currentMission(campaign);
  const stars = starCount(campaign);
  return (
    <div className="campaign">
      <div className="campaign-voyage">
        <div className="campaign-head">
          <h1 tabIndex={-1} ref={focusIfLost}>
            {pages.campaign}
          </h1>
          <p>
            <Star state="won" />
            <span aria-hidden="true">
              {stars}/{ALL_STARS}
            </span>
            <span className="visually-hidden">{text.stars(stars, ALL_STARS)}</span>
          </p>
          <button
            type="button"
            aria-haspopup="dialog"
            aria-label={text.locker.heading}
            onClick={() => setInLocker(true)}
          >
            <Flag name={flag} />
            <span>{text.locker.heading}</span>
          </button>
        </div>
        {rest && !mission && (
          <p role="alert" className="warning">
            {text.noSuchMission(MISSIONS.length)}
          </p>
        )}
        <div className="campaign-chart">
          <SeaChart {...{ campaign, chosen }} />
        </div>
      </div>
      <Briefing campaign={campaign} mission={chosen} />
      {inLocker && <Locker stars={stars} onClose={() => setInLocker(false)} />}
    </div>
  );
}
