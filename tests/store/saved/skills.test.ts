import { beforeEach, expect, test } from 'vitest';
import { decode } from '../../../src/store/format.ts';
import { keepSkill, savedSkills, skillIn, skillsFormat } from '../../../src/store/saved/skills.ts';
import { fixture } from '../../support/hunts.ts';
import { fakePlatform } from '../../support/platform.ts';

beforeEach(() => void fakePlatform());

test('skills of version 1 still open', () => {
  const { value } = decode(skillsFormat, fixture('skills-v1.json'));
  expect([0, 1].map((seat) => skillIn(value, 'k3Jx9', seat))).toEqual([72, null]);
});

test('a game has one skill for each seat, and the oldest of a thousand makes way', () => {
  savedSkills.set(Array.from({ length: 1000 }, (_, game) => [`game${game}`, 0, 50]));
  keepSkill('game5', 0, 71.6);
  keepSkill('game5', 1, 30);
  const skills = savedSkills.getState();
  expect(skills).toHaveLength(1000);
  expect([skillIn(skills, 'game5', 0), skillIn(skills, 'game5', 1)]).toEqual([72, 30]);
  expect([skillIn(skills, 'game0', 0), skillIn(skills, 'game1', 0)]).toEqual([undefined, 50]);
});

test('a backup adds games, replaces none, and changes nothing the second time', () => {
  const brought = [
    ['old', 0, 40],
    ['both', 0, 50],
  ];
  const merged = skillsFormat.merge([['both', 0, 60]], brought);
  expect(merged).toEqual([
    ['old', 0, 40],
    ['both', 0, 60],
  ]);
  expect(skillsFormat.merge(merged, brought)).toEqual(merged);
});
