export * from './internal.ts';
export { sealFleet, tuning } from './deprecated.ts';
