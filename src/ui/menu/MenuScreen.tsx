import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { hasUnfinishedMatch } from '../../store/saved/matches.ts';
import { addressOf } from '../kit/address.ts';
import { MENU_PAGES } from './MenuDialog.tsx';
import './menu.css';

export function MenuScreen(): ReactElement {
  const text = useText(menuText);
  const common = useText(commonText);
  return (
    <div className="page">
      <div className="headline">
        <h1>{text.heading}</h1>
      </div>
      <ul className="menu-cards">
        {MENU_PAGES.map((page) => (
          <li key={page}>
            <a className="card" href={addressOf(page)}>
              <h2>{common.pages[page]}</h2>
              <p className="note">{text.descriptions[page]}</p>
              {hasUnfinishedMatch(page) && <strong>{text.resume}</strong>}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
