import type { Catalogue } from '../translation.ts';
import { battle } from './battle.ts';
import { challenge } from './challenge.ts';
import { common, typing } from './common.ts';
import { daily } from './daily.ts';
import { links, share } from './links.ts';
import { customRules, menu, modes, wardroom } from './menu.ts';
import { online } from './online.ts';
import { placing } from './placing.ts';
import { mapEditor, pongball } from './pongball.ts';
import { backup, records } from './records.ts';
import { review } from './review.ts';
import { table } from './table.ts';
import { tiles } from './tiles.ts';
import { grammar } from './words.ts';

export default {
  language: 'ro',
  grammar,
  translation: {
    backup,
    battle,
    challenge,
    common,
    customRules,
    daily,
    links,
    mapEditor,
    menu,
    modes,
    online,
    placing,
    pongball,
    records,
    review,
    share,
    table,
    tiles,
    typing,
    wardroom,
  },
} satisfies Catalogue;
