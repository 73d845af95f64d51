import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../i18n/current.ts';
import { commonText } from '../i18n/en/common.ts';
import { wardroomText } from '../i18n/en/menu.ts';
import { addressOf } from '../ui/kit/address.ts';
import { savedBest } from './2048/saved.ts';
import { savedRecord } from './pongball/saved.ts';
import './wardroom.css';

const TILES = [
  { tile: 2, fill: '#fbcfe3', ink: '#3d0f2e' },
  { tile: 32, fill: '#cf2477', ink: '#fff' },
  { tile: 256, fill: '#c79bf2', ink: '#3d0f2e' },
  { tile: 2048, fill: '#ac0fbd', ink: '#fff' },
];

function TilesPicture(): ReactElement {
  return (
    <svg viewBox="0 0 120 120" aria-hidden="true">
      <rect width="120" height="120" rx="8" fill="var(--deep)" />
      {TILES.map(({ tile, fill, ink }, index) => (
        <g key={tile} transform={`translate(${index % 2 ? 63 : 7} ${index > 1 ? 63 : 7})`}>
          <rect width="50" height="50" rx="5" fill={fill} />
          <text x="25" y="25" dy="0.35em" fill={ink} fontSize={30 - 3 * String(tile).length}>
            {tile}
          </text>
        </g>
      ))}
    </svg>
  );
}

function PongballPicture(): ReactElement {
  return (
    <svg viewBox="0 0 120 120" aria-hidden="true" fill="none" strokeWidth="7">
      <rect width="120" height="120" rx="8" fill="var(--sea)" />
      <path d="M7 10h106" stroke="var(--hit)" strokeDasharray="19 2.75" />
      <path d="M7 110h106" stroke="var(--ripple)" strokeDasharray="19 2.75" />
      <path d="M70 22h26" stroke="var(--hit)" strokeLinecap="round" />
      <path d="M24 98h26" stroke="var(--ripple)" strokeLinecap="round" />
      <path d="M12 56h36M86 66h24" stroke="var(--brass)" strokeWidth="11" strokeDasharray="11 1.5" />
      <path
        d="M42 89l28-36"
        stroke="var(--ink)"
        strokeWidth="2"
        strokeDasharray="0 6"
        strokeLinecap="round"
      />
      <circle cx="74" cy="48" r="4.5" fill="var(--ink)" />
    </svg>
  );
}

export function WardroomScreen(): ReactElement {
  const text = useText(wardroomText);
  const { pages } = useText(commonText);
  const best = useStore(savedBest);
  const record = useStore(savedRecord);
  const games = [
    { page: 'tiles', picture: <TilesPicture />, achievement: best ? text.highScore(best) : null },
    { page: 'pongball', picture: <PongballPicture />, achievement: record && text.record(record.level) },
  ] as const;
  return (
    <div className="page">
      <div className="headline">
        <h1>{pages.wardroom}</h1>
        <p role="status">{text.welcome}</p>
      </div>
      <ul className="wardroom-games">
        {games.map(({ page, picture, achievement }) => (
          <li key={page}>
            <a className="card" href={addressOf(page)}>
              {picture}
              <div>
                <h2>{pages[page]}</h2>
                <p className="note">{text[page]}</p>
                {achievement && <strong>{achievement}</strong>}
              </div>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
