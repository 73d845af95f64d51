/** Ridge regression that is fed one row at a time and can forget old rows. */
export class Regression {
  /** How many rows it holds, after any fading. */
  rows = 0;
  private readonly width: number;
  /** The lower triangle of the inputs' products. */
  private readonly products: Float64Array;
  private readonly targets: Float64Array;

  constructor(width: number) {
    this.width = width;
    this.products = new Float64Array(width * width);
    this.targets = new Float64Array(width);
  }

  add(inputs: readonly number[], target: number): void {
    const { width, products, targets } = this;
    this.rows++;
    for (let row = 0; row < width; row++) {
      const input = inputs[row]!;
      if (input === 0) continue;
      targets[row]! += input * target;
      for (let column = 0; column <= row; column++)
        products[row * width + column]! += input * inputs[column]!;
    }
  }

  /** Scales down what is known of the inputs, and of the targets. */
  fade(inputs: number, targets: number = inputs): void {
    this.rows *= inputs;
    this.products.forEach((value, at) => (this.products[at] = value * inputs));
    this.targets.forEach((value, at) => (this.targets[at] = value * targets));
  }

  /** The best weights, by Cholesky's method. A larger `ridge` holds them nearer to 0. */
  solve(ridge: number): number[] {
    const { width } = this;
    const lower = this.products.slice();
    const weights = [...this.targets];
    for (let row = 0; row < width; row++) {
      for (let column = 0; column <= row; column++) {
        let sum = lower[row * width + column]! + (row === column ? ridge : 0);
        for (let k = 0; k < column; k++) sum -= lower[row * width + k]! * lower[column * width + k]!;
        lower[row * width + column] = row === column ? Math.sqrt(sum) : sum / lower[column * width + column]!;
      }
      for (let k = 0; k < row; k++) weights[row]! -= lower[row * width + k]! * weights[k]!;
      weights[row]! /= lower[row * width + row]!;
    }
    for (let row = width - 1; row >= 0; row--) {
      for (let k = row + 1; k < width; k++) weights[row]! -= lower[k * width + row]! * weights[k]!;
      weights[row]! /= lower[row * width + row]!;
    }
    return weights;
  }
}

export function dot(
  weights: readonly number[],
  inputs: readonly number[],
  from = 0,
  to = weights.length,
): number {
  let sum = 0;
  for (let at = from; at < to; at++) sum += weights[at]! * inputs[at]!;
  return sum;
}
