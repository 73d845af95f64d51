import { useRef, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { shareText } from '../../i18n/en/links.ts';
import { useRemark } from './remark.ts';
import './controls.css';

interface Props {
  readonly label: string;
  /** A link, or a few lines of text. */
  readonly value: string;
}

/** Text to pass on, with Copy, and Share where the device has it. */
export function ShareBox({ label, value }: Props): ReactElement {
  const text = useText(shareText);
  const box = useRef<HTMLTextAreaElement & HTMLInputElement>(null);
  const [remark, say] = useRemark();
  const lines = value.split('\n').length;
  const Box = lines > 1 ? 'textarea' : 'input';

  async function copy(done: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      say(done);
    } catch {
      // Plain HTTP has no clipboard API, but the old command still works there.
      box.current?.focus();
      box.current?.select();
      say(document.execCommand('copy') ? done : text.copyByHand);
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share(lines > 1 ? { text: value } : { url: value });
    } catch (error) {
      // The player closed the device's dialog, or it had nowhere to offer. The clipboard is then left alone.
      if (error instanceof DOMException && error.name === 'AbortError') say(text.notShared);
      else await copy(text.copiedInstead);
    }
  }

  return (
    <div className="share-box">
      <Box
        ref={box}
        {...(lines > 1 ? { rows: lines + 1 } : { type: 'text' })}
        aria-label={label}
        readOnly
        value={value}
        onFocus={() => box.current?.select()}
      />
      <div className="row">
        <button type="button" className="primary" onClick={() => void copy(text.copied)}>
          {text.copy}
        </button>
        {'share' in navigator && (
          <button type="button" onClick={() => void share()}>
            {text.share}
          </button>
        )}
        <span className="note" aria-live="polite">
          {remark && <span key={remark.id}>{remark.text}</span>}
        </span>
      </div>
    </div>
  );
}
