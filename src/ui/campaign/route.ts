/** Where things lie on the campaign's chart, in hundredths of its width and height. tools/art keeps land off the route. */

export type Point = readonly [x: number, y: number];

/** The chart's width over its height. */
export const CHART_SHAPE = 1.25;

/** The home port, and then each mission. */
// prettier-ignore
export const ROUTE: readonly Point[] = [
  [0, 92],
  [14, 79], [29, 87], [42, 77], [56, 86], [70, 78], [86, 85],
  [90, 63], [76, 53], [61, 60], [47, 50], [31, 57], [14, 49],
  [12, 28], [27, 19], [42, 28], [58, 19], [73, 29], [87, 15],
];

export const CHAPTER_LABELS: readonly Point[] = [
  [44, 96.5],
  [62.5, 45],
  [44, 9.5],
];
