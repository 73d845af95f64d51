import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { chapterOf, MISSIONS, type Mission } from '../../match/campaign/missions.ts';
import { clearFinished } from '../../store/campaign/attempts.ts';
import {
  currentMission,
  isOpen,
  isUnderway,
  mayPlay,
  skipLessons,
  starsIn,
} from '../../store/campaign/progress.ts';
import type { Campaign } from '../../store/saved/campaign.ts';
import { COMMANDER_FLAGS } from '../battle/flags.ts';
import { Flag } from '../board/Flag.tsx';
import { cssVariables } from '../board/geometry.ts';
import { Islands } from '../board/Islands.tsx';
import { FleetPicture } from '../setup/FleetPicture.tsx';
import { battleAddress, briefingAddress } from './addresses.ts';
import { GoalList, statesOf } from './Goals.tsx';
import { useMissionWords } from './words.ts';
import './briefing.css';

/** A commander's flag, name and character. */
export function Portrait({ mission }: { readonly mission: Mission }): ReactElement {
  const { name, motto, about } = useMissionWords(mission).commander;
  return (
    <div className="portrait">
      <Flag name={COMMANDER_FLAGS[mission.commander]} />
      <p>
        <strong>{name}</strong> <span>{motto}</span>
      </p>
      <p>{about}</p>
    </div>
  );
}

function Waters({ mission }: { readonly mission: Mission }): ReactElement {
  const { describeRules } = useText(commonText);
  const { terms } = useMissionWords(mission);
  const { rules } = mission;
  return (
    <div className="mission-waters">
      <span className="mission-sea" style={cssVariables({ '--size': rules.size })}>
        {rules.islands && <Islands size={rules.size} islands={rules.islands} />}
      </span>
      <div>
        <FleetPicture lengths={rules.lengths} />
      </div>
      <p>
        {describeRules(rules)} <strong>{terms.join(' ')}</strong>
      </p>
    </div>
  );
}

interface Props {
  readonly campaign: Campaign;
  readonly mission: Mission;
}

function Orders({ campaign, mission }: Props): ReactElement {
  const { text } = useMissionWords(mission);
  if (!mayPlay(campaign, mission)) {
    const current = currentMission(campaign);
    return (
      <>
        <p className="note">{text.lockedNote(mission.number - 1)}</p>
        <a className="button primary" href={briefingAddress(current)}>
          {text.goTo(current.number)}
        </a>
      </>
    );
  }
  const setSail = (): void => {
    clearFinished(mission);
    location.hash = battleAddress(mission);
  };
  const firstBattle = MISSIONS.find(({ lesson }) => !lesson);
  return (
    <>
      <button type="button" className="primary" onClick={setSail}>
        {isUnderway(mission) ? text.resume : text.setSail}
      </button>
      {firstBattle && !isOpen(campaign, firstBattle) && (
        <button
          type="button"
          className="link"
          onClick={() => {
            skipLessons();
            location.hash = briefingAddress(firstBattle);
          }}
        >
          {text.skipLessons}
        </button>
      )}
    </>
  );
}

export function Briefing({ campaign, mission }: Props): ReactElement {
  const { text, title, story } = useMissionWords(mission);
  const headingId = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(mission);
  // Otherwise the keyboard would have to pass every later mission to reach this one's button.
  useEffect(() => {
    if (shown.current !== mission) heading.current?.focus();
    shown.current = mission;
  }, [mission]);
  const best = campaign.won[mission.number]?.shots;
  return (
    <section className="briefing" aria-labelledby={headingId}>
      <div className="briefing-body">
        <header>
          <p>
            {text.mission(mission.number)} ·{' '}
            {mission.lesson ? text.lesson : text.chapters[chapterOf(mission)]}
          </p>
          <h2 id={headingId} ref={heading} tabIndex={-1}>
            {title}
          </h2>
        </header>
        <p>{story}</p>
        <Portrait mission={mission} />
        <Waters mission={mission} />
        <GoalList mission={mission} states={statesOf(starsIn(campaign, mission))} />
        {best !== undefined && <p className="note">{text.best(best)}</p>}
      </div>
      <div className="briefing-orders">
        <Orders {...{ campaign, mission }} />
      </div>
    </section>
  );
}
