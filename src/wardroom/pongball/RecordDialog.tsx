import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { useSettings } from '../../store/settings.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { nameRecord } from './store.ts';
import { MAX_HOLDER_LENGTH } from './stored.ts';

/** Asks who set the record. Closing it keeps whatever is in the box. */
export function RecordDialog({ level }: { readonly level: number }): ReactElement {
  const text = useText(pongballText);
  const [name, setName] = useState(() => useSettings.getState().names[0]);
  const keep = (): void => nameRecord(level, name);
  return (
    <Dialog heading={text.newRecord(level)} onClose={keep}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          keep();
        }}
      >
        <label className="field">
          <span className="label">{text.yourName}</span>
          <input
            type="text"
            dir="auto"
            autoComplete="off"
            data-autofocus
            maxLength={MAX_HOLDER_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button type="submit" className="primary">
          {text.save}
        </button>
      </form>
    </Dialog>
  );
}
