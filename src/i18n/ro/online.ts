import type { Translation } from '../translation.ts';

export const online: Translation['online'] = {
  invite: {
    heading: 'Joacă cu un prieten',
    waiting: 'Trimite linkul unui prieten. După ce îl deschide, vă așezați amândoi flotele.',
    link: 'Linkul invitației',
    qr: 'Codul QR al invitației',
    scan: 'Sau dă-i să scaneze codul.',
    placeNow: 'Așază-ți flota cât aștepți',
    show: 'Arată invitația',
    unfinished: 'Bătălii în curs',
    resume: (friend) => `Reia bătălia: ${friend}`,
  },
  reach: {
    machine: 'Linkul merge doar pe acest calculator.',
    remedy: 'Ca să joci cu cineva din rețeaua ta, repornește jocul cu această comandă, apoi reîncarcă:',
    elsewhere: 'Ca să joci cu altcineva, deschide jocul la o adresă la care ajunge și dispozitivul său.',
    network: 'Linkul merge doar pe dispozitivele din aceeași rețea cu tine.',
  },
  own: {
    heading: 'E chiar invitația ta',
    detail: 'Trimite linkul unui prieten. De probă, poți ocupa celălalt loc în această filă.',
    back: 'Înapoi la invitație',
    join: 'Ocupă celălalt loc',
  },
  badLink: {
    cut: {
      heading: 'Invitația e incompletă',
      detail: 'Lipsește sfârșitul linkului. Copiază-l întreg sau roagă-ți prietenul să-l trimită din nou.',
    },
    garbled: {
      heading: 'Invitația e deteriorată',
      detail: 'Linkul are litere care nu apar în nicio invitație. Roagă-ți prietenul să-l trimită din nou.',
    },
  },
  joining: {
    heading: 'Intri în partidă',
    detail:
      'Așteptăm ca prietenul tău să revină în joc. Intri imediat ce își deschide invitația. Dacă nu se întâmplă, poate că invitația a fost înlocuită: cere una nouă.',
  },
  full: {
    heading: 'Nu mai sunt locuri',
    detail:
      'Ambele locuri sunt ocupate. Dacă unul e al tău, revino în browserul în care ai deschis prima dată linkul sau cere o invitație nouă.',
  },
  abandoned: {
    heading: 'Prietenul tău a plecat',
    detail: 'Ca să jucați din nou, unul dintre voi trebuie să trimită o invitație nouă.',
  },
  forgotten: {
    heading: 'Partida nu poate continua',
    detail: 'Salvarea ei din acest browser lipsește sau nu poate fi citită.',
  },
  noRelay: 'Jocul online nu e disponibil',
  relay: {
    connecting: 'Conectare la server…',
    unreachable: 'Serverul nu răspunde. Verifică conexiunea; jocul încearcă în continuare.',
    missing:
      'Această copie a jocului nu are un server care să lege doi jucători. Totul merge, în afară de jocul online.',
    misconfigured: 'Fișierul relay.json al site-ului nu e valid, așa că jocul nu-și găsește serverul.',
    'origin-not-allowed':
      'Serverul nu acceptă acest site. Administratorul trebuie să adauge adresa în ALLOWED_ORIGINS.',
    'protocol-mismatch': 'Serverul rulează altă versiune a jocului. Actualizează pentru a o primi.',
    'too-many-connections':
      'Sunt prea multe jocuri deschise din rețeaua ta. Închide câteva; jocul încearcă în continuare.',
    'relay-full': 'Serverul e plin. Jocul încearcă în continuare.',
  },
  refusals: {
    malformed: 'Serverul nu a înțeles jocul. Actualizează pentru a primi ultima versiune.',
    'too-large': 'Limita serverului pentru mărimea mesajelor e prea mică pentru acest joc.',
    'too-fast': 'Serverul a cerut jocului să încetinească. Nu s-a pierdut nimic.',
    'too-many-rooms': 'Limita de camere a serverului e prea mică pentru acest joc.',
    'not-in-room': 'Reintri în partidă…',
  },
  differentVersions: 'Versiuni diferite',
  mismatch: {
    older: 'Prietenul tău are o versiune mai veche a jocului. Roagă-l s-o actualizeze.',
    newer: 'Prietenul tău are o versiune mai nouă a jocului. Actualizeaz-o pe a ta.',
  },
  connected: 'Conectat',
  path: { direct: 'Direct', relayed: 'Prin server' },
  pathNote: {
    direct: 'Cele două browsere comunică direct.',
    relayed: 'Serverul transmite mesajele între cele două browsere.',
  },
  friend: {
    reconnecting: 'Prietenul tău se reconectează…',
    selfReconnecting: 'Reconectare…',
    faulty: 'Prietenul tău a trimis o mutare nepermisă.',
    left: 'Prietenul tău a plecat.',
    placing: (friend) => `${friend} își așază navele.`,
    ready: (friend) => `${friend} e gata.`,
    absent: 'Prietenul tău n-a intrat încă.',
  },
  lobby: {
    together: 'Sunteți amândoi aici. Așază-ți flota.',
    rulesChanged: 'Reguli noi: așază din nou',
    rulesChangedNote: 'Regulile s-au schimbat, așa că vă așezați amândoi flotele din nou.',
    readyHeading: 'Flota ta e gata',
    waiting: 'Îl așteptăm pe prietenul tău. Bătălia începe când ambele flote sunt gata.',
    leave: 'Ieși',
    leaveQuestion: 'Ieși din partidă?',
    stay: 'Rămâi',
  },
  claim: {
    question: 'Ceri victoria?',
    detail: (friend) => `${friend} n-a dat niciun semn de două minute.`,
    faultyDetail: (friend) => `De două minute, ${friend} trimite doar mutări nepermise.`,
    leftDetail: (friend) => `${friend} a ieșit din partidă.`,
    yes: 'Cere victoria',
    no: 'Mai așteaptă',
  },
  rematch: {
    offered: 'Ai propus revanșa.',
    wanted: 'Prietenul tău vrea revanșa.',
    gone: 'Prietenul tău a plecat sau se reconectează.',
  },
  left: {
    heading: 'Ai ieșit din această partidă',
    detail: 'Ca să jucați din nou, unul dintre voi trebuie să trimită o invitație nouă.',
    news: 'Ai ieșit din această partidă.',
  },
  withdrawn: { heading: 'Ai renunțat la această invitație', detail: 'Linkul ei nu mai merge.' },
  finalScore: (own, other) => `Seria s-a încheiat cu ${own}–${other}.`,
  loss: {
    invite: 'Linkul acestei invitații nu va mai merge, chiar dacă l-ai trimis deja.',
    match: 'Vei ieși din partidă și va fi nevoie de o invitație nouă ca să mai joci cu prietenul tău.',
  },
  undecided: {
    heading: 'Bătălia nu e decisă',
    detail:
      'Ai lipsit și tu, așa că prietenul tău poate a cerut deja victoria. Vei afla când redeschide partida. Ea rămâne salvată și dacă deschizi o invitație nouă.',
    why: 'De ce nu pot cere victoria?',
  },
  crowded: {
    heading: 'Faci loc pentru această invitație?',
    detail: (most) => `Acest browser păstrează ${most} invitații și toate mai pot fi jucate.`,
    invite: 'Dacă o ștergi pe cea nefolosită de cel mai mult timp, linkul ei nu va mai merge.',
    series: (friend) =>
      `Dacă ștergi partida cu ${friend}, nu mai poți reveni la ea. Jocurile încheiate rămân înregistrate.`,
    battle: (friend) =>
      `Dacă ștergi bătălia cu ${friend}, nu mai poți reveni la ea, iar prietenul tău poate cere victoria.`,
    forget: 'Șterge-o',
    open: 'Mai bine deschide-o',
  },
  news: {
    came: (friend) => `${friend} a intrat în partidă.`,
    placing: (friend) => `${friend} a acceptat revanșa.`,
    ready: (friend) => `${friend} e gata.`,
    hit: (friend) => `${friend} ți-a lovit o navă.`,
    turn: (friend) => `E rândul tău în bătălia cu ${friend}.`,
    missing: (friend) => `Poți cere victoria în bătălia cu ${friend}.`,
    won: (friend) => `Ai câștigat bătălia cu ${friend}.`,
    lost: (friend) => `Ai pierdut bătălia cu ${friend}.`,
    rematch: (friend) => `${friend} vrea revanșa.`,
    left: (friend) => `${friend} a ieșit din partidă.`,
  },
  backToMatch: 'Înapoi la partidă',
  newInvite: 'Invitație nouă',
  playComputer: 'Joacă cu calculatorul',
  react: 'Reacție',
  reactHeading: 'Trimite o reacție',
  reactions: {
    luck: 'Baftă!',
    nice: 'Bine ochit!',
    ouch: 'Au!',
    close: 'Cât pe ce!',
    thinking: 'Stai să mă gândesc…',
    played: 'Bine jucat!',
  },
  said: (player, words) => `${player}: ${words}`,
};
