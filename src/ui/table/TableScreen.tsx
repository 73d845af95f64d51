import { useRef, useState, type FocusEvent, type ReactElement } from 'react';
import type { Odds } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText } from '../../i18n/en/common.ts';
import { tableText } from '../../i18n/en/table.ts';
import { useAdvice } from '../../store/advice.ts';
import { useTableHelper } from '../../store/saved/table.ts';
import { Sight } from '../battle/weapons/on-demand.ts';
import type { SightHandle } from '../battle/weapons/Sight.tsx';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { FleetList } from '../board/FleetList.tsx';
import { boxOf, squareUnder } from '../board/geometry.ts';
import { useResultEntry } from './result-entry.ts';
import { Results } from './Results.tsx';
import { Setup } from './Setup.tsx';
import { adviceSentence } from './words.ts';
import './table.css';

/** The odds, or while they are worked out this game's last, so that the heat map does not blink after each entry. */
function useLatestOdds(odds: Odds | null, seed: number): Odds | null {
  const [latest, setLatest] = useState({ odds, seed });
  if (odds !== null && odds !== latest.odds) setLatest({ odds, seed });
  return odds ?? (seed === latest.seed ? latest.odds : null);
}

export function TableScreen(): ReactElement {
  const text = useText(tableText);
  const battle = useText(battleText);
  const common = useText(commonText);
  const table = useTableHelper();
  const advice = useAdvice(table);
  const resultEntry = useResultEntry(table, advice);
  const { rules, entries } = table.sheet;
  const { chart, allSunk } = advice;
  const { selected, remark, weaponEntry } = resultEntry;
  const sight = useRef<SightHandle>(null);
  const hasWeapons = rules.weapons === true && !allSunk;
  const latestOdds = useLatestOdds(advice.odds, table.seed);
  const odds = allSunk || advice.failed ? null : latestOdds;
  const next = adviceSentence(table.sheet, advice, text, battle);

  // The choice follows the arrow keys, but not a Tab that only passes through the board.
  const followCursor = ({ target, relatedTarget }: FocusEvent<HTMLElement>): void => {
    const square = squareUnder(target);
    if (square !== null && squareUnder(relatedTarget) !== null) resultEntry.point(square);
  };

  return (
    <div className="table-helper">
      <div className="table-head">
        <h1 className="label">{common.pages.table}</h1>
        <p role="status" aria-atomic="false">
          <span className="table-advice">{next ?? <span aria-hidden="true">{text.thinking}</span>}</span>{' '}
          <span key={remark?.id} className={resultEntry.refused ? 'table-remark warning' : 'table-remark'}>
            {remark?.text}
          </span>
        </p>
      </div>
      <div className="table-waters" aria-busy={next === null} onFocus={followCursor}>
        <ChartBoard
          label={battle.enemyWaters}
          aiming={!allSunk}
          rules={rules}
          chart={chart}
          odds={odds?.odds}
          best={(weaponEntry.weapon === 'shell' && advice.shots) || []}
          latest={entries.slice(-1).map((entry) => entry.square)}
          onChoose={(square) =>
            weaponEntry.weapon === 'shell' ? resultEntry.choose(square) : sight.current?.press(square)
          }
          above={
            <>
              {selected !== undefined && (
                <div className="table-selected" style={boxOf([selected], rules.size)} />
              )}
              {hasWeapons && (
                <Sight
                  ref={sight}
                  {...{ rules, chart }}
                  weapon={weaponEntry.weapon}
                  shown={weaponEntry.open?.move ?? weaponEntry.advised}
                  onMove={weaponEntry.call}
                  onCancel={() => weaponEntry.choose('shell')}
                  say={resultEntry.say}
                />
              )}
            </>
          }
        />
        <FleetList className="table-fleet" label={text.fleet} rules={rules} chart={chart} />
      </div>
      <div className="stack table-panel">
        <Results size={rules.size} {...{ resultEntry, hasWeapons }} />
        <Setup table={table} allSunk={allSunk} />
        <p className="note">{entries.length === 0 ? text.howTo : text.howToCorrect}</p>
        {odds && (
          <p className="note">
            {odds.layouts === null ? text.estimated : text.exact(odds.layouts)} {text.ringed}
          </p>
        )}
      </div>
    </div>
  );
}
