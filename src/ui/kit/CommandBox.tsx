import { useState, type ReactElement, type SubmitEvent } from 'react';
import { useText } from '../../i18n/current.ts';
import { typingText } from '../../i18n/en/typing.ts';

interface Props {
  readonly placeholder: string;
  /** Returns whether the command was carried out. A refused one stays in the box for correcting. */
  readonly onCommand: (typed: string) => boolean;
}

export function CommandBox({ placeholder, onCommand }: Props): ReactElement {
  const text = useText(typingText);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const done = onCommand(typed);
    setRefused(!done);
    if (done) setTyped('');
  };
  return (
    <form className="command" onSubmit={submit}>
      <input
        type="text"
        aria-label={text.command}
        aria-invalid={refused}
        placeholder={placeholder}
        value={typed}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        onChange={(event) => {
          setTyped(event.target.value);
          setRefused(false);
        }}
      />
    </form>
  );
}
