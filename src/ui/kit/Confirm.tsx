import type { ReactElement } from 'react';
import { Dialog } from './Dialog.tsx';

interface Props {
  readonly question: string;
  readonly detail: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. Focus starts on the safe answer. */
export function Confirm({ question, detail, yes, no, onYes, onClose }: Props): ReactElement {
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
