import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { hasUnfinishedMatch } from '../../store/saved/matches.ts';
import { addressOf } from '../kit/address.ts';
import { WAYS } from './ways.ts';
import './menu.css';

export function Screen(): ReactElement {
  const text = useText(menuText);
  const common = useText(commonText);
  return (
    <div className="page">
      <div className="headline">
        <h1>{text.ways}</h1>
      </div>
      <ul className="ways">
        {WAYS.map((way) => (
          <li key={way}>
            <a className="card" href={addressOf(way)}>
              <h2>{common.pages[way]}</h2>
              <p className="note">{text.blurbs[way]}</p>
              {hasUnfinishedMatch(way) && <strong>{text.resume}</strong>}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
