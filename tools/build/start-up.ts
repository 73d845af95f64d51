/** How the site is cut into files, and what lets the first screen start sooner. */
import type { Plugin, Rolldown } from 'vite';

/** Each request costs the page a few milliseconds, so what is needed together travels together. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'first', tags: ['$initial'], priority: 2 },
  // Apart from the battle, since the side games use these too.
  { name: 'kit', test: /ui[\\/]kit[\\/](Dialog|Switch)\.tsx|english-grammar/, priority: 1 },
  { name: 'battle', test: /MatchScreen\.tsx/ },
];

/** Has Chromium compile the whole script on another thread as it arrives, not function by function as it runs. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    generateBundle: {
      // The hint must be the first line, and Vite adds one of its own.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && (file.isEntry || file.name === 'battle'))
            file.code = COMPILE_HINT + file.code;
      },
    },
  };
}
