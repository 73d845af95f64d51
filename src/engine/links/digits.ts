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

/** A value that one version of a link has no way to write. */
export class UnwritableError extends RangeError {}

/**
 * How one version of a link writes each member of a type. Once released, `base` and the digits never change.
 * A member added later does not compile until it is listed: as null, which leaves it to a later version, or
 * with the digit of a member listed before it, which it is then read as.
 */
export interface Alphabet<Member extends string> {
  readonly base: number;
  readonly digits: Readonly<Record<Member, number | null>>;
}

export function writeMember<Member extends string>(
  writer: LinkWriter,
  member: NoInfer<Member>,
  { base, digits }: Alphabet<Member>,
): void {
  const digit = digits[member];
  if (typeof digit !== 'number')
    throw new UnwritableError(`This version of the link cannot hold "${member}"`);
  writer.number(digit, base);
}

export function readMember<Member extends string>(
  reader: LinkReader,
  { base, digits }: Alphabet<Member>,
): Member {
  const digit = reader.number(base);
  const member = (Object.keys(digits) as Member[]).find((one) => digits[one] === digit);
  if (member === undefined) throw new Error(`The alphabet has lost its digit ${digit}`);
  return member;
}

/** A leading digit that marks where the data ends. */
const END = 1n;

export function packDigits(write: (writer: LinkWriter) => void): bigint {
  let packed = 0n;
  let place = 1n;
  const number = (value: number, choices: number): void => {
    if (!(value >= 0 && value < choices))
      throw new UnwritableError(`${value} is not one of ${choices} choices`);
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
