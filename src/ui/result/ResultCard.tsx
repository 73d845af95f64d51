import type { ReactElement, ReactNode } from 'react';
import type { MatchView } from '../../match/view.ts';
import { ResultHeading, ResultSummary } from '../battle/Result.tsx';
import type { BattleWords } from '../battle/words.ts';
import './result.css';

interface Props {
  readonly view: MatchView;
  readonly words: BattleWords;
  /** The buttons that lead on from here. */
  readonly afterwards: ReactNode;
}

/** How the game ended, and what to do next. It fills the box that it is given, and is nothing until the end. */
export function ResultCard({ view, words, afterwards }: Props): ReactElement | null {
  const { ending } = view.game;
  if (!ending) return null;
  return (
    <section className="result-card">
      <ResultHeading {...{ view, ending, words }} />
      <ResultSummary {...{ view, words }} />
      <div className="row centred">{afterwards}</div>
    </section>
  );
}
