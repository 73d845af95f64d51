import type { Translation } from '../translation.ts';

export const online: Translation['online'] = {
  invite: {
    heading: 'Jogue com um amigo',
    waiting: 'Envie este link a um amigo. Quando ele abrir, vocês posicionam as frotas.',
    link: 'Link do convite',
    qr: 'QR code do convite',
    scan: 'Ou peça que escaneie isto.',
    placeNow: 'Posicionar a frota enquanto espera',
    show: 'Mostrar o convite',
    unfinished: 'Batalhas em andamento',
    resume: (friend) => `Continuar contra ${friend}`,
  },
  reach: {
    machine: 'Este link só funciona neste computador.',
    remedy: 'Para jogar com alguém da sua rede, reinicie o jogo com este comando e recarregue:',
    elsewhere: 'Para jogar com outra pessoa, abra o jogo em um endereço que o aparelho dela alcance.',
    network: 'Este link só funciona em aparelhos na mesma rede que você.',
  },
  own: {
    heading: 'Este convite é seu',
    detail: 'Envie o link a um amigo. Para testar, você pode ocupar o outro lugar nesta aba.',
    back: 'Voltar ao seu convite',
    join: 'Ocupar o outro lugar',
  },
  badLink: {
    cut: {
      heading: 'Este convite está cortado',
      detail: 'Falta o final do link. Copie-o inteiro ou peça ao seu amigo que o envie de novo.',
    },
    garbled: {
      heading: 'Este convite está danificado',
      detail: 'O link tem letras que nenhum convite tem. Peça ao seu amigo que o envie de novo.',
    },
  },
  joining: {
    heading: 'Entrando na partida',
    detail:
      'Aguardando seu amigo voltar ao jogo. Você entra assim que ele estiver com o convite aberto. Se isso não acontecer, o convite pode ter sido substituído: peça um novo.',
  },
  full: {
    heading: 'Esta partida está cheia',
    detail:
      'Os dois lugares estão ocupados. Se um deles é seu, volte ao navegador em que abriu o link pela primeira vez, ou peça um novo convite.',
  },
  abandoned: {
    heading: 'Seu amigo saiu',
    detail: 'Para jogar de novo, um de vocês precisa enviar um novo convite.',
  },
  forgotten: {
    heading: 'Esta partida não pode continuar',
    detail: 'O que este navegador salvou dela sumiu ou não pode ser lido.',
  },
  noRelay: 'O jogo online não está disponível',
  relay: {
    connecting: 'Conectando ao servidor…',
    unreachable: 'O servidor não responde. Verifique a conexão; o jogo continua tentando.',
    missing:
      'Esta cópia do jogo não tem servidor para reunir dois jogadores. Tudo funciona, menos o jogo online.',
    misconfigured: 'O relay.json deste site é inválido, e o jogo não encontra o servidor.',
    'origin-not-allowed':
      'O servidor não aceita este site. O responsável precisa incluir este endereço em ALLOWED_ORIGINS.',
    'protocol-mismatch': 'O servidor usa outra versão do jogo. Atualize para obtê-la.',
    'too-many-connections': 'Há jogos demais abertos na sua rede. Feche alguns; o jogo continua tentando.',
    'relay-full': 'O servidor está lotado. O jogo continua tentando.',
  },
  refusals: {
    malformed: 'O servidor não entendeu o jogo. Atualize para obter a versão mais recente.',
    'too-large': 'O limite de tamanho das mensagens no servidor é baixo demais para este jogo.',
    'too-fast': 'O servidor pediu ao jogo para ir mais devagar. Nada se perdeu.',
    'too-many-rooms': 'O limite de salas do servidor é baixo demais para este jogo.',
    'not-in-room': 'Entrando na partida de novo…',
  },
  differentVersions: 'Versões diferentes',
  mismatch: {
    older: 'Seu amigo tem uma versão mais antiga do jogo. Peça que ele a atualize.',
    newer: 'Seu amigo tem uma versão mais nova do jogo. Atualize a sua.',
  },
  connected: 'Conectado',
  path: { direct: 'Direta', relayed: 'Via servidor' },
  pathNote: {
    direct: 'Os dois navegadores conversam diretamente.',
    relayed: 'O servidor repassa as mensagens entre os dois navegadores.',
  },
  friend: {
    reconnecting: 'Seu amigo está reconectando…',
    selfReconnecting: 'Reconectando…',
    faulty: 'Seu amigo enviou uma jogada fora das regras.',
    left: 'Seu amigo saiu.',
    placing: (friend) => `${friend} está posicionando os navios.`,
    ready: (friend) => `${friend} está a postos.`,
    absent: 'Seu amigo ainda não entrou.',
  },
  lobby: {
    together: 'Vocês dois estão aqui. Posicione sua frota.',
    rulesChanged: 'Novas regras: posicione de novo',
    rulesChangedNote: 'As regras mudaram, então vocês dois posicionam as frotas de novo.',
    readyHeading: 'Sua frota está pronta',
    waiting: 'Aguardando seu amigo. A batalha começa quando as duas frotas estiverem prontas.',
    leave: 'Sair',
    leaveQuestion: 'Sair desta partida?',
    stay: 'Ficar',
  },
  claim: {
    question: 'Declarar vitória?',
    detail: (friend) => `${friend} não dá sinal há dois minutos.`,
    faultyDetail: (friend) => `Há dois minutos, ${friend} só envia jogadas fora das regras.`,
    leftDetail: (friend) => `${friend} saiu da partida.`,
    yes: 'Declarar vitória',
    no: 'Esperar mais',
  },
  rematch: {
    offered: 'Revanche proposta.',
    wanted: 'Seu amigo quer revanche.',
    gone: 'Seu amigo saiu ou está reconectando.',
  },
  left: {
    heading: 'Você saiu desta partida',
    detail: 'Para jogar de novo, um de vocês precisa enviar um novo convite.',
    news: 'Você saiu desta partida.',
  },
  withdrawn: { heading: 'Você desistiu deste convite', detail: 'O link dele não funciona mais.' },
  finalScore: (own, other) => `A série terminou em ${own}–${other}.`,
  loss: {
    invite: 'O link deste convite deixará de funcionar, mesmo que você já o tenha enviado.',
    match: 'Você sairá desta partida e precisará de um novo convite para jogar de novo com seu amigo.',
  },
  undecided: {
    heading: 'Esta batalha não está decidida',
    detail:
      'Você também se ausentou, então seu amigo pode já ter declarado vitória. Você saberá quando ele abrir a partida de novo. Ela continua salva se você abrir um novo convite.',
    why: 'Por que não declarar?',
  },
  crowded: {
    heading: 'Abrir espaço para este convite?',
    detail: (most) => `Este navegador guarda ${most} convites, e todos ainda podem ser jogados.`,
    invite: 'Se você esquecer o que está sem uso há mais tempo, o link dele deixará de funcionar.',
    series: (friend) =>
      `Se você esquecer a partida contra ${friend}, não poderá voltar a ela. Os jogos terminados continuam no seu histórico.`,
    battle: (friend) =>
      `Se você esquecer a batalha contra ${friend}, não poderá voltar a ela, e seu amigo poderá declarar vitória.`,
    forget: 'Esquecer',
    open: 'Abrir em vez disso',
  },
  news: {
    came: (friend) => `${friend} entrou.`,
    placing: (friend) => `${friend} aceitou a revanche.`,
    ready: (friend) => `${friend} está a postos.`,
    hit: (friend) => `${friend} acertou sua frota.`,
    turn: (friend) => `Sua vez contra ${friend}.`,
    missing: (friend) => `Você pode declarar vitória contra ${friend}.`,
    won: (friend) => `Você venceu ${friend}.`,
    lost: (friend) => `Você perdeu para ${friend}.`,
    rematch: (friend) => `${friend} quer revanche.`,
    left: (friend) => `${friend} saiu da partida.`,
  },
  backToMatch: 'Voltar à partida',
  newInvite: 'Novo convite',
  playComputer: 'Jogar contra o computador',
  react: 'Reagir',
  reactHeading: 'Envie uma reação',
  reactions: {
    luck: 'Boa sorte!',
    nice: 'Belo tiro!',
    ouch: 'Ai!',
    close: 'Foi por pouco!',
    thinking: 'Deixa eu pensar…',
    played: 'Bom jogo!',
  },
  said: (player, words) => `${player}: ${words}`,
};
