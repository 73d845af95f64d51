import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { menuText } from '../../i18n/en/menu.ts';
import { ModeList } from './ModeList.tsx';

/** The menu's list as a page, for links and for screens that have nowhere else to lead. */
export function MenuScreen(): ReactElement {
  const text = useText(menuText);
  return (
    <div className="page">
      <div className="headline">
        <h1>{text.heading}</h1>
      </div>
      <ModeList Heading="h2" />
    </div>
  );
}
