import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { dismiss, useNotices } from '../../store/notices.ts';

export function Notices(): ReactElement {
  const text = useText(commonText);
  const showing = useNotices((notices) => notices.showing);
  return (
    <>
      {showing.map((notice) => (
        <div key={notice} className="notice" role="alert">
          <p>{text.notices[notice]}</p>
          <button type="button" className="link" onClick={() => dismiss(notice)}>
            {text.dismiss}
          </button>
        </div>
      ))}
    </>
  );
}
