import type { Translation } from '../translation.ts';
import { counted, shots, the } from './words.ts';

const hits = counted('lovitură', 'lovituri');
const missed = counted('ratare', 'ratări');

export const result: Translation['result'] = {
  victory: 'Victorie!',
  victoryFor: (player) => `${player} a învins`,
  defeat: 'Înfrângere',
  youSank: (fired) => `Ai scufundat flota din ${shots(fired)}.`,
  sank: (winner, fired) => `${winner} a scufundat flota din ${shots(fired)}.`,
  sankYours: (winner, fired) => `${winner} a învins din ${shots(fired)}.`,
  consolations: {
    close: (missing) => `Ai fost la doar ${hits(missing)} de victorie.`,
    led: (lead) => `Ai condus la un moment dat cu ${hits(lead)}.`,
    sank: (ships) => `Ai scufundat ${ships} dintre navele inamice.`,
    hit: (made) => `Ai reușit ${hits(made)}.`,
  },
  practice: 'Joc de antrenament',
  firstWin: 'Prima victorie cu aceste reguli',
  best: (previous) => `Record personal: cel vechi era ${previous}`,

  you: 'Tu',
  player: 'Jucător',
  figures: { shots: 'focuri', hitRate: 'precizie', skill: 'tehnică', luck: 'noroc' },
  notes: {
    skill: 'De la 0 la 100: cât de aproape au fost focurile de cel mai bun posibil.',
    luck: 'Loviturile reușite, minus cele pe care căsuțele alese le-ar aduce în medie.',
  },
  unrated: { pending: 'se calculează', failed: 'nu s-a putut calcula', none: 'nu există' },

  race: {
    youLed: (shot) => `Ai condus de la prima lovitură, la focul ${shot}, până la capăt.`,
    led: (player, shot) => `${player} a condus de la prima lovitură, la focul ${shot}, până la capăt.`,
    youTookLead: (shot, how) => `Ai trecut definitiv în frunte la focul ${shot}${how}.`,
    tookLead: (player, shot, how) => `${player} a trecut definitiv în frunte la focul ${shot}${how}.`,
    search: (misses, shot, how) =>
      `Ai încheiat cea mai lungă căutare la focul ${shot}${how}, după ${missed(misses)}.`,
    deeds: {
      found: (ship) => `, găsind ${the(ship)}`,
      sank: (ship) => `, scufundând ${the(ship)}`,
    },
    stood: (score) => `Lovituri la final: ${score}.`,
    described: (halfway, end) => `Cursa loviturilor. La jumătate: ${halfway}. La final: ${end}.`,
  },

  audit: {
    explained:
      'Fiecare flotă e sigilată înainte de primul foc. La final e comparată cu sigiliul și cu fiecare răspuns dat.',
    verified: 'Joc cinstit: flota și răspunsurile sunt verificate.',
    bothVerified: 'Joc cinstit: flotele și răspunsurile sunt verificate.',
    notRevealed: (player) => `${player}: flotă nedezvăluită, deci răspunsurile sunt neverificate.`,
    commitment: (player) => `${player} a trișat: nu e flota cu care a început.`,
    fleet: (player) => `${player} a trișat: flota încalcă regulile.`,
    sonar: (player, square, said, truth) =>
      `${player} a trișat: a răspuns ${said} la sonarul de la ${square}, dar adevărul era ${truth}.`,
    report: (player, square, said, truth) =>
      `${player} a trișat: a răspuns „${said}” la ${square}, dar adevărul era „${truth}”.`,
  },

  takeOn: { normal: 'Încearcă nivelul Normal', hard: 'Încearcă nivelul Greu', admiral: 'Înfruntă Amiralul' },
  rematch: 'Revanșă',
  review: 'Analiză',
  share: 'Trimite',

  picture: {
    open: 'Imagine',
    heading: 'O imagine a jocului',
    inOrder: 'Focurile în ordine',
    save: 'Salvează imaginea',
    copy: 'Copiază imaginea',
    drawing: 'Se desenează…',
    failed: 'Imaginea nu a putut fi desenată. Închide și încearcă din nou.',
    shared: 'S-a trimis.',
    notShared: 'Nu s-a trimis.',
    saved: (file) => `Trimisă în descărcări ca ${file}.`,
    copied: 'Copiată. Lipește-o oriunde.',
    refused: 'Browserul nu a permis asta. Salvează imaginea.',
  },
};
