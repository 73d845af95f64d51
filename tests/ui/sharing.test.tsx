import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { BadLink } from '../../src/ui/kit/BadLink.tsx';
import { ShareBox } from '../../src/ui/kit/ShareBox.tsx';
import { fakePlatform } from '../support/platform.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['NotAllowedError', 'This browser would not share it, so it was copied instead.', [['link']]],
  ['AbortError', 'Not shared.', []],
])('sharing that ends in %s says so', async (name, sentence, copies) => {
  const writeText = vi.fn(async () => {});
  vi.stubGlobal('navigator', {
    clipboard: { writeText },
    share: () => Promise.reject(new DOMException('', name)),
  });
  render(<ShareBox label="Link" value="link" />);
  await act(async () => fireEvent.click(screen.getByText('Share')));
  expect(screen.getByText(sentence)).toBeVisible();
  expect(writeText.mock.calls).toEqual(copies);
});

test('a link from a newer version offers to update', () => {
  const update = vi.fn(async () => {});
  fakePlatform({ update });
  render(<BadLink refusal="newer" />);
  fireEvent.click(screen.getByText('Update'));
  expect(update).toHaveBeenCalledOnce();
});
