import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { addressOf } from '../kit/address.ts';
import { closeDialog } from '../kit/menu-state.ts';
import { streakOf, useProgress } from '../setup/Modes.tsx';
import { ModePicture, type PicturedPage } from '../board/ModePicture.tsx';
import './menu.css';

const MAIN: readonly PicturedPage[] = ['computer', 'campaign', 'local', 'online', 'daily'];
const LESSER: readonly PicturedPage[] = ['challenge', 'records', 'watch', 'table', 'tiles', 'pongball'];

/** Every mode, with its picture and what the player has left off there. */
export function ModeList({ Heading }: { readonly Heading: 'h2' | 'h3' }): ReactElement {
  const text = useText(menuText);
  const placing = useText(placingText);
  const { pages } = useText(commonText);
  const progress = useProgress();
  const cardOf = (page: PicturedPage): ReactElement => {
    const streak = streakOf(page, progress, placing);
    return (
      <li key={page}>
        <a href={addressOf(page)} onClick={closeDialog}>
          <span className="mode-art">
            <ModePicture page={page} />
          </span>
          <span className="mode-words">
            <strong>{pages[page]}</strong> <span className="note">{text.descriptions[page]}</span>
          </span>{' '}
          <span className="mode-badges">
            {progress.games.some((game) => game.page === page) && <span>{placing.resume}</span>}{' '}
            {streak && <span>{streak}</span>}
          </span>
        </a>
      </li>
    );
  };
  return (
    <nav className="mode-list" aria-label={text.heading}>
      <ul className="main-modes">{MAIN.map(cardOf)}</ul>
      <Heading className="label">{text.lesserHeading}</Heading>
      <ul className="lesser-modes">{LESSER.map(cardOf)}</ul>
    </nav>
  );
}
