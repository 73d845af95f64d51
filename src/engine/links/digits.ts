/**
 * A link's data is one large number, and each value is a digit of it in a base of its own. Unlike whole
 * bits, this wastes nothing on a choice among 65 squares or three outcomes.
 */
export interface LinkWriter {
  /** Adds a whole number from 0 up to, but not including, `choices`. */
  readonly number: (value: number, choices: number) => void;
  readonly flag: (value: boolean) => void;
  readonly oneOf: <Item>(item: Item, items: readonly Item[]) => void;
}

/** Reads in the order of writing. Past the end it gives zeros, and the link is then refused. */
export interface LinkReader {
  readonly number: (choices: number) => number;
  readonly flag: () => boolean;
  /** `items` must not be empty. */
  readonly oneOf: <Item>(items: readonly Item[]) => Item;
}

/** A leading digit that marks where the data ends. */
const END = 1n;

export function packDigits(write: (writer: LinkWriter) => void): bigint {
  let packed = 0n;
  let place = 1n;
  const number = (value: number, choices: number): void => {
    if (!(value >= 0 && value < choices)) throw new RangeError(`${value} is not one of ${choices} choices`);
    packed += BigInt(value) * place;
    place *= BigInt(choices);
  };
  write({
    number,
    flag: (value) => number(Number(value), 2),
    oneOf: (item, items) => number(items.indexOf(item), items.length),
  });
  return packed + END * place;
}

/** Null if `read` gives null, or does not use exactly the digits that there are. */
export function unpackDigits<Value>(
  packed: bigint,
  read: (reader: LinkReader) => Value | null,
): Value | null {
  let left = packed;
  const number = (choices: number): number => {
    const digit = left % BigInt(choices);
    left /= BigInt(choices);
    return Number(digit);
  };
  const value = read({
    number,
    flag: () => number(2) === 1,
    oneOf: (items) => items[number(items.length)] as (typeof items)[number],
  });
  return left === END ? value : null;
}
