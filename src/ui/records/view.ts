import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { loadRecords, watchRecords, type Records } from '../../store/records/reading.ts';

interface View {
  /** Null until one is chosen. */
  readonly player: string | null;
  /** Null shows every rule set. */
  readonly ruleSet: string | null;
  readonly page: number;
}

/** Outlives the screen, so that Back from a review returns to the same page of the same list. */
export const useView = create<View>(() => ({ player: null, ruleSet: null, page: 0 }));

/** The records, kept up to date with this tab and others. Null while they first load. */
export function useRecords(): Records | null {
  const [records, setRecords] = useState<Records | null>(null);
  useEffect(() => {
    let latest = 0;
    const reload = (): void => {
      const turn = ++latest;
      const showFirst = (cached: Records): void => setRecords((shown) => shown ?? cached);
      void loadRecords(showFirst).then((loaded) => turn === latest && setRecords(loaded));
    };
    const stopWatching = watchRecords(reload);
    reload();
    return () => {
      latest++;
      stopWatching();
    };
  }, []);
  return records;
}
