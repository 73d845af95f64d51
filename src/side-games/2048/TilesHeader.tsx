import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useGrammar, useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tilesText } from '../../i18n/en/tiles.ts';
import { GameFacts } from '../GameLayout.tsx';
import { savedBest } from './saved.ts';
import { useTiles } from './store.ts';
import './tiles.css';

function Now(): ReactElement {
  const { date } = useGrammar();
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setTimeout(() => setNow(new Date()), 1000 - now.getMilliseconds());
    return () => clearTimeout(timer);
  }, [now]);
  return (
    <time className="note" dateTime={now.toISOString()}>
      {date(now, { dateStyle: 'medium', timeStyle: 'medium' })}
    </time>
  );
}

const TURNS = { right: 0, down: 90, left: 180, up: 270 };

export function TilesHeader(): ReactElement {
  const text = useText(tilesText);
  const { pages } = useText(commonText);
  const { number } = useGrammar();
  const now = useTiles(({ game }) => game?.now);
  const best = useStore(savedBest);
  return (
    <>
      <div className="tiles-title">
        <h1>{pages.tiles}</h1>
        <Now />
      </div>
      <GameFacts className="tiles-facts">
        <div>
          <dt>{text.score}</dt>
          <dd>{number(now?.score ?? 0)}</dd>
        </div>
        <div>
          <dt>{text.highScore}</dt>
          <dd>{number(best)}</dd>
        </div>
        <div>
          <dt>{text.lastMove}</dt>
          <dd>
            <svg
              className="tiles-direction"
              viewBox="-12 -12 24 24"
              role="img"
              aria-label={now?.last ? text.directions[now.last] : text.noMove}
            >
              {now?.last ? (
                <path d="M-8 0H8M1-7l7 7-7 7" transform={`rotate(${TURNS[now.last]})`} />
              ) : (
                <path d="M-4 0h8" />
              )}
            </svg>
          </dd>
        </div>
      </GameFacts>
    </>
  );
}
