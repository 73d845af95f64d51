import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import { useText } from '../../../i18n/current.ts';
import { tournamentText } from '../../../i18n/en/hosted.ts';
import { hrefOfRoom, parseCode } from './addresses.ts';
import './code-form.css';

/** Leads to the tournament whose code is typed. */
export function CodeForm(): ReactElement {
  const text = useText(tournamentText);
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  const id = useId();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const code = parseCode(typed);
    if (code) location.assign(hrefOfRoom(code));
    else setRefused(true);
  };
  return (
    <form className="card code-form" onSubmit={submit}>
      <label className="label" htmlFor={id}>
        {text.haveCode}
      </label>
      <input
        id={id}
        type="text"
        value={typed}
        aria-invalid={isRefused}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        onChange={({ target }) => {
          setTyped(target.value);
          setRefused(false);
        }}
      />
      <button type="submit">{text.enter}</button>
      {isRefused && (
        <p className="note warning" role="alert">
          {text.badCode}
        </p>
      )}
    </form>
  );
}
