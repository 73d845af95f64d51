import { Component, type ReactNode, type RefObject } from 'react';
import { getSettings } from '../../store/saved/settings.ts';
import { prefersReducedMotion } from '../kit/focus.ts';

const TIMING = { duration: 450, easing: 'cubic-bezier(0.3, 0.7, 0.2, 1)' };

interface Props {
  /** The boards glide whenever this changes. */
  readonly layout: string;
  readonly area: RefObject<HTMLElement | null>;
  readonly children: ReactNode;
}

type Places = readonly (readonly [Element, DOMRect])[];

/** Moves each board smoothly to its place in a new layout. Only a class can measure the page just before a change. */
export class Glide extends Component<Props> {
  override getSnapshotBeforeUpdate({ layout }: Props): Places {
    if (layout === this.props.layout || prefersReducedMotion() || getSettings().speed === 'instant')
      return [];
    const boards = this.props.area.current?.querySelectorAll('.player-grid') ?? [];
    return [...boards].map((board) => [board, board.getBoundingClientRect()]);
  }

  override componentDidUpdate(_props: Props, _state: unknown, places: Places): void {
    for (const [board, from] of places) {
      const to = board.getBoundingClientRect();
      if (from.width === 0 || to.width === 0) continue;
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
      board.animate({ transform: [start, 'none'] }, TIMING);
    }
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
