import { readFileSync } from 'node:fs';

/** The first match in the hosting manual, so that tests run what its readers are told to. */
export function fromManual(pattern) {
  const found = pattern.exec(readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8'));
  if (!found) throw new Error(`docs/hosting.md has nothing like ${pattern}`);
  return found.at(-1);
}
