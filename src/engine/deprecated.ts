export { saltFleet as sealFleet } from './audit.ts';

/** @deprecated The Admiral's inner parts, which are not meant for other programs. */
export * as tuning from './ai/tuning.ts';
