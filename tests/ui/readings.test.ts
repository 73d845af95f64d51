import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_CHART, PRESETS } from '../../src/engine/internal.ts';
import { layOutReadings } from '../../src/ui/board/readings.ts';

const layOut = (centres) =>
  layOutReadings(PRESETS.arsenal, { ...EMPTY_CHART, pings: centres.map((at) => ({ at, count: 1 })) });

test('however readings crowd, each count has a crossing of its own, and a new one moves no other', () => {
  const crowded = fc.uniqueArray(fc.constantFrom(0, 1, 2, 10, 11, 12, 20, 21, 22, 23, 32, 33), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(crowded, (centres) => {
      const readings = layOut(centres);
      expect(new Set(readings.map(({ badge }) => `${badge.x} ${badge.y}`)).size).toBe(centres.length);
      expect(layOut(centres.slice(0, -1))).toEqual(readings.slice(0, -1));
    }),
  );
});

test('four readings over one square all look different, and a repeated one is drawn once', () => {
  expect(layOut([44, 45, 54, 55, 44]).map(({ lane }) => lane)).toEqual([0, 1, 2, 3]);
});
