import { expect, it } from 'vitest';
import { parseAddress } from '../../src/ui/kit/address.ts';

it.each([
  ['', 'computer', ''],
  ['#/', 'computer', ''],
  ['#/2048', 'tiles', ''],
  ['#/Daily/', 'daily', ''],
  ['#/daily).', 'daily', ''],
  ['#/records?utm_source=a/b', 'records', ''],
  ['#/review/abc', 'review', 'abc'],
  ['#%2Freview%252Fa%2Db%E2%8', 'review', 'a-b%E2%8'],
  ['#/constructor', null, ''],
])('reads %j', (hash, page, rest) => {
  expect(parseAddress(hash)).toEqual({ page, rest });
});
