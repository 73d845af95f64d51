import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { isDuel } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { guidanceIn } from '../../match/campaign/coaching.ts';
import type { Mission } from '../../match/campaign/missions.ts';
import { shellsLeft } from '../../match/limits.ts';
import type { MatchView } from '../../match/view.ts';
import { beginMission } from '../../store/campaign/attempts.ts';
import { slotOf, starCount } from '../../store/campaign/progress.ts';
import { matchStore } from '../../store/match-store.ts';
import { savedCampaign } from '../../store/saved/campaign.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { MatchScreen } from '../battle/MatchScreen.tsx';
import { SlotScreen } from '../battle/SlotScreen.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useGameOnScreen } from '../kit/menu-state.ts';
import { Placing } from '../placing/Placing.tsx';
import { AdmiralMemory } from '../setup/AdmiralMemory.tsx';
import { briefingAddress } from './addresses.ts';
import { Portrait } from './Briefing.tsx';
import { Debriefing, Onwards } from './Debriefing.tsx';
import { GoalList, StarRow, statesDuring } from './Goals.tsx';
import { GuidanceLine, GuidanceMarks } from './Guidance.tsx';
import { useMissionWords } from './words.ts';
import './mission.css';

interface Props {
  readonly mission: Mission;
}

/** With so few left, the count of shells turns red. */
const FEW_SHELLS = 5;

function BackToChart({ mission }: Props): ReactElement {
  const { text } = useMissionWords(mission);
  return (
    <a className="back-to-chart" href={briefingAddress(mission)}>
      <Icon name="left" />
      {text.mission(mission.number)}
    </a>
  );
}

function Banner({ mission, view: { match, game } }: Props & { readonly view: MatchView }): ReactElement {
  const { text, title, terms, flagship } = useMissionWords(mission);
  const [showsGoals, setShowsGoals] = useState(false);
  const shells = shellsLeft(match, game, 0);
  const states = statesDuring(mission, game);
  return (
    <>
      <BackToChart mission={mission} />
      {!game.ending && (
        <>
          <button
            type="button"
            className="link goals-button"
            aria-haspopup="dialog"
            onClick={() => setShowsGoals(true)}
          >
            <StarRow states={states} />
            {text.goalsHeading}
          </button>
          {shells !== null && (
            <strong className="mission-limit" data-low={shells <= FEW_SHELLS} aria-live="polite">
              {text.terms.shellsLeft(shells)}
            </strong>
          )}
          {flagship && <strong className="mission-limit">{flagship}</strong>}
        </>
      )}
      {showsGoals && (
        <Dialog heading={title} onClose={() => setShowsGoals(false)}>
          <GoalList {...{ mission, states, game }} />
          {terms.length > 0 && <p>{terms.join(' ')}</p>}
          <Portrait mission={mission} />
        </Dialog>
      )}
    </>
  );
}

function MissionBattle({ mission }: Props): ReactElement {
  const slot = slotOf(mission);
  const store = matchStore(slot);
  const live = useStore(store, (state) => state.view);
  // Like the picture, the guidance waits for the shell to land.
  const view = useStore(store.playback.flight)?.view ?? live;
  const game = view?.game;
  const { lesson } = mission;
  const guidance = useMemo(() => lesson && game && !game.ending && guidanceIn(lesson, game), [lesson, game]);

  const stars = useStore(savedCampaign, starCount);
  const [start, setStart] = useState({ id: live?.match.id, stars });
  if (start.id !== live?.match.id) setStart({ id: live?.match.id, stars });

  return (
    <MatchScreen
      slot={slot}
      onNewGame={null}
      {...(view && {
        banner: <Banner {...{ mission, view }} />,
        summary: <Debriefing {...{ mission, view }} starsBefore={start.stars} />,
        afterwards: <Onwards {...{ mission, view }} />,
      })}
      {...(view &&
        guidance && {
          guidance: <GuidanceLine {...{ guidance, view }} />,
          overlay: <GuidanceMarks {...{ guidance, view }} />,
        })}
    />
  );
}

function MissionPlacing({ mission }: Props): ReactElement {
  const { text, terms } = useMissionWords(mission);
  const { describeRules } = useText(commonText);
  const [name] = useSettings((settings) => settings.names);
  const { rules, lesson, level } = mission;
  const studied = level === 'admiral' ? name : undefined;
  useGameOnScreen({ rules, startOver: null, loss: null });
  return (
    <Placing
      slot={slotOf(mission)}
      seat={0}
      terms={lesson ? text.guidance.place : terms.join(' ')}
      optionsLabel={text.mission(mission.number)}
      onStart={(placed) => beginMission(mission, placed)}
      {...{ rules, studied }}
    >
      <div className="card stack">
        <Portrait mission={mission} />
        {studied !== undefined && <AdmiralMemory name={studied} />}
        <p className="note">
          {describeRules(rules)} <BackToChart mission={mission} />
        </p>
      </div>
    </Placing>
  );
}

/** There is no fleet to place where the enemy does not fire. */
function BeginAtOnce({ mission }: Props): null {
  useLayoutEffect(() => beginMission(mission, null), [mission]);
  return null;
}

/** An attempt at a mission, from placing to the result. */
export function MissionScreen({ mission }: Props): ReactElement {
  return (
    <SlotScreen slot={slotOf(mission)} underway={<MissionBattle mission={mission} />}>
      {isDuel(mission.rules) ? <MissionPlacing mission={mission} /> : <BeginAtOnce mission={mission} />}
    </SlotScreen>
  );
}
