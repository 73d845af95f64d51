import { draftFault, endsOf, formatSquare, type Draft, type FleetRules } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { placingText } from '../../i18n/en/placing.ts';

export interface DraftWords {
  /** Why the ship may not stay, such as "Cruiser overlaps Carrier". */
  readonly reason: (draft: Draft, index: number) => string | null;
  /** Such as "Carrier, C5 to G5". */
  readonly name: (draft: Draft, index: number) => string;
  readonly ship: (length: number) => string;
}

export function useDraftWords(rules: FleetRules): DraftWords {
  const text = useText(placingText);
  const { ship } = useText(commonText);
  const reason: DraftWords['reason'] = (draft, index) => {
    const fault = draftFault(draft, index, rules);
    return fault && text.clashes[fault.clash](ship(draft[index]?.length ?? 0), ship(fault.otherLength));
  };
  const name: DraftWords['name'] = (draft, index) => {
    const { length = 0, squares } = draft[index] ?? {};
    if (!squares) return text.inDock(ship(length));
    const [first, last] = endsOf(squares);
    const lying = text.lying(ship(length), formatSquare(first, rules.size), formatSquare(last, rules.size));
    const why = reason(draft, index);
    return why ? text.notAllowed(lying, why) : lying;
  };
  return { reason, name, ship };
}
