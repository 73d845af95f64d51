import type { CSSProperties, ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { campaignText } from '../../i18n/en/campaign.ts';
import { MISSIONS, type Mission } from '../../match/campaign/missions.ts';
import { currentMission, isOpen, isUnderway, mayPlay, starsIn } from '../../store/campaign/progress.ts';
import type { Campaign } from '../../store/saved/campaign.ts';
import { COMMANDER_FLAGS } from '../battle/flags.ts';
import { Flag } from '../board/Flag.tsx';
import { cssVariables } from '../board/geometry.ts';
import { ShipArt } from '../board/ShipArt.tsx';
import { briefingAddress } from './addresses.ts';
import { StarRow, statesOf } from './Goals.tsx';
import { CHAPTER_LABELS, CHART_SHAPE, ROUTE, type Point } from './route.ts';
import './sea-chart.css';

const NUMERALS = ['I', 'II', 'III'];

function at([x, y]: Point): CSSProperties {
  return cssVariables({ '--x': x, '--y': y });
}

/** The way to a mission from the one before, or from the home port. */
function legTo({ number }: Mission): readonly [from: Point, to: Point] {
  // The route has a point for the port and for every mission.
  return [ROUTE[number - 1]!, ROUTE[number]!];
}

/** The player's ship, halfway along the leg and heading for the mission. */
function Voyager({ mission }: { readonly mission: Mission }): ReactElement {
  const [[fromX, fromY], [toX, toY]] = legTo(mission);
  const heading = Math.atan2(toY - fromY, CHART_SHAPE * (toX - fromX));
  const style = {
    ...at([(fromX + toX) / 2, (fromY + toY) / 2]),
    ...cssVariables({ '--heading': `${heading}rad` }),
  };
  return (
    <span className="voyager" style={style}>
      <ShipArt length={3} />
    </span>
  );
}

interface Props {
  readonly campaign: Campaign;
  readonly chosen: Mission;
}

function Stop({ campaign, chosen, mission }: Props & { readonly mission: Mission }): ReactElement {
  const text = useText(campaignText);
  const stars = starsIn(campaign, mission);
  const name = `${text.mission(mission.number)}, ${text.missions[mission.id].title}`;
  const underway = isUnderway(mission);
  const state = [
    text.stars(stars.filter(Boolean).length, stars.length),
    ...(underway ? [text.underway] : []),
  ];
  return (
    <li style={at(legTo(mission)[1])}>
      {!mission.lesson && (
        <span className="stop-flag">
          <Flag name={COMMANDER_FLAGS[mission.commander]} />
        </span>
      )}
      {isOpen(campaign, mission) || underway ? (
        <a
          className="stop"
          href={briefingAddress(mission)}
          title={text.missions[mission.id].title}
          aria-label={[name, ...state].join(', ')}
          aria-current={mission === chosen || undefined}
        >
          {mission.number}
          <span className="stop-stars">
            <StarRow states={statesOf(stars)} />
          </span>
        </a>
      ) : (
        <span
          className="stop closed"
          role="img"
          aria-label={`${name}, ${text.locked}`}
          data-chosen={mission === chosen}
        >
          {mission.number}
        </span>
      )}
    </li>
  );
}

/** Every mission along its route, with a link to each that is open. */
export function SeaChart({ campaign, chosen }: Props): ReactElement {
  const text = useText(campaignText);
  const pathOf = (sailed: boolean): string =>
    MISSIONS.filter((mission) => isOpen(campaign, mission) === sailed)
      .map((mission) => `M${legTo(mission).join('L')}`)
      .join('');
  return (
    <nav className="sea-chart" aria-label={text.chart}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path className="ahead" d={pathOf(false)} />
        <path d={pathOf(true)} />
      </svg>
      {CHAPTER_LABELS.map((point, chapter) => (
        <span key={chapter} className="chapter-label" style={at(point)} aria-hidden="true">
          {NUMERALS[chapter]} · {text.chapters[chapter]}
        </span>
      ))}
      <Voyager mission={mayPlay(campaign, chosen) ? chosen : currentMission(campaign)} />
      <ol>
        {MISSIONS.map((mission) => (
          <Stop key={mission.id} {...{ campaign, chosen, mission }} />
        ))}
      </ol>
    </nav>
  );
}
