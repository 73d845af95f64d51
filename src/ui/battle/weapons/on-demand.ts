/** The weapons' screen parts, which are fetched only for rules that have them. */
import { onDemand } from '../../kit/on-demand.tsx';

export const WeaponBar = onDemand(async () => (await import('./WeaponBar.tsx')).WeaponBar);
export const Sight = onDemand(async () => (await import('./Sight.tsx')).Sight);
export const WeaponMotion = onDemand(async () => (await import('./WeaponMotion.tsx')).WeaponMotion);
