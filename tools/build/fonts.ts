import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** The fonts of the first screen's text in English. */
export const FIRST_FONT = /-latin-[46]00.*\.woff2$/;

/** Every character up to the minus sign, which is the last that fonts.css asks for. */
const CHARACTERS = String.fromCodePoint(...Array.from({ length: 0x2213 }, (_, code) => code));

/** The OpenType names of the licence and its address. */
const LICENCE_NAMES = [13, 14];

/** Hints are a third of each file and slow the first layout. Ornaments such as fractions are never asked for. */
const SLIM = {
  noHinting: true,
  keepFeatures: ['ccmp', 'kern', 'liga', 'locl', 'mark', 'tnum'],
  preserveNameIds: LICENCE_NAMES,
};

export function slimFonts(): Plugin {
  return {
    name: 'slim-fonts',
    apply: 'build',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'asset' && file.fileName.endsWith('.woff2'))
          file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, SLIM);
    },
    // A font that is there in time saves laying the page out twice. One that is late holds nothing up.
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => FIRST_FONT.test(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'preload', as: 'font', href: `./${file}`, crossorigin: true, fetchpriority: 'low' },
          injectTo: 'head',
        })),
  };
}
