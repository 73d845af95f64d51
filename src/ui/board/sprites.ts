import blast from './art/blast.webp';
import fire from './art/fire.webp';
import foam from './art/foam.webp';
import glints from './art/glints.webp';
import plume from './art/plume.webp';
import sea from './art/sea.webp';
import ships from './art/ships.webp';
import wrecks from './art/wrecks.webp';

/** The addresses of the baked pictures. sprite-layout.ts says what lies where in them. */
export const SPRITES = { sea, glints, ships, wrecks, foam, fire, blast, plume } as const;

export type SpriteName = keyof typeof SPRITES;

const loaded = new Map<SpriteName, Promise<HTMLImageElement>>();

/** Keeps the picture, so that a style sheet that names it later finds it at hand. */
export function loadSprite(name: SpriteName): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: SPRITES[name] });
  const loading =
    loaded.get(name) ??
    image.decode().then(
      () => image,
      (cause: unknown) => {
        loaded.delete(name);
        throw new Error(`The picture "${name}" could not be loaded`, { cause });
      },
    );
  loaded.set(name, loading);
  return loading;
}
