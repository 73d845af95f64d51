import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { OLDEST_BROWSERS } from '../../tools/build/browsers.ts';
import { lackingInModules, lackingInSheet } from '../support/compatibility.ts';

const FILES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => !/^src\/(server|cli)\//.test(file));

/** Reached only in a browser that has it. */
const OPTIONAL_SCRIPT = [
  'src/platform/browser.ts: Navigator.vibrate',
  'src/side-games/2048/swipe.ts: TouchEvent.touches',
  'src/ui/online/hosted/HostedNews.tsx: Navigator.setAppBadge',
  'src/ui/result/PictureDialog.tsx: Navigator.canShare',
  'src/ui/result/PictureDialog.tsx: Navigator.share',
  'src/ui/result/PictureDialog.tsx: Clipboard.write',
  'src/ui/result/PictureDialog.tsx: Window.ClipboardItem',
  'src/ui/kit/ShareBox.tsx: Navigator.share',
];

/**
 * Safari has no forced colours, iOS no cursor or resizing, and the build gives masks an older form beside the new.
 * Lines that are not balanced still read well.
 */
const OPTIONAL_STYLE =
  /^(forced-color-adjust|cursor|resize|text-wrap|mask-(clip|origin|composite|mode))(:|$)/;

function sample(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'browsers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it('uses no style that the oldest browsers lack', () => {
  const lacking = FILES.filter((file) => file.endsWith('.css')).flatMap((file) =>
    lackingInSheet(file)
      .filter((name) => !OPTIONAL_STYLE.test(name))
      .map((name) => `${file}: ${name}`),
  );
  expect(lacking).toEqual([]);
});

it('uses no script that the oldest browsers lack, in the page or a worker', () => {
  const lacking = lackingInModules(FILES.filter((file) => /\.tsx?$/.test(file)));
  expect(lacking.filter((use) => !OPTIONAL_SCRIPT.includes(use))).toEqual([]);
});

it('finds newer style, unless the build rewrites it or it is asked for first', () => {
  const sheet = `
    a:has(b) { field-sizing: content; height: 2lh; width: round(var(--a), 1px); display: math; }
    a { color: light-dark(red, blue); b & { margin: 0; } }
    @starting-style { a { opacity: 0; } }
    @supports (text-wrap: balance) { a { text-wrap: balance; } }`;
  expect(lackingInSheet(sample('sample.css', sheet)).toSorted()).toEqual([
    ':has',
    '@starting-style',
    'display: math',
    'field-sizing',
    'field-sizing: content',
    'lh',
    'round()',
  ]);
});

it('finds newer script, and is not misled by a name alone', () => {
  const file = sample(
    'sample.ts',
    `AbortSignal.any([]); URL.canParse(''); requestIdleCallback(() => [1].toSorted());
    document.querySelector('a')?.checkVisibility(); navigator.userActivation; ({ showPopover: 1 }).showPopover;`,
  );
  expect(lackingInModules([file]).map((use) => use.split(': ')[1])).toEqual([
    'AbortSignal.any',
    'URL.canParse',
    'Window.requestIdleCallback',
    'Element.checkVisibility',
    'Navigator.userActivation',
  ]);
});

it.each(['README.md', 'public/old-browser.js'])('%s names the browsers that are built for', (file) => {
  const { chrome, edge, firefox, safari } = OLDEST_BROWSERS;
  expect(readFileSync(file, 'utf8')).toContain(
    `Chrome ${chrome}, Edge ${edge}, Firefox ${firefox}, Safari ${safari}`,
  );
});
