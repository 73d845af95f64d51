import type { Translation } from '../translation.ts';
import { count, lower, shots } from './words.ts';

const hits = (total: number): string => count(total, { one: '# acerto', other: '# acertos' });

export const result: Translation['result'] = {
  victory: 'Vitória!',
  victoryFor: (player) => `${player} venceu`,
  defeat: 'Derrota',
  youSank: (fired) => `Você afundou a frota com ${shots(fired)}.`,
  sank: (winner, fired) => `${winner} afundou a frota com ${shots(fired)}.`,
  sankYours: (winner, fired) => `${winner} venceu com ${shots(fired)}.`,
  consolations: {
    close: (missing) => `Você ficou a só ${hits(missing)} da vitória.`,
    led: (lead) => `Você chegou a liderar por ${hits(lead)}.`,
    sank: (ships) => `Você afundou ${ships} dos navios inimigos.`,
    hit: (made) => `Você conseguiu ${hits(made)}.`,
  },
  practice: 'Partida de treino',
  firstWin: 'Primeira vitória com estas regras',
  best: (previous) => `Recorde pessoal: o anterior era ${previous}`,

  you: 'Você',
  player: 'Jogador',
  figures: { shots: 'tiros', hitRate: 'acerto', skill: 'técnica', luck: 'sorte' },
  notes: {
    skill: 'De 0 a 100: o quanto os tiros chegaram perto do melhor possível.',
    luck: 'Os acertos feitos, menos os que as casas escolhidas dariam em média.',
  },
  unrated: { pending: 'calculando', failed: 'não foi possível calcular', none: 'não há' },

  race: {
    youLed: (shot) => `Você liderou do primeiro acerto, no tiro ${shot}, até o fim.`,
    led: (player, shot) => `${player} liderou do primeiro acerto, no tiro ${shot}, até o fim.`,
    youTookLead: (shot, how) => `Você passou à frente de vez no tiro ${shot}${how}.`,
    tookLead: (player, shot, how) => `${player} passou à frente de vez no tiro ${shot}${how}.`,
    search: (misses, shot, how) =>
      `Sua busca mais longa acabou no tiro ${shot}${how}, após ${count(misses, { one: '# erro', other: '# erros' })}.`,
    deeds: {
      found: (ship) => `, ao achar o ${lower(ship)}`,
      sank: (ship) => `, ao afundar o ${lower(ship)}`,
    },
    stood: (score) => `Acertos no fim: ${score}.`,
    described: (halfway, end) => `A corrida de acertos. Na metade: ${halfway}. No fim: ${end}.`,
  },

  audit: {
    explained:
      'Cada frota é lacrada antes do primeiro tiro. No fim, é conferida com o lacre e com cada resposta dada.',
    verified: 'Jogo limpo: frota inimiga e respostas conferidas.',
    bothVerified: 'Jogo limpo: frotas e respostas conferidas.',
    notRevealed: (player) => `${player}: frota não revelada, então as respostas não foram conferidas.`,
    commitment: (player) => `${player} trapaceou: esta não é a frota do início da partida.`,
    fleet: (player) => `${player} trapaceou: a frota viola as regras.`,
    sonar: (player, square, said, truth) =>
      `${player} trapaceou: respondeu ${said} ao sonar em ${square}, mas a verdade era ${truth}.`,
    report: (player, square, said, truth) =>
      `${player} trapaceou: respondeu “${said}” em ${square}, mas a verdade era “${truth}”.`,
  },

  takeOn: {
    normal: 'Encarar o nível Normal',
    hard: 'Encarar o nível Difícil',
    admiral: 'Encarar o Almirante',
  },
  rematch: 'Revanche',
  review: 'Análise',
  share: 'Compartilhar',

  picture: {
    open: 'Imagem',
    heading: 'Uma imagem da partida',
    inOrder: 'Os tiros em ordem',
    save: 'Salvar imagem',
    copy: 'Copiar imagem',
    drawing: 'Desenhando…',
    failed: 'Não foi possível desenhar a imagem. Feche e tente de novo.',
    shared: 'Compartilhada.',
    notShared: 'Não compartilhada.',
    saved: (file) => `Enviada para seus downloads como ${file}.`,
    copied: 'Copiada. Cole onde quiser.',
    refused: 'Este navegador não permitiu. Salve a imagem.',
  },
};
