import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { hasHit, type Ending } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { resultText } from '../../i18n/en/result.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { flagOf } from '../battle/flags.ts';
import type { BattleWords } from '../battle/words.ts';
import { Flag } from '../board/Flag.tsx';
import { focusOnMount } from '../kit/focus.ts';
import { Confetti } from './Confetti.tsx';
import { FairPlay } from './FairPlay.tsx';
import { RaceChart } from './RaceChart.tsx';
import { FIGURES, useStory, type Figure, type Side } from './story.ts';
import './result.css';

function FigureCell({ figure }: { readonly figure: Figure }): ReactElement {
  const { unrated } = useText(resultText);
  if (typeof figure === 'string') return <td>{figure}</td>;
  return (
    <td className="unrated" title={unrated[figure.missing]}>
      <span aria-hidden="true">{figure.missing === 'pending' ? '…' : '–'}</span>
      <span className="visually-hidden">{unrated[figure.missing]}</span>
    </td>
  );
}

/** It is also the key to the race: each name has a sample of its line. */
function Figures({ sides }: { readonly sides: readonly Side[] }): ReactElement {
  const text = useText(resultText);
  return (
    <table className="figures">
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{text.player}</span>
          </th>
          {FIGURES.map((name) => (
            <th
              key={name}
              scope="col"
              title={name === 'skill' || name === 'luck' ? text.notes[name] : undefined}
            >
              {text.figures[name]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map(({ seat, name, figures }) => (
          <tr key={seat}>
            <th scope="row" title={name}>
              <span>{name}</span>
            </th>
            {FIGURES.map((figure) => (
              <FigureCell key={figure} figure={figures[figure]} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  readonly view: MatchView;
  readonly words: BattleWords;
  /** In place of the plain heading. It starts with Victory or Defeat. */
  readonly verdict?: string;
  /** A mode's own account of the game, in place of the race. */
  readonly summary?: ReactNode;
  /** The buttons that lead on from here, the main one first. */
  readonly afterwards: ReactNode;
}

interface CardProps extends Props {
  readonly ending: Ending;
  /** The game ended before the player's eyes, and not before a reload or a visit to the review. */
  readonly fresh: boolean;
}

function Card({ view, ending, fresh, words, verdict, summary, afterwards }: CardProps): ReactElement {
  const story = useStory(view, ending, words);
  const still = useSettings(({ speed }) => speed === 'instant') || !fresh;
  const headingId = useId();
  const { match, game } = view;
  const { watched } = abilitiesOf(match);
  return (
    <section
      className="result-card"
      aria-labelledby={headingId}
      data-outcome={story.lost ? 'defeat' : 'victory'}
      data-still={still}
    >
      <div className="result-sheet">
        <div className="result-body">
          <div className="result-head">
            <span className="flagstaff">
              <Flag name={flagOf(match, story.subject)} />
            </span>
            {/* It takes focus, so that a stray Enter meant for the grid starts nothing. A spectator keeps theirs. */}
            <h1
              id={headingId}
              className={verdict || words.you === null ? 'result-heading with-name' : 'result-heading'}
              tabIndex={-1}
              ref={watched ? undefined : focusOnMount}
            >
              {verdict ?? story.heading}
            </h1>
          </div>
          <p>
            {story.outcome} {story.consolation && <strong>{story.consolation}</strong>}
          </p>
          {summary}
          <Figures sides={story.sides} />
          {!summary && hasHit(game.shots) && <RaceChart story={story} />}
          {story.fairPlay && <FairPlay {...story.fairPlay} />}
        </div>
        <p aria-live="polite" className="result-ribbon">
          {story.best ? <strong>{story.best}</strong> : story.practice && <span>{story.practice}</span>}
        </p>
        <div className="result-actions">{afterwards}</div>
      </div>
      {fresh && !story.lost && !watched && <Confetti />}
    </section>
  );
}

/** How the game ended, and what to do next. It fills the box that it is given, and is nothing until the end. */
export function ResultCard(props: Props): ReactElement | null {
  const { match, game } = props.view;
  const [endedAlready] = useState(game.ending && match.id);
  return (
    game.ending && <Card key={match.id} {...props} ending={game.ending} fresh={match.id !== endedAlready} />
  );
}
