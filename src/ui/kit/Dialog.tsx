import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { countDialog } from '../../store/attention.ts';
import { Icon } from './Icon.tsx';
import './dialog.css';

interface Props {
  readonly heading: string;
  /** Room for several columns. */
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function closeOnBackdrop(dialog: HTMLDialogElement): void {
  dialog.setAttribute('closedby', 'any');
  if ('closedBy' in HTMLDialogElement.prototype) return;
  // Safari and older browsers ignore the attribute. A drag that began inside must not count.
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.addEventListener('pointerdown', (event) => (beganOutside = isOutside(event)));
  dialog.addEventListener('click', (event) => beganOutside && isOutside(event) && dialog.close());
}

/** A modal dialog that is open for as long as it is mounted. Focus starts on a child marked `data-autofocus`. */
export function Dialog({ heading, wide, onClose, children }: Props): ReactElement {
  const text = useText(commonText);
  const ref = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (dialog) closeOnBackdrop(dialog);
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    const uncount = countDialog();
    return () => {
      // Closing, unlike mere removal, gives focus back to where it was.
      dialog?.close();
      uncount();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      className={wide ? 'wide-dialog' : undefined}
      aria-labelledby={headingId}
      // The close event waits for a frame, in which the page would ignore keys.
      onCancel={(event) => event.target === ref.current && onClose()}
      onClose={(event) => event.target === ref.current && !ref.current?.open && onClose()}
    >
      <div className="dialog-head">
        <h2 id={headingId}>{heading}</h2>
        <button type="button" className="plain" aria-label={text.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: string;
  readonly detail: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. Focus starts on the safe answer. */
export function Confirm({ question, detail, yes, no, onYes, onClose }: ConfirmProps): ReactElement {
  const confirm = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog heading={question} onClose={onClose}>
      <p>{detail}</p>
      <div className="row end">
        <button type="button" data-autofocus onClick={onClose}>
          {no}
        </button>
        <button type="button" className="primary" onClick={confirm}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
