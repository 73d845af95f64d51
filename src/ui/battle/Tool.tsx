import type { ComponentProps, ReactElement } from 'react';
import { Icon, type IconName } from '../kit/Icon.tsx';

interface Props extends ComponentProps<'button'> {
  readonly icon: IconName;
}

/** A button of the battle's tool bar, which shrinks to an icon over a small label on a phone. */
export function Tool({ icon, children, ...button }: Props): ReactElement {
  return (
    <button type="button" className="tool" {...button}>
      <Icon name={icon} />
      <span>{children}</span>
    </button>
  );
}
