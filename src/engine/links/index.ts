export type { LinkReader, LinkWriter } from './digits.ts';
export * from './envelope.ts';
export { readFleet, readName, readRules, writeFleet, writeName, writeRules } from './fields.ts';
export * from './replay-fields.ts';
