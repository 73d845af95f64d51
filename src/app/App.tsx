import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useText } from '../i18n/current.ts';
import { commonText } from '../i18n/en/common.ts';
import { notify } from '../store/notices.ts';
import { changeSettings, DEFAULT_SETTINGS, playSound, useSettings } from '../store/saved/settings.ts';
import { IDENTITY } from '../store/slots.ts';
import { readText } from '../store/storage.ts';
import { addressOf, useAddress, type Page } from '../ui/kit/address.ts';
import { Icon } from '../ui/kit/Icon.tsx';
import { useShortcut } from '../ui/kit/keys.ts';
import { closeDialog, openDialog, useDialogs } from '../ui/kit/menu-state.ts';
import { Crash, Loading, Message } from '../ui/kit/Message.tsx';
import { onDemand } from '../ui/kit/on-demand.tsx';
import { ComputerScreen } from '../ui/modes/ComputerScreen.tsx';
import type { Headline } from '../ui/online/Strip.tsx';
import { readTabNote } from '../ui/online/tab-notes.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Notices } from './Notices.tsx';
import './app.css';

export const MenuDialog = onDemand(async () => (await import('../ui/menu/MenuDialog.tsx')).MenuDialog);

export const Route = onDemand(async () => (await import('./routes.tsx')).Route, <Loading />);

const OnlineNews = onDemand(async () => (await import('../ui/online/OnlineNews.tsx')).OnlineNews);

const HEADER_LINKS: readonly Page[] = ['campaign', 'local', 'online', 'daily', 'records'];

/** These give Escape and `?` meanings of their own. */
const WITH_OWN_KEYS: readonly (Page | null)[] = ['tiles', 'pongball'];

function onMenuFailure(): void {
  closeDialog();
  notify('load-failed');
}

function MuteButton(): ReactElement {
  const { mute } = useText(commonText);
  const { muted, volume } = useSettings();
  const isSilent = muted || volume === 0;
  const toggle = (): void => {
    changeSettings(isSilent ? { muted: false, volume: volume || DEFAULT_SETTINGS.volume } : { muted: true });
    playSound('place');
  };
  return (
    <button
      type="button"
      className="plain"
      title={mute}
      aria-label={mute}
      aria-pressed={isSilent}
      onClick={toggle}
    >
      <Icon name={isSilent ? 'muted' : 'sound'} />
    </button>
  );
}

export function App(): ReactElement {
  const text = useText(commonText);
  const { page, rest } = useAddress();
  const dialog = useDialogs((dialogs) => dialogs.open);
  const main = useRef<HTMLElement>(null);

  const hasOwnKeys = WITH_OWN_KEYS.includes(page);
  useShortcut('Escape', hasOwnKeys ? null : () => openDialog('menu'));
  useShortcut('?', hasOwnKeys ? null : () => openDialog('help'));

  const [playsOnline, setPlaysOnline] = useState(() => (readTabNote('seats') ?? readText(IDENTITY)) !== null);
  if (page === 'online' && !playsOnline) setPlaysOnline(true);
  const [news, setNews] = useState<Headline | null>(null);
  useEffect(() => {
    const place = page && page !== 'computer' && text.pages[page];
    document.title = [news?.words, place, text.appName].filter(Boolean).join(' · ');
  }, [news, page, text]);
  const shownPage = useRef(page);
  useEffect(() => {
    if (shownPage.current === page) return;
    shownPage.current = page;
    closeDialog();
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [page]);

  return (
    <>
      <header className="site-header">
        <a className="brand" data-crowded={news?.size} href={addressOf('computer')}>
          {text.appName}
        </a>
        {playsOnline && (
          <ErrorBoundary fallback={null} onError={() => notify('load-failed')}>
            <OnlineNews onHeadline={setNews} />
          </ErrorBoundary>
        )}
        <nav aria-label={text.navigation}>
          {HEADER_LINKS.map((link) => (
            <a key={link} href={addressOf(link)} aria-current={link === page ? 'page' : undefined}>
              {text.pages[link]}
            </a>
          ))}
          <MuteButton />
          <button
            type="button"
            className="plain"
            title={text.pages.menu}
            aria-label={text.pages.menu}
            aria-haspopup="dialog"
            onClick={() => openDialog('menu')}
          >
            <Icon name="menu" />
          </button>
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Notices />
        <ErrorBoundary key={page} fallback={<Crash />}>
          {page === 'computer' && <ComputerScreen />}
          {page && page !== 'computer' && <Route {...{ page, rest }} />}
          {!page && (
            <Message {...text.notFound}>
              <a className="button primary" href={addressOf('menu')}>
                {text.crash.menu}
              </a>
            </Message>
          )}
        </ErrorBoundary>
      </main>
      {dialog && (
        <ErrorBoundary fallback={null} onError={onMenuFailure}>
          <MenuDialog key={dialog} name={dialog} />
        </ErrorBoundary>
      )}
    </>
  );
}
