import type { Translation } from '../translation.ts';
import { shots } from './words.ts';

export const challenge: Translation['challenge'] = {
  heading: 'Esconda uma frota',
  makeLink: 'Criar o link',
  soloNote: 'Seu amigo caça sozinho, um tiro por vez, então a regra de turnos não se aplica.',
  underway: 'Suas caçadas em andamento',
  resume: (hider, fired) => `Frota de ${hider || 'um amigo'}, ${shots(fired)} até agora`,

  hidden: 'Sua frota está escondida',
  sendIt: 'Envie este link. Quem o abrir caça a sua frota e pode mandar o resultado de volta.',
  challengeLink: 'Link do desafio',
  notSecret: 'Não dá para ler a frota só de olhar o link, mas ela não é segredo para quem sabe programar.',
  change: 'Mudar a frota',

  dare: (hider) => `${hider || 'Um amigo'} desafia você a afundar esta frota.`,
  admiralNeeds: (par) => `O Almirante afundou esta frota em ${shots(par)}.`,
  admiralFailed: 'Não foi possível calcular o resultado do Almirante.',
  sendScore: 'Enviar resultado',
  scoreLink: 'Link do resultado',
  scoreNote: 'O link mostra seu resultado e todos os tiros, então revela a frota. Envie-o a quem a escondeu.',
  hideOwn: 'Esconder uma frota',

  sank: (hunter, fired) => `${hunter || 'Seu amigo'} afundou a frota com ${shots(fired)}`,
  gaveUp: (hunter, fired) => `${hunter || 'Seu amigo'} desistiu após ${shots(fired)}`,
  hiddenBy: (hider) => `Escondida por ${hider}.`,
  struck: (hits, squares) => `Casas de navio atingidas: ${hits} de ${squares}.`,
  waters: 'As águas da caçada',
};
