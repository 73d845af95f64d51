import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { LEVELS, shotsBy, type Level } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { resultText } from '../../i18n/en/result.ts';
import { abilitiesOf, studiedPlayer } from '../../match/abilities.ts';
import type { Match } from '../../match/match.ts';
import type { MatchView } from '../../match/view.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { notify } from '../../store/notices.ts';
import { createDraftStore } from '../../store/saved/drafts.ts';
import { changeSettings } from '../../store/saved/settings.ts';
import type { PictureDialogProps } from './PictureDialog.tsx';

interface ReviewButtonProps {
  readonly match: Match;
  readonly className?: string;
}

export function ReviewButton({ match, className }: ReviewButtonProps): ReactElement {
  const text = useText(resultText);
  const open = (): void => {
    import('../kit/review-address.ts')
      .then(({ openReview }) => openReview(match))
      .catch((cause: unknown) => notify('load-failed', cause));
  };
  return (
    <button type="button" className={className} onClick={open}>
      {text.review}
    </button>
  );
}

/** Opens the picture of the game, whose code is loaded at the press. If that fails, the card stays. */
export function ShareButton(props: Pick<PictureDialogProps, 'view' | 'subtitle' | 'remark'>): ReactElement {
  const text = useText(resultText);
  const [PictureDialog, setDialog] = useState<ComponentType<PictureDialogProps> | null>(null);
  const { match, game } = props.view;
  const open = (): void => {
    import('./PictureDialog.tsx')
      .then((loaded) => setDialog(() => loaded.PictureDialog))
      .catch((cause: unknown) => notify('load-failed', cause));
  };
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={open}>
        {abilitiesOf(match).solo ? text.picture.open : text.share}
      </button>
      {PictureDialog &&
        game.ending &&
        createPortal(
          <PictureDialog {...props} ending={game.ending} onClose={() => setDialog(null)} />,
          document.body,
        )}
    </>
  );
}

type HigherLevel = Exclude<Level, 'easy'>;

/** Against the computer, the next level follows a win without help, and Review a defeat with shots to learn from. */
function mainStepOf({ match, game }: MatchView): HigherLevel | 'review' | 'rematch' {
  const { owner } = abilitiesOf(match);
  const computer = match.seats.find((seat) => seat.kind === 'computer');
  if (owner === null || !computer) return 'rematch';
  if (game.ending?.winner !== owner) return shotsBy(game, owner).length > 0 ? 'review' : 'rematch';
  const next = LEVELS[LEVELS.indexOf(computer.level) + 1];
  return next && next !== 'easy' && !match.practice ? next : 'rematch';
}

interface Props {
  readonly store: MatchStore;
  readonly view: MatchView;
  readonly onNewGame: () => void;
  /** A mode's own buttons, its main one first, in place of Rematch and New game. A solo hunt adds its own picture. */
  readonly children?: ReactNode;
}

/** The buttons at the end of a game, the natural next step first. */
export function NextSteps({ store: { slot, runner }, view, onNewGame, children }: Props): ReactElement {
  const text = useText(resultText);
  const common = useText(commonText);
  const { match } = view;
  if (children) {
    return (
      <>
        {children}
        <ReviewButton match={match} />
        {!abilitiesOf(match).solo && <ShareButton view={view} />}
      </>
    );
  }

  const rematch = (): void => {
    runner.rematch();
    // The Admiral would try the last layout first, and sink it without a miss.
    const [studied, next] = [studiedPlayer(match), runner.view?.match];
    if (studied && next) createDraftStore(slot, studied.seat, next.rules).getState().shuffle();
  };
  const takeOn = (level: HigherLevel): void => {
    changeSettings({ level });
    runner.discard();
  };
  const main = mainStepOf(view);
  return (
    <>
      {main === 'review' && <ReviewButton match={match} className="primary" />}
      {main !== 'review' && main !== 'rematch' && (
        <button type="button" className="primary" onClick={() => takeOn(main)}>
          {text.takeOn[main]}
        </button>
      )}
      <button type="button" className={main === 'rematch' ? 'primary' : undefined} onClick={rematch}>
        {text.rematch}
      </button>
      {main !== 'review' && <ReviewButton match={match} />}
      <ShareButton view={view} />
      <button type="button" onClick={onNewGame}>
        {common.newGame}
      </button>
    </>
  );
}
