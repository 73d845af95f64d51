import * as v from 'valibot';
import { wholeNumber } from '../../engine/internal.ts';
import type { Stars } from '../../match/campaign/goals.ts';
import { defineFormat } from '../format.ts';
import { persisted } from '../persisted.ts';

/** The best of all the wins of one mission. */
export interface MissionResult {
  readonly stars: Stars;
  readonly shots: number;
}

export interface Campaign {
  /** By the number of the mission. */
  readonly won: Readonly<Record<string, MissionResult>>;
  readonly skipsLessons: boolean;
}

/** A star that was ever won stays, and so does the fewest shots. */
export function withResult(campaign: Campaign, number: number | string, result: MissionResult): Campaign {
  const { stars, shots } = campaign.won[number] ?? result;
  const either = (star: 0 | 1 | 2): boolean => stars[star] || result.stars[star];
  const best = { stars: [either(0), either(1), either(2)] as const, shots: Math.min(shots, result.shots) };
  return { ...campaign, won: { ...campaign.won, [number]: best } };
}

export const campaignFormat = defineFormat<Campaign, Campaign>({
  name: 'campaign',
  empty: { won: {}, skipsLessons: false },
  schema: v.object({
    won: v.record(
      v.pipe(v.string(), v.regex(/^[1-9]\d?$/)),
      v.object({ stars: v.strictTuple([v.boolean(), v.boolean(), v.boolean()]), shots: wholeNumber(0) }),
    ),
    skipsLessons: v.boolean(),
  }),
  merge: (here, brought) =>
    Object.entries(brought.won).reduce((merged, [number, result]) => withResult(merged, number, result), {
      ...here,
      skipsLessons: here.skipsLessons || brought.skipsLessons,
    }),
});

export const savedCampaign = persisted(campaignFormat);
