import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { getSettings } from '../../store/saved/settings.ts';
import { focusOnMount } from '../../ui/kit/focus.ts';
import { nameRecord } from './store.ts';
import { MAX_HOLDER_LENGTH } from './saved.ts';

/** Asks who set the record. The name may be left empty. */
export function RecordForm({ level }: { readonly level: number }): ReactElement {
  const text = useText(pongballText);
  const [name, setName] = useState(() => getSettings().names[0]);
  return (
    <div className="side-sheet">
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          nameRecord(level, name);
        }}
        aria-label={text.newRecord(level)}
      >
        <h2>{text.newRecord(level)}</h2>
        <label className="field">
          <span className="label">{text.yourName}</span>
          <input
            ref={focusOnMount}
            type="text"
            dir="auto"
            autoComplete="off"
            maxLength={MAX_HOLDER_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button type="submit" className="primary">
          {text.save}
        </button>
      </form>
    </div>
  );
}
