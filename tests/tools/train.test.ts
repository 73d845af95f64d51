import { expect, test } from 'vitest';
import { fitPulls } from '../../tools/train/pulls.ts';
import { PULLS } from '../../src/engine/ai/learning/pulls.ts';
import { courses } from '../../tools/train/lessons.ts';
import { Regression } from '../../tools/train/regression.ts';
import { Tuner } from '../../tools/train/tuner.ts';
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
  const course = { ...courses()[0]!, rounds: 5 };
  const train = (seed: number) => {
    const [tuner, random] = [new Tuner(course, {}), seededRandom(seed)];
    for (let round = 0; round < course.rounds; round++) tuner.playRound(2, random);
    return tuner.result();
  };
  const book = train(1);
  expect(train(1)).toEqual(book);
  expect(train(2)).not.toEqual(book);
});

test('the committed pulls are those that the counts of people’s fleets give', () => {
  const near = (pulls) => pulls.map((pull) => expect.closeTo(pull, 9));
  expect(PULLS).toEqual({ touching: near(fitPulls(true)), apart: near(fitPulls(false)) });
});
