import type { Translation } from '../translation.ts';
import { count } from './words.ts';

export const weapons: Translation['weapons'] = {
  weapon: 'Arma',
  inRules: 'Armas: sonar, torpedos e aviões',
  does: {
    shell: 'O tiro comum. Não custa nada.',
    sonar: 'Conta as casas com navio em um 3×3. A vez continua sua.',
    torpedo: 'Entra pela borda e segue até um navio ou uma ilha.',
    strike: 'Atira em cinco casas, em X.',
  },
  charging:
    'Um ataque que não acerta nada dá uma carga, e perder um navio também. Uma arma custa três, e cabem seis.',
  firstReady: 'Escolha uma arma: o sonar conta um 3×3, o torpedo segue uma linha, os aviões cobrem um X.',
  yourCharge: 'Sua carga',
  theirCharge: (player) => `${player}: carga`,
  chargeOf: (charge, most) => `${charge} de ${most}`,
  tapAgain: (move) => `${move}. Toque de novo para confirmar.`,

  heading: 'Armas',
  byTouch: 'Escolha uma arma, toque no tabuleiro para ver o alcance e toque ali de novo para usá-la.',
  byMouse: 'Escolha uma arma, aponte para o tabuleiro para ver o alcance e clique para usá-la.',
  keys: { next: 'Pegar a próxima arma pronta', turn: 'Girar o torpedo', cancel: 'Voltar ao canhão' },
  island: 'Ilha: sem navios e sem tiros',
  reading: 'Leitura do sonar: casas com navio dentro do contorno',
};

export const islands: Translation['islands'] = {
  islands: 'Ilhas',
  kinds: { none: 'Nenhuma', drawn: 'Desenhadas', random: 'Novas a cada jogo' },
  howToDraw: 'Escolha uma casa para virar terra, e de novo para virar água.',
  map: 'Mapa das ilhas',
  scatter: 'Espalhar',
  clear: 'Limpar',
  land: (squares) => count(squares, { one: '# casa de terra', other: '# casas de terra' }),
  redraw: 'Outras ilhas',
};
