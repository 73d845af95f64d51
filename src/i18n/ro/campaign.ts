import type { Translation } from '../translation.ts';
import { counted, ships, shots, squares, the } from './words.ts';

const shells = counted('obuz', 'obuze');
const stars = counted('stea', 'stele');
const repeats = counted('dată', 'ori');
const times = (total: number): string => (total === 1 ? '' : ` de ${repeats(total)}`);

export const campaign: Translation['campaign'] = {
  chart: 'Misiuni',
  chapters: ['Apele de acasă', 'Insulele sfărâmate', 'Marea Amiralului'],
  stars: (won, all) => `${won} din ${stars(all)}`,
  mission: (number) => `Misiunea ${number}`,
  lesson: 'Lecție',
  locked: 'blocată',
  underway: 'în desfășurare',
  lockedNote: (before) => `Câștigă misiunea ${before} ca s-o deschizi pe aceasta.`,
  goTo: (number) => `Mergi la misiunea ${number}`,
  noSuchMission: (last) => `Nu există o asemenea misiune. Sunt numerotate de la 1 la ${last}.`,
  setSail: 'Ridică ancora',
  resume: 'Continuă',
  skipLessons: 'Sari peste lecții',
  best: (fired) => `Recordul tău: ${shots(fired)}`,

  missions: {
    firstShot: {
      title: 'Primul foc',
      story: 'Două nave vechi, fără nimeni la bord care să riposteze. Găsește-le și scufundă-le.',
    },
    net: {
      title: 'Aruncă năvodul',
      story: 'Două nave mici și obuze puține. E de ajuns să cauți în jumătate de mare.',
    },
    shoals: { title: 'Loc de plutit', story: 'Nave lungi printre stânci. Unde ar mai putea încăpea?' },
    hideAndSeek: {
      title: 'De-a v-ați ascunselea',
      story: 'Acum Nostromul ripostează. Ascunde-te bine și rezistă până rămâne fără obuze.',
    },
    armoury: {
      title: 'Depozitul de arme',
      story: 'La fiecare trei ratări se încarcă o armă. Încearcă sonarul, torpila și raidul.',
    },
    flock: {
      title: 'Turma',
      story: 'Amiralul a închis marea și a trimis cinci comandanți s-o păzească. Iată-l pe primul.',
    },
    coast: {
      title: 'Coasta contrabandei',
      story: 'Drumul spre nord trece printre insule, iar acolo așteaptă cineva.',
    },
    lastShells: { title: 'Ultimele obuze', story: 'Nava de aprovizionare întârzie. Fiecare obuz contează.' },
    broadsides: {
      title: 'Tir din bord',
      story: 'Salve întregi, câte un foc de fiecare navă rămasă. O navă pierdută e un tun mai puțin.',
    },
    lagoon: {
      title: 'Laguna',
      story: 'Un convoi se adăpostește după un recif care oprește torpilele. E treabă pentru avioane.',
    },
    escort: {
      title: 'Solul',
      story: 'Una dintre navele tale duce un sol. Dacă se scufundă, totul e pierdut.',
    },
    treasure: {
      title: 'Nava cu solda',
      story: 'Aurul Amiralului stă lângă atol. Scufundă doar acea navă și lasă momelile.',
    },
    fog: { title: 'Banc de ceață', story: 'Mult mai multă mare decât obuze. Ascultă înainte să tragi.' },
    torpedoes: {
      title: 'Culoarul torpilelor',
      story: 'Câte trei nave uriașe de fiecare parte, în larg. O torpilă cu greu poate rata.',
    },
    ambush: {
      title: 'Ambuscadă în zori',
      story: 'Ei au tras primii. Două dintre navele tale ard, iar inamicul știe unde.',
    },
    skerries: {
      title: 'Stâncăriile',
      story: 'Un roi de nave mici, care nu se ating. Fiecare epavă dezvăluie apa din jur.',
    },
    odds: {
      title: 'În inferioritate',
      story: 'O salvă în noapte ți-a scufundat o navă. Inamicul are mai multe nave și mai multe tunuri.',
    },
    admiral: {
      title: 'Amiralul',
      story: 'Fără comandanți și fără trucuri. Flotă contra flotă, pentru toată marea.',
    },
  },

  commanders: {
    bosun: {
      motto: 'A instruit toată flota',
      about: 'Își ascunde navele oriunde. Când trage, începe din mijloc, ca mai toată lumea.',
      look: 'Nostromul se ascunde la întâmplare. Trage unde navele rămase au cel mai mult loc.',
      hide: 'Nostromul caută din mijloc spre margini. Ascunde-te de-a lungul marginilor.',
    },
    shepherd: {
      motto: 'Nu lasă nicio navă răzleață',
      about:
        'Își numără navele în fiecare seară și le vrea la un strigăt depărtare. Nu-i vine să creadă că tu le-ai risipi pe ale tale.',
      look: 'Navele Păstorului se ating între ele. După o scufundare, trage în jurul epavei.',
      hide: 'Păstorul caută în jurul fiecărei epave. Pune-ți navele departe una de alta.',
    },
    smuggler: {
      motto: 'Niciodată departe de țărm',
      about: 'Știe fiecare golf după miros, iar largul o neliniștește. Te caută acolo unde s-ar ascunde ea.',
      look: 'Navele Contrabandistei stau de-a lungul insulelor. Caută în căsuțele de lângă uscat.',
      hide: 'Contrabandista caută întâi la țărm. Ascunde-te în larg.',
    },
    hermit: {
      motto: 'Nu suferă tovărășia',
      about:
        'Căpitanii lui nu-și vorbesc de ani și lasă apă între ei. După ce scufundă o navă, o caută pe următoarea cât mai departe.',
      look: 'Navele Pustnicului nu se ating nici la colțuri. Nu trage lângă o epavă.',
      hide: 'Pustnicul caută departe de fiecare epavă. Ține-ți navele aproape.',
    },
    duchess: {
      motto: 'Mereu în centrul atenției',
      about: 'Mai bine se scufundă decât să fie văzută la margine. Acolo se așteaptă să dea de cei ca tine.',
      look: 'Nicio navă a Ducesei nu atinge marginea. Lasă în pace inelul exterior.',
      hide: 'Ducesa caută de la margine spre interior. Ascunde-te în mijloc.',
    },
    surveyor: {
      motto: 'Face totul cu rigla',
      about:
        'Navele lui urcă pe culoare: B, apoi D și așa mai departe. Citește harta ca pe o carte, de sus în jos.',
      look: 'Navele Cartografului stau vertical, din două în două coloane: B, D, F, H și J.',
      hide: 'Cartograful caută de sus în jos. Ascunde-te pe rândurile de jos.',
    },
    admiral: {
      motto: 'Te studiază de mult',
      about:
        'Fiecare comandant a raportat cum ți-ai ascuns flota, iar Amiralul a citit tot. I-a rămas un vechi obicei: nicio navă nu pierde legătura cu marginea hărții.',
      look: 'Fiecare navă a Amiralului atinge marginea. Caută pe inelul exterior.',
      hide: 'Amiralul caută întâi unde te-ai mai ascuns. Ascunde-te altfel decât până acum.',
    },
  },

  terms: {
    shells: (total) => `Ai ${shells(total)}.`,
    enemyShells: (total) => `Inamicul are ${shells(total)}.`,
    flagship: (ship) => `Apără-ți ${the(ship)}.`,
    enemyFlagship: (ship) => `Contează doar ${the(ship)}.`,
    ambush: 'Ambuscada lovește oriunde te-ai ascunde.',
    unarmed: 'Inamicul nu trage.',
    shellsLeft: (total) => `Mai ai ${shells(total)}`,
  },

  goalsHeading: 'Obiective',
  wins: {
    fleet: 'Scufundă flota',
    flagship: (ship) => `Scufundă ${the(ship)}`,
    escort: (ship) => `Scufundă flota și salvează-ți ${the(ship)}`,
    outlast: 'Rezistă obuzelor inamicului',
  },
  goals: {
    shots: (most) => `Învinge din cel mult ${shots(most)}`,
    salvos: (most) => `Învinge din cel mult ${counted('salvă', 'salve')(most)}`,
    firstHit: (most) => `Lovește din cel mult ${shots(most)}`,
    missesInARow: (most) => `Nu rata de mai mult de ${repeats(most)} la rând`,
    losses: (most) => (most === 0 ? 'Nu pierde nicio navă' : `Pierde cel mult ${ships(most)}`),
    damage: (most) => `Încasează cel mult ${counted('lovitură', 'lovituri')(most)}`,
    woundsLeft: 'Urmărește fiecare lovitură',
    besideMisses: 'Nu căuta lângă o ratare',
    noRoom: 'Nu trage unde nu încape o navă',
    hitsInARow: (least) => `Lovește de ${repeats(least)} la rând`,
    hitsAtOnce: (least) => `Lovește ${squares(least)} deodată`,
    weapons: (least) => `Folosește o armă${times(least)}`,
    sonar: (least) => `Prinde o navă cu sonarul${times(least)}`,
    torpedo: (least) => `Lovește cu o torpilă${times(least)}`,
    strike: (least) => `Lovește cu un raid${times(least)}`,
  },
  goalStates: { won: 'stea câștigată', open: 'încă necâștigată', lost: 'ratată' },
  soFar: (total) => `până acum: ${total}`,

  guidance: {
    fire: (square) => `Aici sunt ascunse două nave. Alege o căsuță ca să tragi. Încearcă ${square}.`,
    search: (square) => `Acolo e doar apă. Răspândește focurile: încearcă ${square}.`,
    nextShip: (square) => `Scufundată! Acum găsește cealaltă navă. Încearcă ${square}.`,
    around: (square) => `Nava e dreaptă, deci restul e lângă lovitură. Încearcă ${square}.`,
    line: (square) => `Loviturile îi arată linia. Urmeaz-o până la capăt: ${square}.`,
    strayed: (square) => `Nava aceea încă plutește. Termin-o mai întâi: ${square}.`,
    lattice: (square) => `Orice navă acoperă o căsuță luminată. Sari peste restul. Încearcă ${square}.`,
    offLattice: (square) => `Revino la căsuțele luminate: nimic nu trece printre ele. Încearcă ${square}.`,
    room: (square, length) =>
      `Aici o navă cere ${squares(length)} în linie. Cel mai mult loc e la ${square}.`,
    noRoom: (square, length) => `O navă de ${length} nu încape pe o căsuță tăiată. Încearcă ${square}.`,
    heard: (square) => `Sonarul numără căsuțele cu nave din chenar. Trage în el: ${square}.`,
    charging: (square, misses) => `Ratările încarcă o armă: încă ${misses}. Caută cu tunul la ${square}.`,
    loaded: 'Încărcată! Alege sonarul, torpila sau raidul și țintește în larg.',
    place: 'Nostromul începe din mijloc. Ascunde-te pe margini, cu navele depărtate.',
    hold: (left) => `Ripostează și vezi unde caută întâi. Mai are ${shells(left)}.`,
  },

  tip: 'Sfat',
  tips: {
    'follow-up': 'Ai lăsat nave lovite să plutească. După o lovitură, trage alături până se scufundă.',
    lattice: 'Multe focuri au căzut lângă ratări. Rărește-le, ca pe o tablă de șah.',
    room: 'Mai multe focuri au căzut unde nu încăpea nicio navă. Numără întâi căsuțele libere.',
    weapons: 'Ai căutat cu tunul deși aveai încărcătura plină. Folosește o armă de cum se încarcă.',
  },
  retry: 'Din nou',
  moveShips: 'Mută navele',
  nextMission: 'Misiunea următoare',
  toChart: 'Hartă',
  epilogue: 'Marea e din nou deschisă, din apele de acasă până la ghețuri.',

  locker: {
    heading: 'Steaguri și culori',
    note: 'Stelele le deblochează. Apar în toate modurile și nu schimbă nicio regulă.',
    flag: 'Steagul tău',
    paint: 'Navele tale',
    needs: (total) => `cere ${stars(total)}`,
    unlocked: { flag: 'Steag nou', paint: 'Culoare nouă' },
    use: 'Folosește',
    inUse: 'În uz',
    paints: { steel: 'Oțel', ivory: 'Fildeș', jade: 'Jad', dazzle: 'Zebrat', violet: 'Violet', gold: 'Aur' },
  },
};
