/*
 * The computer opponent. inference/ estimates where the ships are, learning/ models how a player hides,
 * admiral/ turns both into shots, and odds/ gives the odds for hints and reviews.
 *
 * Glossary
 *   berth            A place where a ship can lie, as an index into the tables of a `Grid`.
 *   layout           A berth for each ship.
 *   position         A chart, with the berths that each ship afloat could still have.
 *   open hit         A hit on a ship that is still afloat.
 *   fresh, wounded   A berth that holds no hit, and one that holds an open hit.
 *   untouched        A ship that has not been hit.
 *   assignment       Berths for some ships that account for every open hit exactly once.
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
 *   situation        Hunting or finishing, the shortest ship afloat and the number afloat.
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
export { aim, chooseMove, type AimRequest, type MoveRequest } from './opponent.ts';
