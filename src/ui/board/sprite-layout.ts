/** How the pictures in `art/` are laid out. The generator in `tools/art` and the style sheets keep to the same numbers. */

/** Ships and wrecks have a row for each length, from 1, with the bow to the right and a margin for foam. In squares. */
export const SHIP_MARGIN = 0.125;
export const SHIP_ROWS = 6;

/** Fire, blast and plume are rows of square frames. */
export const FRAMES = 16;

/** A frame of fire is this many squares wide, to leave room for smoke above and to the right of its square. */
export const FIRE_SPAN = 1.5;
