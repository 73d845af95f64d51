import type { Translation } from '../translation.ts';

export const modes: Translation['modes'] = {
  firstPlaces: 'Играч 1, постави ја флотата',
  screenStyle: 'За време на битката',
  styles: { curtain: 'Од рака на рака', sideBySide: 'Еден до друг' },
  styleNotes: {
    curtain: 'Секој ја гледа својата флота, со завеса меѓу потезите.',
    sideBySide: 'Се гледаат само двете табли за гаѓање, па не треба завеса.',
  },
  watchHeading: 'Компјутер против компјутер',
  watchDetail: 'Избери ниво за секоја страна и гледај како ловат.',
  sides: { first: 'Прва страна', second: 'Втора страна' },
  play: 'Пушти',
  pause: 'Пауза',
  step: 'Чекор',
  showOdds: 'Шанси',
  repeat: 'Повтори',
};
