import { Component, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { Message } from '../kit/Message.tsx';
import { addressOf } from './address.ts';

export function Crash(): ReactElement {
  const { crash } = useText(commonText);
  return (
    <Message heading={crash.heading} detail={crash.detail}>
      <button type="button" className="primary" onClick={() => location.reload()}>
        {crash.reload}
      </button>
      <a className="button" href={addressOf('menu')}>
        {crash.menu}
      </a>
    </Message>
  );
}

interface Props {
  readonly fallback: ReactNode;
  readonly onError?: () => void;
  readonly children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onError?.();
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
