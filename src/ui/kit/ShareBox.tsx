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

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      say(text.copied);
    } catch {
      // Plain HTTP has no clipboard API, but the old command still works there.
      box.current?.focus();
      box.current?.select();
      say(document.execCommand('copy') ? text.copied : text.copyByHand);
    }
  }

  const share = (): void =>
    void navigator.share(lines > 1 ? { text: value } : { url: value }).catch(() => {
      // The promise rejects when the player closes the device's share dialog, which is not an error.
    });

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
        <button type="button" className="primary" onClick={() => void copy()}>
          {text.copy}
        </button>
        {'share' in navigator && (
          <button type="button" onClick={share}>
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
