import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

const PAGES = ['README.md', ...readdirSync('docs').map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith('.md'),
);

/** What the pattern captures in a page, outside its code blocks. */
function findIn(page, pattern) {
  const prose = readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
  return Array.from(prose.matchAll(pattern), ([, found]) => found);
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return findIn(page, /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

describe.each(PAGES)('%s', (page) => {
  test('every relative link and anchor resolves', () => {
    const links = findIn(page, /\]\((?!\w+:)([^)\s]+)/g);
    expect(links.filter((link) => !resolves(page, link))).toEqual([]);
  });

  test('every path that it names exists', () => {
    const paths = findIn(page, /`((?:src|tests|tools)\/[^`\s]*)/g);
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});
