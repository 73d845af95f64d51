import { EMPTY_CHART } from '../../chart.ts';
import type { Random } from '../../random.ts';
import type { FleetRules } from '../../rules.ts';
import { fitAmong, type Berth } from './grid.ts';
import { walkAssignments } from './layouts.ts';
import { weightOf, type Component, type Mixture, type PlacementModel } from './model.ts';
import { positionOf, type Position } from './position.ts';
import { SLOTS, Workspace, zeros } from './workspace.ts';

/** Only sonar, or the open hits of a salvo, can leave more. */
const MAX_ASSIGNMENTS = 600;
/** Several wounded ships share one table of sums, which can overstate how much they are in the way. */
const LEAST_CLEARANCE = 1e-3;

/** Takes an assignment with its weight. The ships are not its to keep. */
type AssignmentNote = (ships: readonly Berth[], weight: number) => void;

/** Writes the weights of these berths, given the wrecks, and returns their sum. */
function writeWeights(
  { grid, sunk, touching }: Position,
  model: PlacementModel,
  berths: readonly Berth[],
  into: number[],
): number {
  const wrecksMatter = touching && model.touch !== 1 && sunk.length > 0;
  let total = 0;
  for (let index = 0; index < berths.length; index++) {
    const berth = berths[index]!;
    const weight = model.weights[berth]! * (wrecksMatter ? fitAmong(grid, berth, sunk, model.touch) : 1);
    total += into[berth] = weight;
  }
  return total;
}

function measureClearance(
  position: Position,
  touch: number,
  { overlaps, weights, clearance, totals, pairClearance }: Workspace,
): void {
  const { lengths, fresh, afloat } = position;
  for (const length of lengths) {
    const clear = (clearance[length] ??= zeros(weights.length));
    overlaps.load(fresh[length]!, weights, 1 / (totals[length] || 1));
    overlaps.writeClearance(position.wounded, touch, weights, clear);
    for (const other of lengths) {
      if (other === length && afloat[length] === 1) continue;
      const sum = overlaps.writeClearance(fresh[other]!, touch, weights, clear);
      pairClearance[length * SLOTS + other] = sum / (totals[other] || 1);
    }
  }
}

/** The weight of all the ways to add the untouched ships to an assignment. Pairs count as independent. */
function completionWeight(
  lengths: readonly number[],
  ships: readonly Berth[],
  left: readonly number[],
  workspace: Workspace,
): number {
  let weight = 1;
  for (const length of lengths) {
    if (left[length] === 0) continue;
    let each = workspace.totals[length]!;
    for (const ship of ships) each *= workspace.clearance[length]![ship]!;
    for (const other of lengths) {
      if (other === length) break;
      for (let count = left[other]!; count > 0; count--)
        each *= workspace.pairClearance[length * SLOTS + other]!;
    }
    for (let count = 1; count <= left[length]!; count++) {
      weight *= each / count;
      each *= workspace.pairClearance[length * SLOTS + length]!;
    }
  }
  return weight;
}

/** Shares the untouched ships of one length among their berths, by weight and by clearance. */
function writeFreshMarginals(position: Position, length: number, total: number, workspace: Workspace): void {
  const { marginals, weights, clearance, untouched, untouchedPairs } = workspace;
  const berths = position.fresh[length]!;
  for (const other of position.lengths) {
    const clear = clearance[other]!;
    for (let count = untouchedPairs[length * SLOTS + other]! / untouched[length]!; count > 1e-9; count--) {
      const present = Math.min(1, count);
      for (let index = 0; index < berths.length; index++) {
        weights[berths[index]!]! *= 1 - present + present * clear[berths[index]!]!;
      }
    }
  }
  if (position.wounded.length > 0) {
    const clear = clearance[0]!;
    for (let index = 0; index < berths.length; index++) {
      weights[berths[index]!]! *= Math.max(LEAST_CLEARANCE, clear[berths[index]!]!);
    }
  }
  let sum = 0;
  for (let index = 0; index < berths.length; index++) sum += weights[berths[index]!]!;
  const scale = untouched[length]! / total / (sum || 1);
  for (let index = 0; index < berths.length; index++)
    marginals[berths[index]!] = weights[berths[index]!]! * scale;
}

