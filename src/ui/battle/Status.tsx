import { Fragment, type ReactElement } from 'react';
import type { Weapon } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import type { MatchView } from '../../match/view.ts';
import { useSettings } from '../../store/saved/settings.ts';
import type { Remark } from '../kit/remark.ts';
import { narrate, timeoutNotice } from './narration.ts';
import type { BattleWords } from './words.ts';
import './battle.css';

interface Props {
  readonly view: MatchView;
  readonly words: BattleWords;
  readonly remark: Remark | null;
  readonly hint: string | null;
  readonly weapon: Weapon;
  /** Takes the place of the call to fire. It is too long for a remark, which would cover the board. */
  readonly lesson?: string;
  /** Leaves it to screen readers. */
  readonly hidden: boolean;
}

/** The sentence above the boards: what happened and what to do next, with any remark. */
export function Status({ view, words, remark, hint, weapon, lesson, hidden }: Props): ReactElement {
  const { match, game, viewer, placedForYou, armed } = view;
  const isQuick = useSettings(({ speed }) => speed === 'instant' || speed === 'fast');
  // At these speeds a turn is over before its shots can be read, and behind a curtain it is never seen.
  const told = narrate(view, words, abilitiesOf(match).shared || isQuick, weapon);
  const sentences = lesson ? told.with(-1, { key: 'lesson', text: lesson, shown: true }) : told;
  const isLong = lesson !== undefined || sentences.filter(({ shown }) => shown).length > 2;
  const opening = placedForYou > 0 && !game.ending && game.shots.every((shot) => shot.seat !== viewer);
  const notice = timeoutNotice(view, words) ?? (opening && words.text.placedForYou(placedForYou));
  const aside = remark?.text || hint || notice;
  const callToFire = armed ? sentences.at(-1)?.key : null;
  return (
    <p
      role="status"
      aria-atomic="false"
      className={hidden ? 'visually-hidden' : isLong ? 'battle-status whole-turn' : 'battle-status'}
    >
      {sentences.map(({ key, text, shown }) => (
        <Fragment key={key}>
          <span className={shown ? (key === callToFire ? 'call-to-fire' : undefined) : 'visually-hidden'}>
            {text}
          </span>{' '}
        </Fragment>
      ))}
      {aside && (
        <span key={`${remark?.id}:${aside}`} className="battle-remark">
          {aside}
        </span>
      )}
    </p>
  );
}
