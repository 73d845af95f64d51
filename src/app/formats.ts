import { isFormat, type Format } from '../store/format.ts';

const modules = import.meta.glob<Record<string, unknown>>(
  ['../store/saved/*.ts', '../side-games/*/saved.ts'],
  {
    eager: true,
  },
);

/** The registry that backups walk: every format that those files export. There is no list to forget. */
export const FORMATS: readonly Format[] = Object.values(modules).flatMap((module) =>
  Object.values(module).filter(isFormat),
);
