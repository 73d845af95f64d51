import type { ReactElement } from 'react';
import type { Weapon } from '../../engine/internal.ts';
import { PathIcon } from '../kit/Icon.tsx';

/** Kept apart from the other icons, which the first screen loads. */
const PATHS: Readonly<Record<Weapon, string>> = {
  shell: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6',
  sonar: 'M12 3a9 9 0 109 9M12 7.5a4.5 4.5 0 104.5 4.5M12 12l7-7',
  torpedo: 'M2 7.5l4 3.5v2l-4 3.5zM6 11l3-2.5h9.5a3.5 3.5 0 010 7H9L6 13M17 8.5v7',
  strike:
    'M12 2c1.5 1.5 1.5 4 1.5 7l8.5 5v2l-8.5-2-.5 5 3 2v1l-4-1-4 1v-1l3-2-.5-5L2 16v-2l8.5-5c0-3 0-5.5 1.5-7z',
};

export function WeaponIcon({ weapon }: { readonly weapon: Weapon }): ReactElement {
  return <PathIcon path={PATHS[weapon]} />;
}
