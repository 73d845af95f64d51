import { useEffect, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { Series } from '../../match/online/series.ts';
import { notify } from '../../store/notices.ts';
import type { News } from '../../store/online/news.ts';
import { connectSeat, setSeen, useSeats } from '../../store/online/seats.ts';
import { allSeries, slotOf } from '../../store/saved/series.ts';
import { takeSlot } from '../../store/slots.ts';
import { Icon } from '../kit/Icon.tsx';
import { addressOfPlace } from './addresses.ts';
import { readTabSeats, writeTabSeats } from './tab-seats.ts';
import { useFriendsName } from './words.ts';
import './news.css';

/** A series that another tab has run since has a later time, and is left to that tab. */
function stampOf(series: Series): string {
  return `${slotOf(series)}@${series.activeAt}`;
}

/** Connects the seats that this tab held before a reload, and keeps its note of them up to date. */
function keepSeats(): () => void {
  const noted = readTabSeats() ?? '';
  for (const series of allSeries().filter((each) => noted.includes(stampOf(each)))) {
    takeSlot(slotOf(series));
    connectSeat(series).catch((cause: unknown) => notify('load-failed', cause));
  }
  const note = (): void => {
    const seats = [...useSeats.getState().held.values()];
    writeTabSeats(seats.flatMap(({ view }) => (view ? stampOf(view.series) : [])).join(' '));
  };
  note();
  return useSeats.subscribe(note);
}

interface Props {
  /** Gives the words for the tab's title. */
  readonly onHeadline: (headline: string | null) => void;
}

interface StripProps extends Props {
  readonly series: Series;
  readonly news: News;
}

function Strip({ series, news, onHeadline }: StripProps): ReactElement | null {
  const text = useText(onlineText);
  const common = useText(commonText);
  const sentence = text.news[news](useFriendsName(series));
  const slot = slotOf(series);
  const isOnScreen = useSeats(({ shown }) => shown === slot);
  useEffect(() => {
    onHeadline(sentence.replace(/\.$/, ''));
    return () => onHeadline(null);
  }, [onHeadline, sentence]);
  return isOnScreen ? null : (
    <p>
      <a href={addressOfPlace(series)}>
        <strong>{sentence}</strong> <u>{text.backToMatch}</u>
      </a>
      <button type="button" className="plain" aria-label={common.dismiss} onClick={() => setSeen(slot, true)}>
        <Icon name="close" />
      </button>
    </p>
  );
}

/** Tells a player who is on another screen, or in another tab, what the friend has done. One piece at a time. */
export function OnlineNews({ onHeadline }: Props): ReactElement {
  useEffect(keepSeats, []);
  const unseen = useSeats(({ held }) => [...held.values()].find(({ news, seen }) => news && !seen));
  return (
    <div className="online-news" aria-live="polite">
      {unseen?.view && unseen.news && (
        <Strip series={unseen.view.series} news={unseen.news} onHeadline={onHeadline} />
      )}
    </div>
  );
}
