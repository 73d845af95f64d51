import type { ReactElement } from 'react';
import { useText } from '../i18n/current.ts';
import { commonText } from '../i18n/en/common.ts';
import { dismiss, useNotices } from '../store/notices.ts';
import { UpdateButton } from '../ui/kit/UpdateButton.tsx';
import './app.css';

export function Notices(): ReactElement {
  const text = useText(commonText);
  const showing = useNotices((notices) => notices.showing);
  // A new version is the true reason why a part could not be loaded.
  const shown = showing.filter((notice) => notice !== 'load-failed' || !showing.includes('new-version'));
  return (
    <>
      {shown.map((notice) => (
        <div key={notice} className="notice" role="alert">
          <p>{notice === 'new-version' ? text.update.ready : text.notices[notice]}</p>
          {(notice === 'new-version' || notice === 'newer') && <UpdateButton className="link" />}
          {notice === 'load-failed' && <UpdateButton className="link" label={text.crash.reload} />}
          <button type="button" className="link" onClick={() => dismiss(notice)}>
            {notice === 'new-version' ? text.update.later : text.dismiss}
          </button>
        </div>
      ))}
    </>
  );
}
