import type { Translation } from '../translation.ts';

export const modes: Translation['modes'] = {
  firstPlaces: 'Jogador 1, posicione sua frota',
  screenStyle: 'Durante a batalha',
  styles: { curtain: 'Passar o aparelho', sideBySide: 'Lado a lado' },
  styleNotes: {
    curtain: 'Cada um vê a própria frota, com uma cortina entre os turnos.',
    sideBySide: 'Só aparecem as duas grades de tiro, sem precisar de cortina.',
  },
  watchHeading: 'Computador contra computador',
  watchDetail: 'Escolha um nível para cada lado e veja como eles caçam.',
  sides: { first: 'Primeiro lado', second: 'Segundo lado' },
  play: 'Seguir',
  pause: 'Pausar',
  step: 'Passo',
  showOdds: 'Chances',
  repeat: 'Repetir',
};
