import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import type { Match } from '../../match/match.ts';
import { notify } from '../../store/notices.ts';

export function ReviewButton({ match }: { readonly match: Match }): ReactElement {
  const text = useText(battleText);
  const open = (): void => {
    import('../review/open.ts')
      .then(({ openReview }) => openReview(match))
      .catch((cause: unknown) => notify('load-failed', cause));
  };
  return (
    <button type="button" onClick={open}>
      {text.review}
    </button>
  );
}
