import { useLayoutEffect } from 'react';
import type { BySeat } from '../engine/internal.ts';
import { drawTitles, type Title } from '../match/participants.ts';
import { platform } from './platform.ts';
import { changeSettings, getSettings, useSettings } from './saved/settings.ts';

/** The naval titles of this device's two players, which are drawn when first shown and then kept. */
export function useTitles(): BySeat<Title> | null {
  const titles = useSettings((settings) => settings.titles);
  useLayoutEffect(() => {
    if (!getSettings().titles) changeSettings({ titles: drawTitles(platform().random) });
  }, []);
  return titles;
}
