import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const FILES = readdirSync('src', { recursive: true, encoding: 'utf8' }).map(
  (file) => `src/${file.replaceAll('\\', '/')}`,
);
const withoutComments = (file) => readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, '');
const SOURCES = new Map(
  FILES.filter((file) => /\.(css|tsx?)$/.test(file)).map((file) => [file, withoutComments(file)]),
);
const read = (file) => SOURCES.get(file);
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const INDEX = 'src/ui/styles/index.css';
const MEDIA = 'src/ui/styles/media.css';
const SHEETS = FILES.filter((file) => file.endsWith('.css') && file !== INDEX && file !== MEDIA);
const MODULES = FILES.filter((file) => /\.tsx?$/.test(file));

const importsOf = (file) =>
  captures(read(file), /(?:from |import |import\()'(\.[^']+)'/g).map((path) =>
    posix.join(posix.dirname(file), path),
  );
const GLOBAL_SHEETS = importsOf(INDEX);
const importersOf = (sheet) =>
  MODULES.filter((file) => read(file).includes(posix.basename(sheet)) && importsOf(file).includes(sheet));
const classesOf = (sheet) => [
  ...new Set(
    captures(read(sheet), /([^;{}]*)\{/g).flatMap((selector) => captures(selector, /\.([a-z][\w-]*)/g)),
  ),
];

/** What stands before each outermost pair of braces. */
function outermost(css) {
  const block = /\{[^{}]*\}/g;
  return css.includes('{')
    ? outermost(css.replace(block, ';'))
    : css
        .split(';')
        .map((text) => text.trim())
        .filter(Boolean);
}

it('declares the order of the layers before any other style', () => {
  expect(importsOf('src/main.tsx')[0]).toBe(INDEX);
  expect(outermost(read(INDEX)).filter((rule) => !rule.startsWith('@import'))).toEqual([
    '@layer theme, base, components, screens, utilities',
  ]);
});

it('keeps every rule in one of those layers', () => {
  const known = /^@layer (theme|base|components|screens|utilities)$|^@import '[./\w]+\/media\.css'$/;
  const strays = SHEETS.flatMap((sheet) =>
    outermost(read(sheet))
      .filter((rule) => !known.test(rule))
      .map((rule) => `${sheet}: ${rule}`),
  );
  expect(strays).toEqual([]);
});

it('styles each class in one sheet only', () => {
  const all = SHEETS.flatMap(classesOf);
  expect(all.filter((name, index) => all.indexOf(name) !== index)).toEqual([]);
});

it('imports each sheet only from its own folder', () => {
  const strangers = SHEETS.flatMap((sheet) =>
    importersOf(sheet).filter((file) => posix.dirname(file) !== posix.dirname(sheet)),
  );
  expect(strangers).toEqual([]);
});

it('styles no class that the modules of its sheet never name', () => {
  const unused = SHEETS.flatMap((sheet) => {
    const users = GLOBAL_SHEETS.includes(sheet) ? MODULES : importersOf(sheet);
    const words = new Set(users.flatMap((file) => read(file).match(/[\w-]+/g)));
    return classesOf(sheet)
      .filter((name) => !words.has(name))
      .map((name) => `${sheet}: ${name}`);
  });
  expect(unused).toEqual([]);
});

it('names only global classes and those of its own sheets in a module', () => {
  const foreign = MODULES.flatMap((file) => {
    const known = [...GLOBAL_SHEETS, ...importsOf(file).filter((path) => SHEETS.includes(path))].flatMap(
      classesOf,
    );
    const named = captures(read(file), /className="([^"]+)"/g).flatMap((names) => names.split(' '));
    return named.filter((name) => !known.includes(name)).map((name) => `${file}: ${name}`);
  });
  expect(foreign).toEqual([]);
});

it('lets a folder of ui/ import only itself and the shared folders', () => {
  const shared = ['kit', 'board', 'setup', 'placing', 'battle', 'result'];
  const folderOf = (file) => /^src\/ui\/([^/]+)\//.exec(file)?.[1];
  const crossings = MODULES.filter((file) => /^src\/(ui|side-games)\//.test(file)).flatMap((file) =>
    importsOf(file)
      .filter((path) => folderOf(path) && ![folderOf(file), ...shared].includes(folderOf(path)))
      .map((path) => `${file}: ${path}`),
  );
  expect(crossings).toEqual([]);
});
