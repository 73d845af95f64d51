import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { API } from 'typescript/sync';
import { expect, onTestFinished, test } from 'vitest';
import * as deprecated from '../../src/engine/deprecated.ts';
import * as api from '../../src/engine/index.ts';
import links from '../fixtures/challenge-links-v1.json';
import { refusal, valueOf } from '../support/boards.ts';

const { openLink, readFleet, readName, readRules, sealLink, writeFleet, writeName, writeRules } = deprecated;

test('an editor marks the deprecated names in the published types, and no others', () => {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-types-'));
  const compiler = new API();
  onTestFinished(() => {
    compiler.close();
    rmSync(folder, { recursive: true });
  });
  const emit = ['-p', 'tools/build/tsconfig.package.json', '--emitDeclarationOnly', '--outDir', folder];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...emit]);

  const types = readFileSync('src/engine/deprecated.ts', 'utf8').match(/(?<=export type )\w+/g)!;
  const file = join(folder, 'program.ts');
  const text = `import { ${[...Object.keys(api), ...types].join(', ')} } from './engine/index.js';`;
  writeFileSync(file, text);
  const marked = compiler
    .createProgram([file], { types: [] })
    .getSuggestionDiagnostics(file)
    .filter(({ reportsDeprecated }) => reportsDeprecated)
    .map(({ pos, end }) => text.slice(pos, end));
  expect(new Set(marked)).toEqual(new Set([...Object.keys(deprecated), ...types]));
});

test('the parts of links read and write a released link', () => {
  const read = (reader) => {
    const rules = readRules(reader)!;
    return { rules, fleet: readFleet(reader, rules)!, hider: readName(reader) };
  };
  const { rules, fleet, hider } = valueOf(openLink('challenge', links.challenge, read));
  const write = (writer) => {
    writeRules(writer, rules);
    writeFleet(writer, fleet, rules);
    writeName(writer, hider);
  };
  expect(sealLink('challenge', write)).toBe(links.challenge);
  expect(openLink('challenge', sealLink('challenge', write, 2), read)).toEqual(refusal('newer'));
  expect(openLink('score', links.challenge, read)).toEqual(refusal('wrong-kind'));
  expect(openLink('challenge', links.challenge, readRules)).toEqual(refusal('altered'));
});
