import { topic } from '../topic.ts';

export const shareText = topic('share', {
  copy: 'Copy',
  share: 'Share',
  copied: 'Copied.',
  copyByHand: 'This browser would not copy it. The text is selected, so copy it yourself.',
});
