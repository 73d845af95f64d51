import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll('\\', '/'));

function importsOf(file) {
  const paths = readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.tsx?)'/g);
  return [...paths].map(([, path]) => posix.join(posix.dirname(file), path));
}

// The linter's own check does not follow `import()`.
test('no imports run in a circle, lazy ones included', () => {
  const [done, circles] = [new Set(), []];
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...path, file]);
    done.add(file);
  }
  for (const file of sources) visit(file, []);
  expect(circles).toEqual([]);
  expect(importsOf('app/routes.tsx')).toContain('ui/daily/DailyScreen.tsx');
});
