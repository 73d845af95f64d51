import { useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { formatColumn, MAX_TYPED_LENGTH, type NotationRefusal } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText, typingText } from '../../i18n/en/common.ts';
import { isTouchScreen } from './focus.ts';
import { Icon } from './Icon.tsx';
import { useLooseTyping } from './keys.ts';
import './controls.css';

interface Props {
  readonly placeholder: string;
  /** Of the box, where it is always in view. */
  readonly className?: string;
  /** Returns whether the command was carried out. A refused one stays in the box for correcting. */
  readonly onCommand: (typed: string) => boolean;
}

/**
 * Typing anywhere on the page goes into this box, and the focus goes back once the command is carried out.
 * A touch screen shows a button in its place, and the box opens for as long as it has the focus.
 */
export function CommandBox({ placeholder, className = '', onCommand }: Props): ReactElement {
  const text = useText(typingText);
  const { close } = useText(commonText);
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<Element | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const isBehindButton = isTouchScreen();
  const open = (): void => {
    cameFrom.current = document.activeElement;
    // Phones raise the keyboard only for a focus that is given during the tap.
    flushSync(() => setOpen(true));
    box.current?.focus();
    box.current?.select();
  };
  useLooseTyping(open);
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
  const input = (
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
  );
  if (!isBehindButton)
    return (
      <form className={`command ${className}`} onSubmit={submit}>
        {input}
      </form>
    );
  return (
    <>
      <button
        ref={opener}
        type="button"
        className="command-button"
        aria-label={text.open}
        aria-expanded={isOpen}
        onClick={open}
      >
        <Icon name="keyboard" />
      </button>
      {isOpen && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only follows its controls' focus
        <form
          className="command command-bar"
          onSubmit={submit}
          onBlur={({ currentTarget, relatedTarget }) => setOpen(currentTarget.contains(relatedTarget))}
        >
          {input}
          <button
            type="button"
            className="plain"
            aria-label={close}
            // Safari gives a button no focus, so the bar would go before the click came.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => opener.current?.focus()}
          >
            <Icon name="close" />
          </button>
        </form>
      )}
    </>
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
