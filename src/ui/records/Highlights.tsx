import type { ReactElement } from 'react';
import { highestLevelBeaten, streaksOf, tallyOf, type PlayedGame } from '../../store/records/standings.ts';
import { useRecordsWords } from './words.ts';

export function Highlights({ played }: { readonly played: readonly PlayedGame[] }): ReactElement {
  const { text, common, grammar } = useRecordsWords();
  const { wins } = tallyOf(played);
  const { current, longestWinning } = streaksOf(played);
  const level = highestLevelBeaten(played);
  const tiles = [
    [text.wins, grammar.number(wins), text.winsOutOf(played.length, wins / played.length)],
    [text.currentStreak, (current.won ? text.winsInARow : text.lossesInARow)(current.length)],
    [text.longestStreak, longestWinning > 0 ? text.winsInARow(longestWinning) : text.noneYet],
    [text.highestLevel, level ? common.levels[level] : text.noneYet],
  ];
  return (
    <dl className="records-highlights">
      {tiles.map(([label, figure, note], index) => (
        <div key={index} className="card">
          <dt className="label">{label}</dt>
          <dd>
            <strong>{figure}</strong> {note && <span className="note">{note}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
