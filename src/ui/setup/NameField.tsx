import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { withSeat, type Seat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { MAX_NAME_LENGTH } from '../../match/participants.ts';
import { changeSettings, useSettings } from '../../store/saved/settings.ts';
import './setup.css';

interface Props extends Pick<ComponentProps<'input'>, 'ref' | 'aria-invalid' | 'aria-describedby'> {
  readonly seat?: Seat;
}

/** Holds the fields of two players in one row. */
export function NamePair({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="name-pair">{children}</div>;
}

/** The remembered name of this device's player, or with seat 1 of the second player. */
export function NameField({ seat = 0, ...input }: Props): ReactElement {
  const text = useText(placingText);
  const names = useSettings((settings) => settings.names);
  return (
    <label className="name-field" data-invalid={input['aria-invalid']}>
      <span className="label">{seat === 0 ? text.yourName : text.secondName}</span>
      <input
        {...input}
        type="text"
        dir="auto"
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        placeholder={text.optional}
        value={names[seat]}
        onChange={({ target }) =>
          changeSettings({ names: withSeat(names, seat, target.value.slice(0, MAX_NAME_LENGTH)) })
        }
      />
    </label>
  );
}
