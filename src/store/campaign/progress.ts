/** What the player has won in the campaign, and what that opens. */
import { countOf, starsOf, type Stars } from '../../match/campaign/goals.ts';
import { missionNumbered, MISSIONS, type Mission } from '../../match/campaign/missions.ts';
import type { MatchUpdate } from '../../match/runner.ts';
import { savedCampaign, withResult, type Campaign } from '../saved/campaign.ts';
import { hasUnfinishedMatch } from '../saved/matches.ts';
import { forgetSlot } from '../slots.ts';

export const ALL_STARS = 3 * MISSIONS.length;

/** Each mission has a slot of its own, so that a look at a lesson costs no battle. */
export function slotOf({ number }: Mission): string {
  return `campaign.${number}`;
}

export function isUnderway(mission: Mission): boolean {
  return hasUnfinishedMatch(slotOf(mission));
}

export function starsIn({ won }: Campaign, { number }: Mission): Stars {
  return won[number]?.stars ?? [false, false, false];
}

export function starCount(campaign: Campaign): number {
  return MISSIONS.flatMap((mission) => starsIn(campaign, mission)).filter(Boolean).length;
}

/** Whether the chart offers it. */
export function isOpen({ won, skipsLessons }: Campaign, { number }: Mission): boolean {
  const before = missionNumbered(number - 1);
  return !before || number in won || before.number in won || (skipsLessons && before.lesson !== undefined);
}

/** A review may send the player to any lesson. */
export function mayPlay(campaign: Campaign, mission: Mission): boolean {
  return mission.lesson !== undefined || isOpen(campaign, mission);
}

/** Where the player left off: the furthest mission that is under way, or else the furthest that is open. */
export function currentMission(campaign: Campaign): Mission {
  const open = MISSIONS.filter((mission) => isOpen(campaign, mission));
  // The first mission is always open.
  return MISSIONS.findLast(isUnderway) ?? open.at(-1)!;
}

/** A lesson that was begun goes too, or the chart and the first screen would go on offering it. */
export function skipLessons(): void {
  for (const mission of MISSIONS) if (mission.lesson) forgetSlot(slotOf(mission));
  savedCampaign.update((campaign) => ({ ...campaign, skipsLessons: true }));
}

/** This also runs when a decided game is loaded. Keeping a result twice changes nothing. */
export function keepMissionResult({ match, game }: MatchUpdate): void {
  const mission = match.mission && missionNumbered(match.mission.number);
  if (!mission || game.ending?.winner !== 0) return;
  const result = { stars: starsOf(mission.goals, game), shots: countOf('shots', game) };
  savedCampaign.update((campaign) => withResult(campaign, mission.number, result));
}
