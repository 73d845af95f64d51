import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { FIRST_FONT } from './fonts.ts';

interface Weight {
  readonly what: string;
  readonly bytes: number;
  readonly limit: number;
}

/** The pictures without which no ship can be seen. */
const FIRST_PICTURE = /\b(sea|ships)-[\w-]+\.webp$/;

/** Only link previews fetch this; the game never does. */
const NOT_PLAYED_WITH = /^preview\./;

/** A chunk's file, with the scripts and styles that must load before it runs. */
function filesNeededBy(
  chunk: Rolldown.OutputChunk,
  bundle: Rolldown.OutputBundle,
  files = new Set<string>(),
): Set<string> {
  files.add(chunk.fileName);
  for (const style of chunk.viteMetadata?.importedCss ?? []) files.add(style);
  for (const name of chunk.imports) {
    const imported = bundle[name];
    if (imported?.type === 'chunk' && !files.has(name)) filesNeededBy(imported, bundle, files);
  }
  return files;
}

function weigh(bundle: Rolldown.OutputBundle, folder: string): Weight[] {
  const gzipped = (files: Iterable<string>): number =>
    [...files].reduce(
      (sum, file) => sum + gzipSync(readFileSync(join(folder, file)), { level: 9 }).length,
      0,
    );
  const neededBy = (module: string): Set<string> => {
    const chunk = Object.values(bundle).find(
      (output) => output.type === 'chunk' && output.moduleIds.some((id) => id.endsWith(module)),
    );
    if (chunk?.type !== 'chunk') throw new Error(`No chunk holds ${module}`);
    return filesNeededBy(chunk, bundle);
  };
  const first = neededBy('src/main.tsx');
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  const sideGame = (name: string, screen: string): Weight => ({
    what: `The side game ${name}`,
    bytes: gzipped(
      [...neededBy(posix.join('src/side-games', name, screen))].filter((file) => !first.has(file)),
    ),
    limit: 15_000,
  });
  return [
    {
      what: 'JavaScript for the first screen',
      bytes: gzipped([...first].filter((file) => file.endsWith('.js'))),
      limit: 100_000,
    },
    {
      what: 'Everything for the first screen',
      bytes: gzipped([
        ...first,
        'index.html',
        'icon.svg',
        ...all.filter((file) => FIRST_FONT.test(file) || FIRST_PICTURE.test(file)),
      ]),
      limit: 200_000,
    },
    {
      what: 'The whole game offline',
      bytes: gzipped(all.filter((file) => !NOT_PLAYED_WITH.test(file))),
      limit: 1_500_000,
    },
    sideGame('2048', 'TilesScreen.tsx'),
    sideGame('pongball', 'PongballScreen.tsx'),
  ];
}

function describeWeight({ what, bytes, limit }: Weight): string {
  return `${what}: ${(bytes / 1000).toFixed(1)} kB gzip, of ${limit / 1000} allowed`;
}

/** Prints the sizes that have a budget, and fails the build when one is passed. */
export function sizeBudgets(): Plugin {
  let written: { bundle: Rolldown.OutputBundle; folder: string } | null = null;
  return {
    name: 'size-budgets',
    apply: 'build',
    writeBundle({ dir: folder = 'dist' }, bundle) {
      written = { bundle, folder };
    },
    // Last of all, so that the service worker is weighed too.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        if (!written) return;
        const weights = weigh(written.bundle, written.folder);
        const over = weights.filter(({ bytes, limit }) => bytes > limit).map(describeWeight);
        if (over.length > 0) throw new Error(`A size budget is passed.\n${over.join('\n')}`);
        this.environment.logger.info(weights.map(describeWeight).join('\n'));
      },
    },
  };
}
