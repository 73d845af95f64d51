import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../i18n/current.ts';
import { commonText } from '../i18n/en/common.ts';
import { menuText, wardroomText } from '../i18n/en/menu.ts';
import { addressOf } from '../ui/kit/address.ts';
import { ModePicture } from '../ui/board/ModePicture.tsx';
import { savedBest } from './2048/saved.ts';
import { savedRecord } from './pongball/saved.ts';
import './wardroom.css';

export function WardroomScreen(): ReactElement {
  const text = useText(wardroomText);
  const { pages } = useText(commonText);
  const { descriptions } = useText(menuText);
  const best = useStore(savedBest);
  const record = useStore(savedRecord);
  const games = [
    { page: 'tiles', achievement: best ? text.highScore(best) : null },
    { page: 'pongball', achievement: record && text.record(record.level) },
  ] as const;
  return (
    <div className="page">
      <div className="headline">
        <h1>{pages.wardroom}</h1>
        <p role="status">{text.welcome}</p>
      </div>
      <ul className="wardroom-games">
        {games.map(({ page, achievement }) => (
          <li key={page}>
            <a className="card" href={addressOf(page)}>
              <span className="wardroom-picture">
                <ModePicture page={page} />
              </span>
              <div>
                <h2>{pages[page]}</h2>
                <p className="note">{descriptions[page]}</p>
                {achievement && <strong>{achievement}</strong>}
              </div>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
