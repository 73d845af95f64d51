export * from './levels.ts';
export * from './opponent.ts';
