import { expect, test } from 'vitest';
import { fleetFault, formatSquare, openSquares, parseSquare } from '../../src/engine/index.ts';
import { launch, parseLines, sample } from './support.ts';

const TRANSCRIPT = sample('bot.jsonl');

/** What must stay of a reply. A stronger opponent may shoot and hide differently, but never illegally. */
function promised(reply, request, rules) {
  const squareOf = (name) => parseSquare(name, rules.size).value;
  const shipOf = (names) => names.map(squareOf).toSorted((a, b) => a - b);
  const isSpelt = (name) => formatSquare(squareOf(name), rules.size) === name;
  if ('error' in reply) return { error: typeof reply.error === 'string' && reply.error !== '' };
  if ('fleet' in reply)
    return { fault: fleetFault(reply.fleet.map(shipOf), rules), spelt: reply.fleet.flat().every(isSpelt) };
  if ('shot' in reply) {
    const { misses = [], hits = [], sunk = [] } = request;
    const chart = { misses: misses.map(squareOf), hits: hits.map(squareOf), sunk: sunk.map(shipOf) };
    const open = openSquares(rules, chart).map((square) => formatSquare(square, rules.size));
    const illegal = [reply.shot, ...(reply.shots ?? [])].filter((name) => !open.includes(name));
    return { illegal, ...('count' in request && { salvo: new Set(reply.shots).size }) };
  }
  return reply;
}

/** Exact odds may differ by rounding, and estimates by the luck of the sample. */
function expectedOdds({ layouts, odds }) {
  const near = odds.map((chance) => expect.closeTo(chance, layouts === null ? 1 : 5));
  return layouts === null ? { odds: near } : { layouts, odds: near };
}

test('the bot answers the released transcript', async () => {
  const { child, ended } = launch('npm run -s bot', [], { shell: true });
  child.stdin.end(TRANSCRIPT.map(({ line }) => `${line}\n`).join(''));
  const { code, stdout, stderr } = await ended;
  expect(code, `The bot said: ${stderr}`).toBe(0);
  const replies = parseLines(stdout);
  expect(replies).toHaveLength(TRANSCRIPT.length);

  let rules;
  for (const [index, { line, reply }] of TRANSCRIPT.entries()) {
    const request = reply.error ? {} : JSON.parse(line.trim());
    rules = request.rules ?? rules;
    const expected = reply.odds ? expectedOdds(reply) : promised(reply, request, rules);
    expect(promised(replies[index], request, rules), `Line ${index + 1}: ${line}`).toMatchObject(expected);
  }
});
