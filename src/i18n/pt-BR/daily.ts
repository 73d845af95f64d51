import type { Translation } from '../translation.ts';
import { shots } from './words.ts';

export const daily: Translation['daily'] = {
  title: (date) => `Desafio de ${date}`,
  par: (par) => `Meta ${par}`,
  parNote:
    'A meta é a média de tiros de que um computador forte precisa para a frota do dia, em 100 partidas.',
  parBrief: 'A meta é a média de um jogador forte.',
  oneTry: 'Você tem uma tentativa.',
  victory: (fired, par) =>
    fired === par
      ? 'Vitória, na meta'
      : `Vitória, ${Math.abs(fired - par)} a ${fired < par ? 'menos' : 'mais'} que a meta`,
  againstPar: (fired, par) =>
    fired === par
      ? `Igual à meta de ${par}`
      : `${Math.abs(fired - par)} a ${fired < par ? 'menos' : 'mais'} que a meta de ${par}`,
  score: (fired, par, sunk) =>
    `${sunk ? shots(fired) : `Desistiu após ${shots(fired)}`}${par === null ? '' : `, meta ${par}`}`,
  withSkill: (score, skill) => `${score}, técnica ${skill}`,
  streak: (days) => `Sequência ${days}`,
  onlyTry: 'Esta é a única tentativa do dia que conta.',
  givingUp: 'Esta é a única tentativa do dia que conta, e desistir encerra sua sequência.',
  stillCounts: 'Esta tentativa ainda vale',
  comeBack: 'Uma nova frota zarpa à meia-noite.',
  todaysHunt: 'Caçada de hoje',
  practise: 'Jogar como treino',
  again: 'Jogar de novo',

  shareResult: 'Compartilhar',
  shareLabel: 'Seu resultado',
  shareTitle: (date) => `Batalha Naval, desafio de ${date}`,
  shareNote: 'Mostra seus erros, acertos e navios afundados em ordem, sem revelar nenhuma casa.',

  calendar: 'Calendário',
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
  tallies: { current: 'Sequência', best: 'Maior sequência', sunk: 'Frotas afundadas' },
  calendarNote: 'Vale uma tentativa por dia. Os dias passados podem ser jogados como treino.',
  legend: { parMet: 'Meta batida', sunk: 'Afundou', gaveUp: 'Desistiu', unfinished: 'Incompleto' },
  days: { open: 'não jogado', unfinished: 'incompleto', future: 'ainda por vir' },
  day: (date, state) => `${date}: ${state}`,

  future: {
    heading: 'Ainda no porto',
    detail: (date) => `A frota de ${date} zarpa quando esse dia começar, pelo relógio deste aparelho.`,
  },
  noSuchDay: {
    heading: 'Esse dia não existe',
    detail: 'Este endereço não indica uma data. O endereço de um dia termina assim: 2026-03-14.',
  },
};
