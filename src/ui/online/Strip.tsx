import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { Icon } from '../kit/Icon.tsx';
import './news.css';

export interface Headline {
  /** For the tab's title. */
  readonly words: string;
  /** How much of the header it takes, if any. The site's name gives way where there is no room for both. */
  readonly size?: 'sentence' | 'word';
}

export interface HeadlineProps {
  readonly onHeadline: (headline: Headline | null) => void;
}

interface Props extends HeadlineProps {
  readonly headline: string;
  /** Null where the screen already shows the news, so that only the title tells it. */
  readonly href: string | null;
  /** It is a word or two, and not a sentence. */
  readonly short?: boolean;
  readonly onDismiss?: () => void;
  readonly children: ReactNode;
}

/** One piece of news, in the header and in the tab's title. */
export function Strip({
  headline,
  href,
  short,
  onHeadline,
  onDismiss,
  children,
}: Props): ReactElement | null {
  const common = useText(commonText);
  const size = href === null ? undefined : short ? 'word' : 'sentence';
  useEffect(() => {
    onHeadline({ words: headline.replace(/\.$/, ''), size });
    return () => onHeadline(null);
  }, [onHeadline, headline, size]);
  return href === null ? null : (
    <p className="news-strip">
      <a href={href}>{children}</a>
      {onDismiss && (
        <button type="button" className="plain" aria-label={common.dismiss} onClick={onDismiss}>
          <Icon name="close" />
        </button>
      )}
    </p>
  );
}
