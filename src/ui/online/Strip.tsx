import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { Icon } from '../kit/Icon.tsx';
import './news.css';

export interface HeadlineProps {
  /** Gives the words for the tab's title. */
  readonly onHeadline: (headline: string | null) => void;
}

interface Props extends HeadlineProps {
  readonly headline: string;
  /** Null where the screen already shows the news, so that only the title tells it. */
  readonly href: string | null;
  readonly onDismiss?: () => void;
  readonly children: ReactNode;
}

/** One piece of news, in the header and in the tab's title. */
export function Strip({ headline, href, onHeadline, onDismiss, children }: Props): ReactElement | null {
  const common = useText(commonText);
  useEffect(() => {
    onHeadline(headline.replace(/\.$/, ''));
    return () => onHeadline(null);
  }, [onHeadline, headline]);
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
