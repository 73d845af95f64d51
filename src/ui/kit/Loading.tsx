import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';

export function Loading(): ReactElement {
  return <p className="loading">{useText(commonText).loading}</p>;
}
