/** Most players keep a habit and some are fickle: the chance of a change after each game, for each kind. */
const TEMPERS = [
  { share: 0.9, change: 0.005 },
  { share: 0.1, change: 0.25 },
] as const;

/**
 * The chance of each explanation for the next game, by Bayes' rule, given how likely each made the games
 * so far. Between games the player may take up any habit afresh, so none is ever ruled out for good.
 */
export function track(priors: readonly number[], games: readonly (readonly number[])[]): number[] {
  const priorSum = priors.reduce((sum, prior) => sum + prior, 0);
  let chances = TEMPERS.map(({ share }) => priors.map((prior) => (share * prior) / priorSum));
  for (const likelihoods of games) {
    const weighed = chances.map((row) => row.map((chance, index) => chance * likelihoods[index]!));
    const sums = weighed.map((row) => row.reduce((sum, chance) => sum + chance, 0));
    const total = sums.reduce((sum, part) => sum + part, 0);
    if (!(total > 0)) continue;
    chances = TEMPERS.map(({ change }, temper) =>
      weighed[temper]!.map(
        (chance, index) =>
          ((1 - change) * chance + (change * sums[temper]! * priors[index]!) / priorSum) / total,
      ),
    );
  }
  return priors.map((_, index) => chances.reduce((sum, row) => sum + row[index]!, 0));
}
