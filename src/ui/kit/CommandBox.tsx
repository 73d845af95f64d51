import { useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { formatColumn, MAX_TYPED_LENGTH, type NotationRefusal } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { typingText } from '../../i18n/en/common.ts';
import { useLooseTyping } from './keys.ts';
import './controls.css';

interface Props {
  readonly placeholder: string;
  readonly className?: string;
  /** Returns whether the command was carried out. A refused one stays in the box for correcting. */
  readonly onCommand: (typed: string) => boolean;
}

/** Typing anywhere on the page goes into this box, and the focus goes back once the command is carried out. */
export function CommandBox({ placeholder, className = '', onCommand }: Props): ReactElement {
  const text = useText(typingText);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<Element | null>(null);
  useLooseTyping(() => {
    cameFrom.current = document.activeElement;
    box.current?.focus();
    box.current?.select();
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const done = onCommand(typed);
    setRefused(!done);
    if (!done) return;
    setTyped('');
    // Never to a button, which one Enter too many would press.
    if (cameFrom.current instanceof HTMLElement && cameFrom.current.matches('[role=gridcell]'))
      cameFrom.current.focus({ preventScroll: true });
  };
  return (
    <form className={`command ${className}`} onSubmit={submit}>
      <input
        ref={box}
        type="text"
        aria-label={text.command}
        aria-invalid={refused}
        placeholder={placeholder}
        value={typed}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        onBlur={() => (cameFrom.current = null)}
        onChange={(event) => {
          setTyped(event.target.value);
          setRefused(false);
        }}
      />
    </form>
  );
}

const QUOTED_LENGTH = 20;

/** Says why a typed square or ship could not be read. */
export function explainNotation(
  refusal: NotationRefusal,
  size: number,
  text: typeof typingText.english,
): string {
  const quoted = 'text' in refusal ? refusal.text.slice(0, QUOTED_LENGTH) : '';
  const lastColumn = formatColumn(size - 1);
  switch (refusal.code) {
    case 'empty':
      return text.empty;
    case 'too-long':
      return text.tooLong(MAX_TYPED_LENGTH);
    case 'not-in-line':
      return text.notInLine;
    case 'too-many-ends':
      return text.tooManyEnds;
    case 'one-square-only':
      return text.oneSquareOnly;
    case 'unreadable':
      return text.unreadable(quoted);
    case 'foreign-letter':
      return text.foreignLetter(quoted, lastColumn);
    case 'no-such-column':
      return text.noSuchColumn(quoted, lastColumn);
    case 'no-such-row':
      return text.noSuchRow(quoted, size);
    case 'no-such-length':
      return text.noSuchLength(refusal.length);
  }
}
