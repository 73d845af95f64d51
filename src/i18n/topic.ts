/**
 * The messages of one part of the game. The English ones load with the screen that uses them and define
 * the type that every other language fills.
 */
export interface Topic<Id extends string, Messages> {
  readonly id: Id;
  readonly english: Messages;
}

export function topic<Id extends string, Messages>(id: Id, english: Messages): Topic<Id, Messages> {
  return { id, english };
}
