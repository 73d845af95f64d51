import { campaignChart } from './campaign.ts';
import { shade, type Pen } from './canvas.ts';
import { blast, fire } from './fire.ts';
import { hulls, ships, wrecks } from './ships.ts';
import { foam, glints, plume, sea } from './water.ts';

/** WebP keeps opacity exactly, which costs most of a file, so it is rounded to this many steps. */
function encode(pen: Pen, quality: number, opacities: number): string {
  shade(pen, (_x, _y, [red, green, blue, alpha]) => [
    red,
    green,
    blue,
    Math.round(alpha * opacities) / opacities,
  ]);
  return pen.canvas.toDataURL('image/webp', quality);
}

/** Each picture as a data address, by the name of its file. */
export function bake(): Record<string, string> {
  return {
    sea: encode(sea(), 0.8, 1),
    glints: encode(glints(), 0.3, 12),
    ships: encode(ships(), 0.68, 9),
    wrecks: encode(wrecks(), 0.7, 11),
    hulls: encode(hulls(), 0.1, 3),
    campaign: encode(campaignChart(), 0.76, 1),
    foam: encode(foam(), 0.8, 23),
    fire: encode(fire(), 0.75, 19),
    blast: encode(blast(), 0.6, 15),
    plume: encode(plume(), 0.5, 9),
  };
}
