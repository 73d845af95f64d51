import type { ReactElement } from 'react';
import { fleetSquares, type Draft, type FleetRules } from '../../engine/internal.ts';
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

/** A longer fleet than this takes two rows on a phone. */
const ONE_ROW_SQUARES = 17;

/** How many squares must fit across a phone's dock, with a third of one beside each ship. */
function squaresInRow(rules: FleetRules): number {
  const squares = fleetSquares(rules);
  const width = squares + rules.lengths.length / 3;
  return squares > ONE_ROW_SQUARES ? width / 2 + 2 : width;
}

/** Each ship keeps its slot while it is out, so that nothing shifts under the pointer. */
export function Dock({ draft, rules, input, keysId, onReturn }: Props): ReactElement {
  const text = useText(placingText);
  const words = useDraftWords(rules);
  return (
    <div className="dock-water" style={cssVariables({ '--row-squares': squaresInRow(rules) })}>
      <div className="dock-caption">
        <h2>{text.dock}</h2>
        <span>{text.toPlace(draft.filter((ship) => !ship.squares).length)}</span>
      </div>
      <div className="dock-slots">
        {draft.map(({ length, squares }, index) => (
          <div key={index} className="dock-slot" style={cssVariables({ '--length': length })}>
            {squares ? (
              <div aria-hidden="true" onClick={() => onReturn(index)}>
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
    </div>
  );
}
