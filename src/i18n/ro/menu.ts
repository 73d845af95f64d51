import type { Translation } from '../translation.ts';
import { number, ships, squares } from './words.ts';

export const menu: Translation['menu'] = {
  resume: 'Continuă',
  heading: 'Moduri de joc',
  lesserHeading: 'Mai multe',
  descriptions: {
    computer: 'Patru niveluri cinstite, până la un Amiral care îți învață stilul.',
    campaign: 'Optsprezece misiuni, de la primul foc până la Amiral.',
    local: 'Jucați pe rând pe acest dispozitiv.',
    online: 'Un prieten, un necunoscut sau un turneu.',
    daily: 'O flotă pe zi, aceeași pentru toți.',
    challenge: 'Ascunde o flotă și provoacă un prieten s-o găsească.',
    watch: 'Pune față în față două niveluri ale calculatorului.',
    table: 'Șanse și sfaturi pentru un joc pe hârtie.',
    records: 'Victorii, serii, partide vechi și copii de rezervă.',
    tiles: 'Glisează piesele și unește perechile.',
    pongball: 'Pong combinat cu Breakout, pentru unul sau doi.',
  },
  keepPlaying: 'Joacă mai departe',

  settings: 'Setări',
  sound: 'Sunet',
  volume: 'Volum',
  vibration: 'Vibrații',
  speed: 'Viteza calculatorului',
  speeds: { slow: 'Lent', normal: 'Normal', fast: 'Rapid', instant: 'Instant' },
  theme: 'Temă',
  themes: { system: 'Sistem', day: 'Zi', night: 'Noapte' },
  shotClock: 'Timp de tragere',
  shotClockOf: (seconds) => (seconds === 0 ? 'Oprit' : `${seconds} s`),
  shotClockNote: 'Când expiră timpul, jocul trage pentru tine în căsuța cea mai probabilă.',
  language: 'Limbă',
  browserLanguage: 'La fel ca browserul',

  help: 'Ajutor',
  howToPlay:
    'Ascunde-ți flota, apoi trageți pe rând în apele celuilalt. O lovitură nu arată ce navă a fost atinsă; afli abia când se scufundă. Fiecare lovitură aduce un punct, iar cine scufundă toată flota câștigă.',
  gesturesHeading: 'Gesturi',
  gestures: {
    drag: { name: 'Glisează', does: 'Mută o navă pe mare sau înapoi în doc' },
    turn: { name: 'Atinge o navă', does: 'Rotește-o. Cât o muți, o rotește și un al doilea deget' },
    pick: { name: 'Două atingeri', does: 'Alege o navă din doc, apoi căsuța ei' },
    fire: { name: 'Atinge o căsuță', does: 'Trage, sau marcheaz-o pentru salvă' },
  },
  mouseHeading: 'Mouse',
  mouse: {
    drag: { name: 'Glisează', does: 'Mută o navă pe mare sau înapoi în doc' },
    turn: { name: 'Clic dreapta', does: 'Rotește o navă, chiar și cât o muți' },
    fire: { name: 'Clic pe căsuță', does: 'Trage, sau marcheaz-o pentru salvă' },
  },
  marksHeading: 'Semne',
  marks: {
    miss: 'Ratat',
    hit: 'Lovit',
    wreck: 'Navă scufundată',
    water: 'Apă lângă o epavă',
    latest: 'Ultimul foc',
    marked: 'Marcat pentru salvă',
  },
  keysHeading: 'Taste',
  keyNames: { arrows: 'Săgeți', enter: 'Enter', remove: 'Delete', escape: 'Esc' },
  keys: {
    arrows: 'Parcurge grila sau mută nava ridicată',
    enter: 'Trage, sau ridică și lasă o navă',
    square: 'Trage în căsuța pe care o scrii',
    turn: 'Rotește o navă',
    remove: 'Trimite o navă înapoi în doc',
    salvo: 'Trage salva',
    undo: 'Înapoi, contra calculatorului',
    hint: 'Sfat, contra calculatorului',
    escape: 'Deschide meniul',
    help: 'Deschide acest ajutor',
  },
  typingHeading: 'Caseta de comandă',
  typing:
    'Așază o navă scriindu-i capetele (D3,F3) și trage scriind o căsuță (A10). În bătălie, întreabă „ultimul”, „nave”, „rândul 5” sau „coloana C”; pentru apele tale, „rândul meu 5”.',
};

