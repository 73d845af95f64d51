import { useEffect, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { Series } from '../../match/online/series.ts';
import { notify } from '../../store/notices.ts';
import type { News } from '../../store/online/news.ts';
import { connectSeat, setSeen, useSeats } from '../../store/online/seats.ts';
import { allSeries, slotOf } from '../../store/saved/series.ts';
import { takeSlot } from '../../store/slots.ts';
import { addressOfPlace } from './addresses.ts';
import { CallToGame, HostedNews, useHostedGames } from './hosted/HostedNews.tsx';
import { Strip, type HeadlineProps } from './Strip.tsx';
import { readTabNote, writeTabNote } from './tab-notes.ts';
import { useFriendsName } from './words.ts';
import './news.css';

/** A series that another tab has run since has a later time, and is left to that tab. */
function stampOf(series: Series): string {
  return `${slotOf(series)}@${series.activeAt}`;
}

/** Connects the seats that this tab held before a reload, and keeps its note of them up to date. */
function keepSeats(): () => void {
  const noted = readTabNote('seats') ?? '';
  for (const series of allSeries().filter((each) => noted.includes(stampOf(each)))) {
    takeSlot(slotOf(series));
    connectSeat(series).catch((cause: unknown) => notify('load-failed', cause));
  }
  const note = (): void => {
    const seats = [...useSeats.getState().held.values()];
    writeTabNote('seats', seats.flatMap(({ view }) => (view ? stampOf(view.series) : [])).join(' '));
  };
  note();
  return useSeats.subscribe(note);
}

interface SeatNewsProps extends HeadlineProps {
  readonly series: Series;
  readonly news: News;
}

function SeatNews({ series, news, onHeadline }: SeatNewsProps): ReactElement {
  const text = useText(onlineText);
  const sentence = text.news[news](useFriendsName(series));
  const slot = slotOf(series);
  const isOnScreen = useSeats(({ shown }) => shown === slot);
  return (
    <Strip
      headline={sentence}
      href={isOnScreen ? null : addressOfPlace(series)}
      onHeadline={onHeadline}
      onDismiss={() => setSeen(slot, true)}
    >
      <strong>{sentence}</strong> <u>{text.backToMatch}</u>
    </Strip>
  );
}

/** Tells a player who is on another screen, or in another tab, what an opponent has done. One piece at a time. */
export function OnlineNews({ onHeadline }: HeadlineProps): ReactElement {
  useEffect(keepSeats, []);
  useHostedGames();
  const unseen = useSeats(({ held }) => [...held.values()].find(({ news, seen }) => news && !seen));
  return (
    <>
      <div className="online-news" aria-live="polite">
        {unseen?.view && unseen.news ? (
          <SeatNews series={unseen.view.series} news={unseen.news} onHeadline={onHeadline} />
        ) : (
          <HostedNews onHeadline={onHeadline} />
        )}
      </div>
      <CallToGame />
    </>
  );
}
