import { useState, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { Series } from '../../match/online/series.ts';
import { forgetSeries, isFighting, MAX_SERIES, seriesInTheWay } from '../../store/saved/series.ts';
import { Message } from '../kit/Message.tsx';
import { addressOfPlace } from './addresses.ts';
import { useFriendsName } from './words.ts';

function Question({ series, onYes }: { readonly series: Series; readonly onYes: () => void }): ReactElement {
  const { crowded } = useText(onlineText);
  const friend = useFriendsName(series);
  const cost = series.friend ? crowded[isFighting(series) ? 'battle' : 'series'](friend) : crowded.invite;
  return (
    <Message heading={crowded.heading} detail={`${crowded.detail(MAX_SERIES)} ${cost}`}>
      <a className="button" href={addressOfPlace(series)}>
        {crowded.open}
      </a>
      <button type="button" className="primary" onClick={onYes}>
        {crowded.forget}
      </button>
    </Message>
  );
}

interface Props {
  /** The children will save one more series. */
  readonly needed: boolean;
  readonly children: ReactNode;
}

/** Holds its children back until the player has agreed to forget any series that is in their way. */
export function MakeRoom({ needed, children }: Props): ReactNode {
  const [series, setSeries] = useState(() => (needed ? seriesInTheWay() : null));
  if (!series) return children;
  const forget = (): void => {
    forgetSeries(series);
    setSeries(seriesInTheWay());
  };
  return <Question series={series} onYes={forget} />;
}
