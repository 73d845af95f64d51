import type { ReactElement } from 'react';
import type { Outing } from '../../store/records/players.ts';
import { highestLevelBeaten, streaksOf, tallyOf } from '../../store/records/standings.ts';
import { useRecordsWords } from './words.ts';

export function Highlights({ outings }: { readonly outings: readonly Outing[] }): ReactElement {
  const { text, common, grammar } = useRecordsWords();
  const { wins } = tallyOf(outings);
  const { current, longestWinning } = streaksOf(outings);
  const level = highestLevelBeaten(outings);
  const tiles = [
    [text.wins, grammar.number(wins), text.winsOutOf(outings.length, wins / outings.length)],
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
