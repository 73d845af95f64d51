import { useEffect, useState } from 'react';
import { newWorksheet, type Rules, type Worksheet } from '../../engine/internal.ts';
import { drawSeed } from '../../match/participants.ts';
import { platform } from '../platform.ts';
import { useSettings } from '../settings.ts';
import { load, save, watchName } from '../storage.ts';
import { storedTable, type SavedTable } from './saved.ts';

export interface TableHelper extends SavedTable {
  readonly keep: (sheet: Worksheet) => void;
  readonly startOver: (rules: Rules) => void;
}

function freshTable(rules: Rules): SavedTable {
  return { sheet: newWorksheet(rules), seed: drawSeed(platform().random) };
}

function currentTable(): SavedTable {
  return load(storedTable) ?? freshTable(useSettings.getState().rules);
}

/** The game at the table. Every change is saved, and other tabs follow it. */
export function useTableHelper(): TableHelper {
  const [table, setTable] = useState(currentTable);
  useEffect(() => watchName(storedTable.name, () => setTable(currentTable())), []);
  const change = (next: SavedTable): void => {
    setTable(next);
    save(storedTable, next);
  };
  return {
    ...table,
    keep: (sheet) => change({ ...table, sheet }),
    startOver: (rules) => change(freshTable(rules)),
  };
}
