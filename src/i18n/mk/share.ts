import type { Translation } from '../translation.ts';

export const share: Translation['share'] = {
  copy: 'Копирај',
  share: 'Сподели',
  copied: 'Копирано.',
  copyByHand: 'Прелистувачот не дозволи копирање. Текстот е означен, па копирај го рачно.',
};
