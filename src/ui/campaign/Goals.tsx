import type { ReactElement } from 'react';
import type { Game } from '../../engine/internal.ts';
import { countOf, isLost, type Stars } from '../../match/campaign/goals.ts';
import type { Mission } from '../../match/campaign/missions.ts';
import { useMissionWords } from './words.ts';
import './goals.css';

export type StarState = 'won' | 'open' | 'lost';

export function Star({ state }: { readonly state: StarState }): ReactElement {
  return (
    <svg className="star" data-state={state} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2l3 6.7 7.2.7-5.4 4.9 1.5 7.1-6.3-3.7-6.3 3.7 1.5-7.1L1.8 9.4 9 8.7z" />
      {state === 'lost' && <path d="M3 21L21 3" />}
    </svg>
  );
}

export function statesOf(stars: Stars, otherwise: StarState = 'open'): StarState[] {
  return stars.map((won) => (won ? 'won' : otherwise));
}

/** While the battle lasts, no star is won, but one can be out of reach. */
export function statesDuring({ goals }: Mission, game: Game): StarState[] {
  return ['open', ...goals.map((goal): StarState => (isLost(goal, game) ? 'lost' : 'open'))];
}

/** For the eye only. */
export function StarRow({ states }: { readonly states: readonly StarState[] }): ReactElement {
  return (
    <span className="star-row">
      {states.map((state, index) => (
        <Star key={index} state={state} />
      ))}
    </span>
  );
}

interface Props {
  readonly mission: Mission;
  readonly states: readonly StarState[];
  /** Adds how far each goal has got in this game. */
  readonly game?: Game;
  /** The stars that are won come in one by one. */
  readonly awarded?: boolean;
}

export function GoalList({ mission, states, game, awarded }: Props): ReactElement {
  const { text, goals } = useMissionWords(mission);
  return (
    <ul className={awarded ? 'goals awarded' : 'goals'} aria-label={text.goalsHeading}>
      {states.map((state, index) => {
        const [kind] = mission.goals[index - 1] ?? [];
        // The shot of the first hit is no running count.
        const isCounted = kind && kind !== 'firstHit' && typeof text.goals[kind] !== 'string';
        return (
          <li key={index} data-state={state}>
            <Star state={state} />
            <span>
              {goals[index]}
              <span className="visually-hidden">, {text.goalStates[state]}</span>{' '}
              {game && isCounted && <small>({text.soFar(countOf(kind, game))})</small>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
