// The Admiral's parts, for the command that tunes its weights and for the benchmark.
export { coverOf, FEATURE_COUNT } from './admiral/features.ts';
export { heatOf, peakOf } from './admiral/heat.ts';
export { PLAIN_WEIGHTS, scoresOf, shortlistOf, type Book, type BookName } from './admiral/scoring.ts';
export { habitStyle, type Habit } from './learning/habits.ts';
export { HUMAN_SQUARES } from './learning/human-squares.ts';
export { productWeights } from './learning/people.ts';
export { gridOf, spread } from './survey/grid.ts';
export { openingOutlook, outlookOf, theoryOf, type Theory } from './survey/outlook.ts';
export { positionOf } from './survey/position.ts';
