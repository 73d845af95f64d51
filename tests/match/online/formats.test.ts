import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseInvite } from '../../../src/match/online/invite.ts';
import { verified } from '../../../src/match/online/keys.ts';
import { frameSchema, greetingSchema, parseMessage } from '../../../src/match/online/messages.ts';
import { fetchRelayConfig } from '../../../src/platform/http.ts';
import { openRelay } from '../../../src/platform/relay.ts';
import { seriesFormat } from '../../../src/store/saved/series.ts';
import { decode } from '../../../src/store/format.ts';
import { parseAddress } from '../../../src/ui/kit/address.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const SERIES = fixture('online-series-v1.json');
const WIRE = JSON.parse(fixture('online-wire-v1.json'));

const damaged = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(12), fc.oneof(fc.string(), fc.json({ maxDepth: 1 })))
    .map(([at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));

describe('an invite link', () => {
  const invite = '0123456789abcdef0123456789abcdef';
  const open = (hash) => parseInvite(parseAddress(hash).rest);

  test.each([
    '',
    '.',
    ')',
    ').',
    '/',
    '%29',
    '%20',
    '?utm_source=chat',
    '&fbclid=a1',
    '%2529',
    '%E2%80%8B',
    'and',
  ])('survives "%s" after it', (tail) =>
    expect(open(`#/online/${invite}${tail}`)).toEqual({ ok: true, value: { invite, hosting: false } }),
  );

  test.each([
    `#%2Fonline%2F${invite}`,
    `#/ONLINE/${invite.toUpperCase()}`,
    `#/online/${invite.slice(0, 9)}%0D%0A${invite.slice(9)}`,
    `#/online/${invite.slice(0, 9)}%E2%80%8B${invite.slice(9)}`,
  ])('is read from %s', (hash) => expect(open(hash).value.invite).toBe(invite));

  test('is told apart from the host’s own address', () => {
    expect(open(`#/online/${invite}/host`).value).toEqual({ invite, hosting: true });
  });

  test.each([
    [invite.slice(0, 31), 'cut'],
    [`${invite.slice(0, 12)}...`, 'cut'],
    [invite.replace('5', 'x'), 'garbled'],
  ])('%s is refused as %s', (rest, error) => expect(parseInvite(rest)).toEqual({ ok: false, error }));

  test('when damaged gives a whole id or a refusal', () => {
    fc.assert(
      fc.property(damaged(invite), (text) => {
        const { ok, value, error } = parseInvite(text);
        expect(ok ? value.invite : error).toMatch(/^([0-9a-f]{32}|cut|garbled)$/);
      }),
    );
  });
});

describe('version 1', () => {
  const series = decode(seriesFormat, SERIES).value;

  test('of a saved series opens', () => {
    expect(series).toMatchObject({ seat: 0, playing: true, friend: { name: 'Ana' } });
  });

  test('of the wire is still understood', () => {
    expect(WIRE.greetings.map((text) => parseMessage(greetingSchema, text).value.type)).toEqual([
      'waiting',
      'knock',
      'welcome',
    ]);
    const stages = WIRE.frames.map(
      (payload) =>
        parseMessage(frameSchema, verified(series.pair.shared, 0, payload)).value.status.stage.type,
    );
    expect(stages).toEqual(['placing', 'playing']);
  });

  test('when damaged gives a value or a coded refusal, and never passes as signed', () => {
    const [, frame] = WIRE.frames;
    fc.assert(
      fc.property(damaged(SERIES), damaged(frame), damaged(WIRE.greetings[2]), (saved, payload, greeting) => {
        const results = [
          decode(seriesFormat, saved),
          parseMessage(frameSchema, payload.slice(32)),
          parseMessage(greetingSchema, greeting),
        ];
        for (const { error } of results)
          expect([undefined, 'damaged', 'malformed', 'older', 'newer']).toContain(error);
        expect(verified(series.pair.shared, 0, payload) !== null).toBe(payload === frame);
      }),
      { numRuns: 500 },
    );
  });
});

describe('relay.json', () => {
  function read(answer) {
    vi.stubGlobal('fetch', answer);
    onTestFinished(() => void vi.unstubAllGlobals());
    return fetchRelayConfig('https://game.test/play/#/online');
  }

  test.each([
    [404, 'Not found', 'missing'],
    [403, '', 'missing'],
    [200, '\n<!doctype html>', 'missing'],
    [502, 'Bad gateway', 'unreachable'],
    [200, '{"relay":', 'misconfigured'],
    [200, '{"relay":"relay.test"}', 'misconfigured'],
    [200, '{"relay":"http://relay.test"}', 'misconfigured'],
    [200, '\ufeff{"relay":" https://relay.test "}\r\n', undefined],
  ])('%i %j gives %s', async (status, body, error) => {
    expect((await read(async () => new Response(body, { status }))).error).toBe(error);
  });

  test('is asked for again after a 404', async () => {
    vi.useFakeTimers();
    const fetch = vi.fn(async () => new Response('', { status: 404 }));
    vi.stubGlobal('fetch', fetch);
    const relay = openRelay('https://game.test/', { changed: () => {} });
    onTestFinished(() => {
      relay.close();
      vi.useRealTimers().unstubAllGlobals();
    });
    await vi.advanceTimersByTimeAsync(6000);
    expect(fetch).toHaveBeenCalledTimes(2);
  });

  test('is asked for beside the page, and offline is unreachable', async () => {
    const fetch = vi.fn().mockRejectedValue(new TypeError('Failed to fetch'));
    expect((await read(fetch)).error).toBe('unreachable');
    expect(String(fetch.mock.calls[0][0])).toBe('https://game.test/play/relay.json');
  });
});
