/** A mission's part of the result card. */
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { tipAfter } from '../../match/campaign/coaching.ts';
import { starsOf } from '../../match/campaign/goals.ts';
import { missionNumbered, type Mission } from '../../match/campaign/missions.ts';
import type { MatchView } from '../../match/view.ts';
import { placeAgain, retryMission } from '../../store/campaign/attempts.ts';
import { starCount } from '../../store/campaign/progress.ts';
import { REWARDS } from '../../store/campaign/rewards.ts';
import { savedCampaign } from '../../store/saved/campaign.ts';
import { briefingAddress } from './addresses.ts';
import { GoalList, statesOf } from './Goals.tsx';
import { Unlocked } from './Locker.tsx';
import { useMissionWords } from './words.ts';
import './debriefing.css';

interface Props {
  readonly mission: Mission;
  readonly view: MatchView;
}

/** The stars and what they unlock, or else one tip. */
export function Debriefing({
  mission,
  view: { game },
  starsBefore,
}: Props & { readonly starsBefore: number }): ReactElement {
  const { text, commander } = useMissionWords(mission);
  const stars = useStore(savedCampaign, starCount);
  if (game.ending?.winner !== 0) {
    const tips = { ...text.tips, 'where-to-look': commander.look, 'where-to-hide': commander.hide };
    return (
      <p className="defeat-tip">
        <strong>{text.tip}:</strong> {tips[tipAfter(mission, game)]}
      </p>
    );
  }
  return (
    <div className="debriefing">
      {!missionNumbered(mission.number + 1) && <strong>{text.epilogue}</strong>}
      <GoalList mission={mission} states={statesOf(starsOf(mission.goals, game), 'lost')} awarded />
      {REWARDS.filter((reward) => starsBefore < reward.stars && reward.stars <= stars).map((reward) => (
        <Unlocked key={reward.name} reward={reward} />
      ))}
    </div>
  );
}

/** The buttons at the end, the main one first. */
export function Onwards({ mission, view: { game, fleets } }: Props): ReactElement {
  const { text } = useMissionWords(mission);
  const [fleet] = fleets;
  const won = game.ending?.winner === 0;
  const next = missionNumbered(mission.number + 1);
  return (
    <>
      {won && (
        <a className="button primary" href={briefingAddress(next ?? mission)}>
          {next ? text.nextMission : text.toChart}
        </a>
      )}
      <button
        type="button"
        className={won ? undefined : 'primary'}
        onClick={() => retryMission(mission, fleet)}
      >
        {text.retry}
      </button>
      {!won && fleet && (
        <button type="button" onClick={() => placeAgain(mission, fleet)}>
          {text.moveShips}
        </button>
      )}
      {!won && !fleet && (
        <a className="button" href={briefingAddress(mission)}>
          {text.toChart}
        </a>
      )}
    </>
  );
}
