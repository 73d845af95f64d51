import type { ReactElement } from 'react';
import type { Draft, FleetRules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import { cssVariables } from '../board/geometry.ts';
import { ShipArt } from '../board/ShipArt.tsx';
import type { ShipInput } from './ship-input.ts';
import { useDraftWords } from './words.ts';
import './ships.css';

interface Props {
  readonly draft: Draft;
  readonly rules: FleetRules;
  readonly input: ShipInput;
  readonly keysId: string;
  /** A tap on a ship's empty slot returns it to the dock, for those who cannot drag. */
  readonly onReturn: (index: number) => void;
}

/** Each ship keeps its slot while it is out, so that nothing shifts under the pointer. */
export function Dock({ draft, rules, input, keysId, onReturn }: Props): ReactElement {
  const text = useText(placingText);
  const words = useDraftWords(rules);
  return (
    <>
      <div className="caption">
        <h2 className="label">{text.dock}</h2>
        <span>{text.toPlace(draft.filter((ship) => !ship.squares).length)}</span>
      </div>
      <div className="dock-slots">
        {draft.map(({ length, squares }, index) => (
          <div key={index} className="dock-slot" style={cssVariables({ '--length': length })}>
            {squares ? (
              <div aria-hidden="true" onClick={() => onReturn(index)}>
                {' '}
                <ShipArt length={length} look="outline" />
              </div>
            ) : (
              <button
                type="button"
                {...input.propsFor(index)}
                className={input.dragged?.index === index ? 'ship-button dragged' : 'ship-button'}
                title={words.ship(length)}
                aria-label={words.name(draft, index)}
                aria-describedby={keysId}
              >
                <ShipArt length={length} />
              </button>
            )}
          </div>
        ))}
      </div>
    </>
  );
}
