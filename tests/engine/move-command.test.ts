import { expect, test } from 'vitest';
import { parseMoveCommand } from '../../src/engine/internal.ts';
import { refusal, square } from '../support/boards.ts';

const move = (weapon, at, heading?) => ({
  ok: true,
  value: { type: 'move', move: { weapon, at: square(at), ...(heading && { heading }) } },
});

test.each([
  ['sonar E5', move('sonar', 'E5')],
  ['\uFEFF  SONAR: e-5 \r\n', move('sonar', 'E5')],
  ['5e ping', move('sonar', 'E5')],
  ['s a10', move('sonar', 'A10')],
  ['strike E5', move('strike', 'E5')],
  ['Air strike on Ｅ５', move('strike', 'E5')],
  ['shell B2', move('shell', 'B2')],
  ['torpedo A5 east', move('torpedo', 'A5', 'east')],
  ['torpedo from J5 heading left', move('torpedo', 'J5', 'west')],
  ['torpedo E10', move('torpedo', 'E10', 'north')],
  ['t a1 s', move('torpedo', 'A1', 'south')],
  ['t a1 e', move('torpedo', 'A1', 'east')],
  ['t e1', move('torpedo', 'E1', 'south')],
])('reads %j', (typed, expected) => {
  expect(parseMoveCommand(typed, 10)).toEqual(expected);
});

test.each([
  ['torpedo A1', { code: 'no-heading' }],
  ['torpedo E5 east', { code: 'not-from-edge' }],
  ['torpedo A5 west', { code: 'not-from-edge' }],
  ['torpedo east', { code: 'empty' }],
  ['sonar K1', { code: 'no-such-column', text: 'K' }],
  ['strike E5 F6', { code: 'one-square-only' }],
  ['sonar torpedo E5', { code: 'unreadable', text: 'TORPEDO E' }],
])('names what is wrong with %j', (typed, error) => {
  expect(parseMoveCommand(typed, 10)).toEqual(refusal(error));
});

test('a name alone chooses the weapon, and other commands are left to others', () => {
  expect(parseMoveCommand('air strike', 10).value).toEqual({ type: 'choose', weapon: 'strike' });
  expect(parseMoveCommand('charge', 10).value).toEqual({ type: 'charge' });
  for (const typed of ['E5', 'ships', '', `sonar ${'E5 '.repeat(100)}`])
    expect(parseMoveCommand(typed, 10)).toBeNull();
});
