export * from './internal.ts';
export { saltFleet as sealFleet } from './audit.ts';
