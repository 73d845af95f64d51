import { EMPTY_CHART } from '../../chart.ts';
import type { Random } from '../../random.ts';
import type { FleetRules } from '../../rules.ts';
import type { Grid } from './grid.ts';
import { positionOf, type Position } from './position.ts';
import type { Style } from './style.ts';
import { survey } from './survey.ts';

/** A style with the chance, before the first shot, that the player hid this way. */
export interface Theory {
  readonly style: Style;
  /** That chance divided by the weight of all the style's layouts: times a layout's weight, it is a chance. */
  readonly scale: number;
}

/** What several theories together make of a position. It holds good until the next one is made. */
export interface Outlook {
  /** By berth, the chance that a ship lies there. */
  readonly chances: Float64Array;
  /** The chance of the answers so far. It is 0 where no layout was found. */
  readonly evidence: number;
}

const buffers: (readonly [Float64Array, Float64Array])[] = [];

function buffersFor({ size, ships }: Grid): readonly [Float64Array, Float64Array] {
  return (buffers[size] ??= [new Float64Array(ships.length), new Float64Array(ships.length)]);
}

export function outlookOf(position: Position, theories: readonly Theory[], random: Random): Outlook {
  const [chances, single] = buffersFor(position.grid);
  const { first } = position.grid;
  const [from, to] = [first[position.lengths[0] ?? 0]!, first[(position.lengths.at(-1) ?? 0) + 1]!];
  let evidence = 0;
  chances.fill(0);
  for (const { style, scale } of theories) {
    const share = scale * survey(position, style, random, single);
    if (share === 0) continue;
    evidence += share;
    const pull = share / evidence;
    for (let berth = from; berth < to; berth++) chances[berth]! += pull * (single[berth]! - chances[berth]!);
  }
  return { chances, evidence };
}

/** The outlook before any shot. Its evidence is the weight of all the style's layouts. */
export function openingOutlook(rules: FleetRules, style: Style): Outlook {
  // With no hits to cover, nothing is drawn at random.
  return outlookOf(positionOf(rules, EMPTY_CHART), [{ style, scale: 1 }], () => 0);
}

export function theoryOf(rules: FleetRules, style: Style, chance: number): Theory {
  return { style, scale: chance / (openingOutlook(rules, style).evidence || Infinity) };
}