export const customRules: Translation['customRules'] = {
  ruleSets: 'Variante de joc',
  note: 'Tabla, flota, turele, armele și insulele alese de tine.',
  heading: 'Reguli personalizate',
  size: 'Mărimea tablei',
  lengths: 'Lungimile navelor',
  lengthsNote: (most, longest) =>
    `Cel mult ${ships(most)}, de la 1 la ${squares(longest)}, de exemplu 5, 4, 3, 3, 2.`,
  touching: 'Navele se pot atinge',
  turns: 'Ture',
  turnRules: { again: 'Iar după lovitură', alternate: 'Pe rând', salvo: 'Salvă' },
  use: 'Folosește regulile',
  noShips: 'Flota are nevoie de cel puțin o navă.',
  tooManyShips: (total, limit) => `Sunt ${ships(total)}, iar maximul e ${limit}.`,
  badLength: (text, longest) =>
    `„${text}” nu e o lungime de la 1 la ${longest}. Scrie numere întregi, despărțite prin virgulă.`,
  noWeaponsInSalvo:
    'Armele nu merg cu salva: o armă e o mutare întreagă, iar salva înseamnă mai multe focuri deodată. Oprește una dintre ele.',
  noRoomForIslands:
    'Nu s-au găsit insule care să lase loc acestei flote. Alege o tablă mai mare sau mai puține nave.',
  aground: {
    'no-berth': (length) => `Flota nu încape: insulele nu lasă nicio linie de apă cu lungimea ${length}.`,
    'too-many-squares': 'Flota nu încape: are nevoie de mai multe căsuțe decât lasă insulele.',
    'no-arrangement': 'Flota nu încape: nicio așezare printre aceste insule nu cuprinde toate navele.',
    'too-tight':
      'Insulele lasă atât de puțin loc, încât nu s-a găsit o așezare pentru toate navele. Mai șterge din uscat.',
  },
  tooManySquares: (size, touching) =>
    `Flota nu încape: navele${touching ? '' : ' și apa dintre ele'} cer mai multe căsuțe decât are o tablă de ${size}×${size}.`,
  noArrangement: (size, touching) =>
    `Flota nu încape: nicio așezare pe o tablă de ${size}×${size} nu cuprinde toate navele${touching ? '' : ' fără ca două să se atingă'}.`,
};

export const modes: Translation['modes'] = {
  firstPlaces: 'Primul jucător își așază flota',
  sameName: 'Cei doi jucători au nevoie de nume diferite. Majusculele nu contează.',
  screenStyle: 'În timpul bătăliei',
  styles: { curtain: 'Din mână în mână', sideBySide: 'Alături' },
  styleNotes: {
    curtain: 'Fiecare își vede flota, cu o cortină între ture.',
    sideBySide: 'Se văd doar cele două grile de tragere, deci nu e nevoie de cortină.',
  },
  watchHeading: 'Calculator contra calculator',
  watchDetail: 'Alege un nivel pentru fiecare tabără și vezi cum vânează.',
  sides: { first: 'Prima tabără', second: 'A doua tabără' },
  play: 'Start',
  pause: 'Pauză',
  step: 'Pas',
  showOdds: 'Șanse',
  repeat: 'Repetă',
};

export const wardroom: Translation['wardroom'] = {
  welcome: 'Ai liber. Bătăliile tale te așteaptă așa cum le-ai lăsat.',
  highScore: (score) => `Record: ${number(score)}`,
  record: (level) => `Record: nivelul ${level}`,
};
