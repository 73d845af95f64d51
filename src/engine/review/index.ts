export * from './grading.ts';
export * from './hiding-rating.ts';
export * from './performance.ts';
export * from './replay.ts';
