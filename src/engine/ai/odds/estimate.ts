import { seededRandom, type Random } from '../../random.ts';
import { walkCovers } from '../survey/covers.ts';
import type { Berth } from '../survey/grid.ts';
import type { Layout } from '../survey/layouts.ts';
import { shipsOf, type Position } from '../survey/position.ts';
import { twinsBefore, type Tally } from './exact.ts';
import { Rows } from './rows.ts';

/** Roughly the steps that an estimate takes, which keeps its time about the same on any board. */
const EFFORT = 3_500_000;
const MAX_COVERS = 8_000;
/** Drawing goes on for up to this many batches while most of its layouts run into dead ends. */
const MAX_BATCHES = 4;

interface Draw {
  /** The ships that cover the hits come first. */
  readonly ships: Layout;
  readonly wounded: number;
  readonly weight: number;
}

/** Gives out `count` turns in keeping with the weights. Evenly spaced draws vary less than independent ones. */
function shareTurns<Item extends { readonly weight: number }>(
  items: readonly Item[],
  count: number,
  random: Random,
  take: (item: Item, stride: number) => void,
): void {
  const stride = items.reduce((sum, item) => sum + item.weight, 0) / count;
  let ahead = random() * stride;
  for (const item of items) for (ahead -= item.weight; ahead < 0; ahead += stride) take(item, stride);
}

/** Builds layouts ship by ship. Each one's weight makes up for how many choices it was drawn from. */
function drawLayouts(position: Position, rows: Rows, count: number, random: Random): Draw[] {
  const covers: (Draw & { lengths: number[] })[] = [];
  const search = {
    touch: Number(position.touching),
    sample: { size: Math.min(MAX_COVERS, 4 * count), random },
  };
  walkCovers(position, search, (ships, left, coverWeight) => {
    const lengths = shipsOf(left);
    const weight = lengths.reduce(
      (ways, length, index) => (ways * position.fresh[length]!.length) / (1 + twinsBefore(lengths, index)),
      coverWeight,
    );
    covers.push({ ships: [...ships], wounded: ships.length, weight, lengths });
  });
  const draws: Draw[] = [];
  shareTurns(covers, count, random, (cover, stride) => {
    const ships: Berth[] = [...cover.ships];
    let weight = stride;
    for (const length of cover.lengths) {
      weight *= rows.findBerths(length, ships, -1) / position.fresh[length]!.length;
      if (weight === 0) return;
      ships.push(rows.draw(random));
    }
    draws.push({ ships, wounded: cover.wounded, weight });
  });
  return draws;
}

/**
 * Weighs the berths by sampling, with a fixed seed. Layouts are drawn, then stirred: each untouched ship in
 * turn moves to any berth that the others leave it, and all those berths share the credit. The total is 0
 * where no layout was found.
 */
export function sampleLayouts(position: Position): Tally {
  const { grid, lengths, fresh, afloat } = position;
  const random = seededRandom(1);
  const rows = new Rows(position);
  const cost = lengths.reduce(
    (sum, length) => sum + afloat[length]! * (fresh[length]!.length + 15 * grid.size),
    0,
  );
  const count = Math.ceil(EFFORT / cost);
  const draws: Draw[] = [];
  for (let batch = 0; batch < MAX_BATCHES && draws.length < count / 4; batch++) {
    for (const draw of drawLayouts(position, rows, count, random)) draws.push(draw);
  }

  const berths = new Float64Array(grid.ships.length);
  let [total, previous, ships]: [number, Draw | null, Berth[]] = [0, null, []];
  shareTurns(draws, 2 * count, random, (draw) => {
    // A draw that gets several turns goes on from where it was, and so wanders further.
    if (draw !== previous) [previous, ships] = [draw, [...draw.ships]];
    total++;
    for (let index = 0; index < draw.wounded; index++) berths[ships[index]!]!++;
    for (let index = draw.wounded; index < ships.length; index++) {
      rows.findBerths(grid.length[ships[index]!]!, ships, index);
      rows.credit(berths);
      ships[index] = rows.draw(random);
    }
  });
  return { berths, total };
}
