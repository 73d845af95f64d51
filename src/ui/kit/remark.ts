import { useCallback, useState } from 'react';

/** A short-lived sentence for the status line. Its `id` changes each time, so that a repeat is announced again. */
export interface Remark {
  readonly id: number;
  readonly text: string;
}

export type Say = (text: string) => void;

export function useRemark(): [Remark | null, Say] {
  const [remark, setRemark] = useState<Remark | null>(null);
  return [remark, useCallback((text) => setRemark((last) => ({ id: (last?.id ?? 0) + 1, text })), [])];
}
