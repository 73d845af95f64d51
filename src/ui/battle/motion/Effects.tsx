import { useEffect, useRef, type ReactElement } from 'react';
import type { Playback } from '../../../store/playback.ts';

export function Effects({ playback }: { readonly playback: Playback }): ReactElement {
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => void playback, [playback]);
  return <div ref={layer} style={{ position: 'fixed' }} />;
}
