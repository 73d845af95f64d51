import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { REACTIONS, type Reaction } from '../../match/online/messages.ts';
import { ToolButton } from '../battle/Toolbar.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Icon } from '../kit/Icon.tsx';
import './reactions.css';

interface Props {
  readonly look: 'tool' | 'link';
  readonly onReact: (kind: Reaction) => void;
}

export function ReactionButton({ look, onReact }: Props): ReactElement {
  const text = useText(onlineText);
  const [open, setOpen] = useState(false);
  const opener = { 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  const send = (kind: Reaction): void => {
    setOpen(false);
    onReact(kind);
  };
  return (
    <>
      {look === 'tool' ? (
        <ToolButton icon="chat" {...opener}>
          {text.react}
        </ToolButton>
      ) : (
        <button type="button" className="link" {...opener}>
          <Icon name="chat" />
          <span>{text.react}</span>
        </button>
      )}
      {open && (
        <Dialog heading={text.reactHeading} onClose={() => setOpen(false)}>
          <div className="online-reactions">
            {REACTIONS.map((kind, index) => (
              <button
                key={kind}
                type="button"
                data-autofocus={index === 0 || undefined}
                onClick={() => send(kind)}
              >
                {text.reactions[kind]}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export interface SentReaction {
  readonly id: number;
  readonly kind: Reaction;
}

interface BubblesProps {
  readonly friend: string;
  readonly own: SentReaction | null;
  readonly theirs: SentReaction | null;
}

/** The latest reactions, which float over the page and take no room from the boards. */
export function ReactionBubbles({ friend, own, theirs }: BubblesProps): ReactElement {
  const text = useText(onlineText);
  const { you } = useText(battleText);
  return (
    <div className="online-bubbles" aria-live="polite">
      {theirs && <p key={`theirs${theirs.id}`}>{text.said(friend, text.reactions[theirs.kind])}</p>}
      {own && (
        <p key={`own${own.id}`} className="online-own">
          {text.said(you, text.reactions[own.kind])}
        </p>
      )}
    </div>
  );
}
