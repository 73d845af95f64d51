import { useEffect, useState, type ReactElement } from 'react';
import { useGrammar, useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tilesText } from '../../i18n/en/tiles.ts';
import { useTiles } from './store.ts';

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

const ARROWS = { left: '←', right: '→', up: '↑', down: '↓' };

export function Panel(): ReactElement {
  const text = useText(tilesText);
  const { pages } = useText(commonText);
  const { number } = useGrammar();
  const now = useTiles(({ game }) => game?.now);
  const best = useTiles((tiles) => tiles.best);
  return (
    <div className="side-head">
      <div className="tiles-title">
        <h1>{pages.tiles}</h1>
        <Now />
      </div>
      <dl className="side-facts tiles-facts">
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
            <span role="img" aria-label={now?.last ? text.directions[now.last] : text.noMove}>
              {now?.last ? ARROWS[now.last] : '–'}
            </span>
          </dd>
        </div>
      </dl>
    </div>
  );
}
