/*
 * The computer opponent. inference/ estimates where the ships are, learning/ models how a player hides,
 * admiral/ turns both into moves, and odds/ gives the odds for hints and reviews.
 *
 * Glossary
 *   berth            A place where a ship can lie, as an index into the tables of a `Grid`.
 *   layout           A berth for each ship.
 *   position         A chart, with the berths that each ship afloat could still have.
 *   open hit         A hit on a ship that is still afloat.
 *   reading          The open squares of a ping, and how many of them hold a ship.
 *   clue             An open hit, or a reading that is not 0.
 *   fresh, wounded   A berth that holds no square of a clue, and one that does.
 *   untouched        A ship in a fresh berth.
 *   assignment       Berths for some ships that account for every clue exactly.
 *   placement model  A probability distribution over layouts: one way of hiding.
 *   habit            A placement model that is known in advance, such as "along the rim".
 *   learner          Fits a placement model to one player's past fleets.
 *   hypothesis       A habit or a learner, with the chance that it describes the player.
 *   mixture          Placement models with their prior chances. Each is a component.
 *   belief           All that the Admiral expects of a player before the first shot.
 *   posterior        Each berth's chance of holding a ship, given a mixture and a position.
 *   evidence         The chance of the answers so far under a mixture: its marginal likelihood.
 *   clearance        The chance that another ship is not in a berth's way.
 *   workspace        Scratch arrays that the caller owns and passes in. No result points into them.
 *   feature          A number that describes a square. A score is a weighted sum of features.
 *   aim, prospect    One way to use a weapon, and the chances of what it would bring.
 *   situation        Hunting, closing in or finishing, the shortest ship afloat and the number afloat.
 *   weight set       The trained feature weights for one kind of player, by situation.
 *   jitter           A small random addition to a score, so that games differ.
 */
export { admiralScores } from './admiral/admiral.ts';
export { rateMoves, type RatedMove } from './admiral/rating.ts';
export { hideFleet } from './hiding.ts';
export { LEVELS, type Level } from './levels.ts';
export {
  gamesRemembered,
  lastFleet,
  learn,
  remembers,
  memorySchema,
  NO_MEMORY,
  type Memory,
} from './memory.ts';
export { odds, type Odds } from './odds/odds.ts';
export { admiralAims, aim, chooseMove, type AimRequest, type MoveRequest } from './opponent.ts';
