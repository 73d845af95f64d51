import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { reportError } from '../../store/notices.ts';
import type { Progress } from '../../store/progress.ts';
import { storedNames } from '../../store/storage.ts';
import { addressOf, type Page } from '../kit/address.ts';
import { Icon } from '../kit/Icon.tsx';
import './modes.css';

const TABS = ['computer', 'campaign', 'local', 'online', 'daily'] as const;

const NO_PROGRESS: Progress = { games: [], dailyStreak: 0, winStreak: 0 };

/** It arrives after the screen is drawn. A newcomer, who has stored only a tab's claim, fetches nothing. */
export function useProgress(isWanted: boolean = true): Progress {
  const [progress, setProgress] = useState(NO_PROGRESS);
  useEffect(() => {
    if (!isWanted || storedNames().every((name) => name.startsWith('tab.'))) return;
    import('../../store/progress.ts')
      .then(({ loadProgress }) => loadProgress())
      .then(setProgress, reportError);
  }, [isWanted]);
  return progress;
}

/** The streak that goes with a mode, in words. */
export function streakOf(page: Page, progress: Progress, text: typeof placingText.english): string | null {
  if (page === 'daily' && progress.dailyStreak > 0) return text.dailyStreak(progress.dailyStreak);
  return page === 'computer' && progress.winStreak > 0 ? text.winStreak(progress.winStreak) : null;
}

interface Props {
  readonly current: Page;
  readonly progress: Progress;
}

/** The main modes, where the header has no room for them. Each has space for a note, so that nothing shifts. */
export function ModeTabs({ current, progress }: Props): ReactElement {
  const text = useText(placingText);
  const open = progress.games.map(({ page }) => TABS.find((tab) => tab === page) ?? 'menu');
  const tabs = open.includes('menu') ? [...TABS, 'menu' as const] : TABS;
  return (
    <nav className="mode-tabs" aria-label={text.modes}>
      {tabs.map((page) => (
        <a key={page} className="button" href={addressOf(page)} aria-current={page === current && 'page'}>
          <span data-open={open.includes(page) || undefined}>{text.tabs[page]}</span>{' '}
          <small>{streakOf(page, progress, text) ?? (open.includes(page) && text.resume)}</small>
        </a>
      ))}
    </nav>
  );
}

/** A link to each game in progress, and the streaks. */
export function ProgressLinks({ progress }: Pick<Props, 'progress'>): ReactElement | null {
  const text = useText(placingText);
  const { pages } = useText(commonText);
  const { games, dailyStreak, winStreak } = progress;
  if (games.length + dailyStreak + winStreak === 0) return null;
  return (
    <nav className="progress-links" aria-label={text.underway}>
      {games.map(({ page, rest, detail }) => (
        <a key={page + rest} href={addressOf(page, rest)}>
          <Icon name="play" />
          <span className="visually-hidden">{text.resume}: </span>
          {pages[page]} {detail && <bdi>{detail}</bdi>}
        </a>
      ))}
      {(['daily', 'computer'] as const).map((page) => {
        const streak = streakOf(page, progress, text);
        return (
          streak && (
            <a key={page} href={addressOf(page === 'daily' ? page : 'records')}>
              <Icon name="flame" />
              {streak}
            </a>
          )
        );
      })}
    </nav>
  );
}
