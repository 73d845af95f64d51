import { topic } from '../topic.ts';

export const linksText = topic('links', {
  refusals: {
    truncated: {
      heading: 'This link is cut short',
      detail: 'Part of it is missing. Copy the whole link, or ask for it to be sent again.',
    },
    altered: {
      heading: 'This link is damaged',
      detail: 'It has been altered since it was made. Ask for it to be sent again.',
    },
    oversized: {
      heading: 'This link is too long',
      detail: 'It is longer than any link that the game makes. Ask for it to be sent again.',
    },
    'wrong-kind': {
      heading: 'This link is for another page',
      detail: 'Its start does not match what it holds. Ask for it to be sent again.',
    },
    newer: {
      heading: 'This link is from a newer version',
      detail: 'Update the game to open it.',
    },
  },
  unharmed: 'Your own games and records are untouched.',
  play: 'Play a game',
  menu: 'Go to the menu',
});

export const shareText = topic('share', {
  copy: 'Copy',
  share: 'Share',
  copied: 'Copied.',
  notShared: 'Not shared.',
  copiedInstead: 'This browser would not share it, so it was copied instead.',
  copyByHand: 'This browser would not copy it. The text is selected, so copy it yourself.',
});
