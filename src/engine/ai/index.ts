export * from './hiding.ts';
export * from './levels.ts';
export { gamesRemembered, learn, memorySchema, NO_MEMORY, type Memory } from './memory.ts';
export * from './odds.ts';
export * from './opponent.ts';
