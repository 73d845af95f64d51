import { useId, useState, type ReactElement } from 'react';
import { notify } from '../../store/notices.ts';
import { loadMatch } from '../../store/records/reading.ts';
import type { PlayedGame } from '../../store/records/standings.ts';
import { Panel } from './Panel.tsx';
import { useView } from './view.ts';
import { useRecordsWords } from './words.ts';
import './records.css';

const PAGE_SIZE = 10;

/** Resolves to false if the game's log is damaged. */
async function review(recordKey: string): Promise<boolean> {
  const [match, { openReview }] = await Promise.all([
    loadMatch(recordKey),
    import('../kit/review-address.ts'),
  ]);
  if (match) openReview(match);
  return match !== null;
}

function PastGame({
  playedGame,
  onReview,
}: {
  readonly playedGame: PlayedGame;
  readonly onReview: () => void;
}): ReactElement {
  const words = useRecordsWords();
  const { text, grammar } = words;
  const { game, won, shots } = playedGame;
  const id = useId();
  const facts = [
    grammar.date(game.startedAt, { dateStyle: 'medium', timeStyle: 'short' }),
    words.ruleSet(game.ruleSet),
    text.shotsFired(shots),
    ...(game.cause === 'sunk' ? [] : [text.causes[game.cause]]),
  ];
  return (
    <li data-won={won}>
      <div id={id}>
        <p>{(won ? text.wonAgainst : text.lostTo)(words.opponent(playedGame))}</p>
        <p className="note">
          {facts.map((fact, index) => (
            <span key={index}>{index < facts.length - 1 ? `${fact} · ` : fact}</span>
          ))}
        </p>
      </div>
      <button type="button" aria-describedby={id} onClick={onReview}>
        {text.review}
      </button>
    </li>
  );
}

export function PastGames({ played }: { readonly played: readonly PlayedGame[] }): ReactElement {
  const { text } = useRecordsWords();
  const [damaged, setDamaged] = useState(false);
  const lastPage = Math.ceil(played.length / PAGE_SIZE) - 1;
  const page = useView((view) => Math.min(view.page, lastPage));
  const start = page * PAGE_SIZE;
  const shown = played.toReversed().slice(start, start + PAGE_SIZE);

  const open = (recordKey: string): void => {
    review(recordKey).then(
      (opened) => setDamaged(!opened),
      () => notify('load-failed'),
    );
  };
  // A button at the end of its range keeps the focus, which a truly disabled one would drop.
  const turn = (name: string, sign: string, to: number): ReactElement => (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-disabled={to === page}
      onClick={() => useView.setState({ page: to })}
    >
      {sign}
    </button>
  );
  return (
    <Panel heading={text.pastGames}>
      {damaged && (
        <p className="warning" role="alert">
          {text.reviewDamaged}
        </p>
      )}
      {lastPage > 0 && (
        <nav className="records-pages" aria-label={text.pages}>
          {turn(text.newest, '«', 0)}
          {turn(text.newer, '‹', Math.max(0, page - 1))}
          <p className="note" aria-live="polite">
            {text.range(start + 1, start + shown.length, played.length)}
          </p>
          {turn(text.older, '›', Math.min(lastPage, page + 1))}
          {turn(text.oldest, '»', lastPage)}
        </nav>
      )}
      <ul className="records-games">
        {shown.map((playedGame) => (
          <PastGame
            key={`${playedGame.game.key} ${playedGame.seat}`}
            playedGame={playedGame}
            onReview={() => open(playedGame.game.key)}
          />
        ))}
      </ul>
    </Panel>
  );
}
