import { missionNumbered, type Mission } from '../../match/campaign/missions.ts';
import { addressOf } from '../kit/address.ts';

export const briefingAddress = ({ number }: Mission): string => addressOf('campaign', `${number}`);

export const battleAddress = ({ number }: Mission): string => addressOf('campaign', `${number}/battle`);

/** Reads what follows `#/campaign/`. */
export function parseMissionAddress(rest: string): { mission: Mission | undefined; inBattle: boolean } {
  const [, number, battle] = /^\s*(\d+)\s*(\/battle)?\W*$/i.exec(rest) ?? [];
  return { mission: missionNumbered(Number(number)), inBattle: battle !== undefined };
}
