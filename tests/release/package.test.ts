import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { launch, parseLines, requireBuild, sample, samplePath } from './support.ts';

const { values, tuning, types, tuningTypes } = sample('exports.json');

beforeAll(requireBuild);

/** Node itself resolves the package's name, as it does for a user's program. */
async function node(...args) {
  const { code, stdout, stderr } = await launch(process.execPath, args).ended;
  expect({ code, problem: code === 0 ? '' : stdout + stderr }).toEqual({ code: 0, problem: '' });
  return stdout;
}

test.each(['battleship', 'battleship/engine'])('%s has every released export', async (name) => {
  const program = `import * as all from '${name}';
    const kinds = (from) => Object.fromEntries(Object.entries(from).map(([key, value]) => [key, typeof value]));
    console.log(JSON.stringify({ values: kinds(all), tuning: kinds(all.tuning) }));`;
  expect(JSON.parse(await node('--input-type=module', '-e', program))).toMatchObject({ values, tuning });
});

test('package.json can be imported', async () => {
  expect(await node('-p', "require('battleship/package.json').name")).toBe('battleship\n');
});

// An object may gain fields, and nothing else may change.
test.each(['game', 'placing', 'schemas', 'solo', 'links', 'opponent'])(
  'the program %s prints what it printed on the release',
  async (name) => {
    const printed = parseLines(await node(samplePath(`programs/${name}.mjs`)));
    expect(printed).toMatchObject(sample(`programs/${name}.jsonl`));
  },
);

test('a program that uses every released type still type-checks', async () => {
  const words = new Set(readFileSync(samplePath('programs/types.ts'), 'utf8').match(/\w+/g));
  expect([...types, ...tuningTypes].filter((name) => !words.has(name))).toEqual([]);
  expect(await node('node_modules/typescript/bin/tsc', '-p', samplePath('programs'))).toBe('');
});
