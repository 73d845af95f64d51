export * from './admiral/ranking.ts';
export * from './hiding.ts';
export * from './levels.ts';
export { gamesRemembered, learn, memorySchema, NO_MEMORY, type Memory } from './memory.ts';
export { odds, type Odds } from './odds/odds.ts';
export * from './opponent.ts';
export * as tuning from './tuning.ts';
