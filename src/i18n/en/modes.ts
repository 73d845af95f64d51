import { topic } from '../topic.ts';

export const modesText = topic('modes', {
  firstPlaces: 'First player, place your fleet',
  screenStyle: 'During the battle',
  styles: { curtain: 'Pass the device', sideBySide: 'Side by side' },
  styleNotes: {
    curtain: 'Each sees their own fleet, with a curtain between turns.',
    sideBySide: 'Only the two target grids show, so no curtain is needed.',
  },
  watchHeading: 'Computer against computer',
  watchDetail: 'Choose a level for each side and see how they hunt.',
  sides: { first: 'First side', second: 'Second side' },
  play: 'Play',
  pause: 'Pause',
  step: 'Step',
  showOdds: 'Odds',
  repeat: 'Repeat',
});
