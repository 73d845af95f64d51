import { useMemo, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { linksText } from '../../i18n/en/links.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { parseReview } from '../../store/review/link.ts';
import { navigate } from '../kit/address.ts';
import { Message } from '../kit/Message.tsx';
import { BadLink } from './BadLink.tsx';
import { Review } from './Review.tsx';

function NoGame(): ReactElement {
  const { nothing } = useText(reviewText);
  const { play } = useText(linksText);
  const { pages } = useText(commonText);
  return (
    <Message {...nothing}>
      <button type="button" className="primary" onClick={() => navigate('computer')}>
        {play}
      </button>
      <button type="button" onClick={() => navigate('records')}>
        {pages.records}
      </button>
    </Message>
  );
}

/** The address holds the whole game, so this screen reads and writes no saved data. */
export function Screen({ rest }: { readonly rest: string }): ReactElement {
  const link = useMemo(() => parseReview(rest), [rest]);
  if (rest === '') return <NoGame />;
  return link.ok ? <Review key={rest} reviewed={link.value} /> : <BadLink refusal={link.error} />;
}
