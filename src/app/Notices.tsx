import type { ReactElement } from 'react';
import { useText } from '../i18n/current.ts';
import { commonText } from '../i18n/en/common.ts';
import { dismiss, offerUpdate, useNotices } from '../store/notices.ts';
import './app.css';

export function Notices(): ReactElement {
  const text = useText(commonText);
  const { showing, update } = useNotices();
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
      {update && (
        <div className="notice" role="alert">
          <p>{text.update.ready}</p>
          <button type="button" className="link" onClick={update}>
            {text.update.now}
          </button>
          <button type="button" className="link" onClick={() => offerUpdate(null)}>
            {text.update.later}
          </button>
        </div>
      )}
    </>
  );
}
