import type { ReactElement } from 'react';
import type { Race, Seat } from '../../engine/internal.ts';
import type { Story } from './story.ts';
import './race-chart.css';

/** One side's hits as a staircase that climbs from the origin, a unit for each shot and each hit. */
export function staircaseOf(race: Race, seat: Seat): string {
  const steps = race.flatMap((score, at) =>
    score[seat] > (race[at - 1]?.[seat] ?? 0) ? `H${at}V${-score[seat]}` : [],
  );
  return `M0 0${steps.join('')}H${race.length - 1}`;
}

export function RaceChart({ story }: { readonly story: Story }): ReactElement {
  const { race, goal, subject, sides, highlight } = story;
  const width = Math.max(1, race.length - 1);
  const dot = highlight && `M${highlight.at} ${-(race[highlight.at]?.[highlight.seat] ?? 0)}h0.001`;
  return (
    <figure className="race">
      <div className="race-plot">
        <svg
          viewBox={`0 ${-goal} ${width} ${goal}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={story.raceDescription}
        >
          <path className="race-area" d={`${staircaseOf(race, subject)}V0z`} />
          <path className="race-bounds" d={`M0 0H${width}M0 ${-goal}H${width}`} />
          {sides.toReversed().map(({ seat }) => (
            <path
              key={seat}
              className={seat === subject ? 'race-subject' : 'race-rival'}
              d={staircaseOf(race, seat)}
            />
          ))}
          {dot && <path className="race-ring" d={dot} />}
          {dot && <path className="race-dot" d={dot} />}
        </svg>
      </div>
      <figcaption>{story.caption}</figcaption>
    </figure>
  );
}