/**
 * Writes each possible berth's chance of holding a ship under one model into the workspace, and returns the weight of
 * all the layouts that fit the position. The open hits are assigned exactly. Collisions of untouched ships
 * are approximated pair by pair, which comes within about 0.02 of the exact odds.
 */
function writeMarginals(
  position: Position,
  model: PlacementModel,
  random: Random,
  workspace: Workspace,
  note?: AssignmentNote,
): number {
  const { grid, lengths, fresh, wounded } = position;
  const { marginals, weights, untouched, untouchedPairs } = workspace;
  const wrecks = weightOf(grid, model, position.sunk);
  if (wrecks === 0) return 0;
  writeWeights(position, model, wounded, weights);
  for (const length of lengths)
    workspace.totals[length] = writeWeights(position, model, fresh[length]!, weights);
  if (position.shipsAfloat > 1) measureClearance(position, model.touch, workspace);

  let total = 0;
  for (const berth of wounded) marginals[berth] = 0;
  for (const length of lengths) {
    untouched[length] = 0;
    for (const other of lengths) untouchedPairs[length * SLOTS + other] = 0;
  }
  const search = { weights, touch: model.touch, sample: { size: MAX_ASSIGNMENTS, random } };
  walkAssignments(position, search, (ships, left, assignmentWeight) => {
    const weight = assignmentWeight * completionWeight(lengths, ships, left, workspace);
    total += weight;
    note?.(ships, weight * wrecks);
    for (const ship of ships) marginals[ship]! += weight;
    for (const length of lengths) {
      const share = weight * left[length]!;
      if (share === 0) continue;
      untouched[length]! += share;
      for (const other of lengths)
        untouchedPairs[length * SLOTS + other]! += share * (left[other]! - Number(other === length));
    }
  });
  if (total === 0) return 0;

  for (const berth of wounded) marginals[berth]! /= total;
  if (wounded.length > 0 && position.shipsAfloat > 1) {
    workspace.overlaps.load(wounded, marginals, 1);
    const clear = (workspace.clearance[0] ??= zeros(weights.length));
    for (const length of lengths)
      workspace.overlaps.writeClearance(fresh[length]!, model.touch, weights, clear);
  }
  for (const length of lengths) {
    if (untouched[length]! > 0) writeFreshMarginals(position, length, total, workspace);
    else for (const berth of fresh[length]!) marginals[berth] = 0;
  }
  return total * wrecks;
}

export interface Posterior {
  /** By berth, the chance that a ship lies there. */
  readonly chances: readonly number[];
  /** The chance of the answers so far. It is 0 where no layout was found. */
  readonly evidence: number;
}

/**
 * Averages the components' marginals by Bayes' rule. The workspace must be for the position's size of board.
 * The weights that `note` is given add up to the evidence.
 */
export function posteriorOf(
  position: Position,
  mixture: Mixture,
  random: Random,
  workspace: Workspace,
  note?: AssignmentNote,
): Posterior {
  const { marginals } = workspace;
  const berthLists = [position.wounded, ...position.lengths.map((length) => position.fresh[length]!)];
  const chances = zeros(marginals.length);
  let evidence = 0;
  for (const { model, scale } of mixture) {
    const noteScaled: AssignmentNote | undefined = note && ((ships, weight) => note(ships, scale * weight));
    const joint = scale * writeMarginals(position, model, random, workspace, noteScaled);
    if (joint === 0) continue;
    evidence += joint;
    const share = joint / evidence;
    for (const berths of berthLists) {
      for (let index = 0; index < berths.length; index++) {
        const berth = berths[index]!;
        chances[berth]! += share * (marginals[berth]! - chances[berth]!);
      }
    }
  }
  return { chances, evidence };
}

/** The posterior before any shot. Its evidence is the total weight of the model's layouts. */
export function openingPosterior(rules: FleetRules, model: PlacementModel): Posterior {
  const position = positionOf(rules, EMPTY_CHART);
  // With no hits to assign, nothing is drawn at random.
  return posteriorOf(position, [{ model, scale: 1 }], () => 0, new Workspace(position.grid));
}

/** The model as a component with this prior chance. */
export function componentOf(rules: FleetRules, model: PlacementModel, chance: number): Component {
  return { model, scale: chance / (openingPosterior(rules, model).evidence || Infinity) };
}
