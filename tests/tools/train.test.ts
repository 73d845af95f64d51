import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fitPeopleWeights } from '../../tools/train/people.ts';
import { weightSetOf } from '../../src/engine/ai/admiral/weight-sets.ts';
import { WEIGHTS } from '../../src/engine/ai/admiral/weights.ts';
import { PEOPLE_WEIGHTS } from '../../src/engine/ai/learning/people-weights.ts';
import { curriculum } from '../../tools/train/curriculum.ts';
import { Regression } from '../../tools/train/regression.ts';
import { weightsSource } from '../../tools/train/sources.ts';
import { SHOTS, Tuner } from '../../tools/train/tuner.ts';
import { seededRandom } from '../../src/engine/internal.ts';

test('regression recovers the weights behind its rows', () => {
  const random = seededRandom(1);
  const fit = new Regression(3);
  for (let row = 0; row < 20; row++) {
    const [a, b] = [random(), random()];
    fit.add([1, a, b], 4 + 2 * a - 3 * b);
  }
  expect(fit.solve(1e-9)).toEqual([4, 2, -3].map((weight) => expect.closeTo(weight, 5)));
});

test('training gives the same weights for the same seed, and others for another', () => {
  const stage = { ...curriculum()[0]!, rounds: 5 };
  const train = (seed: number) => {
    const [tuner, random] = [new Tuner(SHOTS, stage, {}), seededRandom(seed)];
    for (let round = 0; round < stage.rounds; round++) tuner.playRound(2, random);
    return tuner.result();
  };
  const weightSet = train(1);
  expect(train(1)).toEqual(weightSet);
  expect(train(2)).not.toEqual(weightSet);
});

test('the committed square weights are those that the counts of people’s fleets give', () => {
  const near = (weights) => weights.map((weight) => expect.closeTo(weight, 9));
  expect(PEOPLE_WEIGHTS).toEqual({
    touching: near(fitPeopleWeights(true)),
    apart: near(fitPeopleWeights(false)),
  });
});

test('the trainer writes the committed weights.ts from the numbers in it', async () => {
  const sets = Object.entries(WEIGHTS).map(([kind, tables]) => [kind, weightSetOf(tables)]);
  const committed = readFileSync(new URL('../../src/engine/ai/admiral/weights.ts', import.meta.url), 'utf8');
  expect(await weightsSource(Object.fromEntries(sets), 1, 1000)).toBe(committed);
});
