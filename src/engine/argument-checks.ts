// Checks on the arguments of the package's functions. Each throws an error that names the argument and says
// what was wanted. They go by what the engine can do, which is more than the game's `LIMITS` offer a player.
import * as engine from './internal.ts';
import type {
  Answer,
  Armament,
  Chart,
  Fleet,
  FleetRules,
  Game,
  GameEvent,
  Memory,
  Move,
  Rules,
  Secret,
} from './internal.ts';

/** Work grows with the board's area and the number of ships, and beyond these it would seem to hang. */
export const MAX_SIZE = 100;
const MAX_SHIPS = 1_000;
/** The Admiral and the odds keep a square in one byte. */
const ADMIRAL_MAX_SIZE = 16;

const MAX_SHOWN = 60;
const EVENT_TYPES: readonly GameEvent['type'][] = ['commit', 'fire', 'report', 'resign', 'reveal'];
const OUTCOMES: readonly Answer['outcome'][] = ['miss', 'hit', 'sunk'];

function describe(value: unknown, depth: number = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, MAX_SHOWN));
  if (Array.isArray(value)) {
    const items = depth < 2 ? value.slice(0, MAX_SHOWN).map((item) => describe(item, depth + 1)) : ['…'];
    return `[${items.join(', ')}]`;
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return type === 'Object' ? `{ ${Object.keys(value).join(', ')} }` : `a ${type}`;
}

function mustBe(name: string, wanted: string, value: unknown): string {
  const shown = describe(value);
  return `${name} must be ${wanted}, not ${shown.length > MAX_SHOWN ? `${shown.slice(0, MAX_SHOWN)}…` : shown}`;
}

export function checkType(isRight: boolean, name: string, wanted: string, value: unknown): void {
  if (!isRight) throw new TypeError(mustBe(name, wanted, value));
}

export function checkRange(isRight: boolean, name: string, wanted: string, value: unknown): void {
  if (!isRight) throw new RangeError(mustBe(name, wanted, value));
}

export function checkWhole(value: number, name: string, min: number, max: number = Infinity): void {
  if (typeof value === 'number' && Math.floor(value) === value && value >= min && value <= max) return;
  const wanted = `a whole number from ${min}${max === Infinity ? ' up' : ` to ${max}`}`;
  (typeof value === 'number' ? checkRange : checkType)(false, name, wanted, value);
}

export function checkOneOf<Item>(value: Item, name: string, items: readonly Item[]): void {
  if (!items.includes(value)) checkRange(false, name, `one of ${items.join(', ')}`, value);
}

export function checkText(value: string, name: string): void {
  checkType(typeof value === 'string', name, 'a string', value);
}

export function checkObject(value: object, name: string): void {
  checkType(typeof value === 'object' && value !== null && !Array.isArray(value), name, 'an object', value);
}

export function checkList<Item>(
  list: readonly Item[],
  name: string,
  checkItem?: (item: Item, name: string) => void,
): void {
  checkType(Array.isArray(list), name, 'an array', list);
  if (checkItem) for (const [index, item] of list.entries()) checkItem(item, `${name}[${index}]`);
}

export function checkRandom(random: unknown): void {
  checkType(typeof random === 'function', 'random', 'a function such as seededRandom(1)', random);
}

/** A string of digits, as a command line gives, is accepted too. */
export function checkSeed(seed: unknown, name: string = 'seed'): void {
  const value = typeof seed === 'string' && seed.trim() !== '' ? Number(seed) : seed;
  checkType(Number.isFinite(value), name, 'a finite number', seed);
}

export function checkSeat(seat: number, name: string = 'seat'): void {
  checkOneOf(seat, name, engine.SEATS);
}

export function checkSize(size: number, name: string = 'size'): void {
  checkWhole(size, name, 1, MAX_SIZE);
}

export function checkSquare(square: number, name: string, size: number = MAX_SIZE): void {
  checkWhole(square, name, 0, size * size - 1);
}

export function checkSquares(squares: readonly number[], name: string, size: number = MAX_SIZE): void {
  // This runs over the whole chart for every shot, so a square's name is made only once one is wrong.
  if (Array.isArray(squares) && squares.findIndex((square) => !engine.isOnBoard(square, size)) < 0) return;
  checkList(squares, name, (square, at) => checkSquare(square, at, size));
}

export function checkShips(ships: Fleet, name: string, size?: number): void {
  checkList(ships, name, (ship, at) => checkSquares(ship, at, size));
}

export function checkLegalFleet(fleet: Fleet, name: string, rules: FleetRules): void {
  checkShips(fleet, name, rules.size);
  const fault = engine.fleetFault(fleet, rules);
  if (fault)
    throw new RangeError(`${name} must be a legal fleet under the rules, but has the fault "${fault}"`);
}

/** Checks only the fields, and not that the fleet fits the board. */
export function checkFleetRules(rules: FleetRules): void {
  checkObject(rules, 'rules');
  checkSize(rules.size, 'rules.size');
  checkList(rules.lengths, 'rules.lengths', (length, name) => checkWhole(length, name, 1, MAX_SIZE));
  checkWhole(rules.lengths.length, 'rules.lengths.length', 0, MAX_SHIPS);
  checkType(typeof rules.touching === 'boolean', 'rules.touching', 'true or false', rules.touching);
  const { islands = [], size } = rules;
  checkSquares(islands, 'rules.islands', size);
  const isAscending = islands.every((square, index) => square < (islands[index + 1] ?? Infinity));
  checkRange(isAscending, 'rules.islands', 'squares in ascending order', islands);
}

/** Packing a crowded board can take a tenth of a second, too long to repeat for every shot. */
const knownToFit = new Set<string>();
const MAX_KNOWN = 100;

export function checkPlayable(rules: FleetRules): void {
  checkFleetRules(rules);
  const { size, lengths, touching } = rules;
  const key = `${size} ${touching} ${lengths.join()} ${rules.islands?.join()}`;
  if (knownToFit.has(key)) return;
  const fits = lengths.length > 0 && engine.packFleet(rules).ok;
  checkRange(fits, 'rules.lengths', `one or more ships that fit a ${size}×${size} board`, lengths);
  if (knownToFit.size >= MAX_KNOWN) knownToFit.clear();
  knownToFit.add(key);
}

export function checkRules(rules: Rules): void {
  checkPlayable(rules);
  checkOneOf(rules.turns, 'rules.turns', engine.TURN_RULES);
  checkOneOf(rules.weapons ?? false, 'rules.weapons', rules.turns === 'salvo' ? [false] : [false, true]);
}

/** For rules that have passed `checkFleetRules`. */
export function checkAdmiralRules({ size, lengths }: FleetRules): void {
  checkWhole(size, 'rules.size', 1, ADMIRAL_MAX_SIZE);
  checkList(lengths, 'rules.lengths', (length, name) => checkWhole(length, name, 1, engine.LIMITS.maxLength));
}

/** Checks only that the three lists are there, for functions that refuse a wrong chart with a code. */
function checkChartLists(chart: Chart): void {
  checkObject(chart, 'chart');
  for (const list of ['misses', 'hits', 'sunk'] as const) checkList<unknown>(chart[list], `chart.${list}`);
}

export function checkChart(chart: Chart, size?: number): void {
  checkObject(chart, 'chart');
  checkSquares(chart.misses, 'chart.misses', size);
  checkSquares(chart.hits, 'chart.hits', size);
  checkShips(chart.sunk, 'chart.sunk', size);
  checkPings(chart, size);
}

function checkPings(chart: Chart, size?: number): void {
  checkList(chart.pings ?? [], 'chart.pings', (ping, name) => {
    checkObject(ping, name);
    checkSquare(ping.at, `${name}.at`, size);
    checkWhole(ping.count, `${name}.count`, 0, 9);
  });
}

/** Does not check that a whole fleet fits the chart, because that search would cost more than the shot. */
export function checkChartToAimAt(chart: Chart, rules: FleetRules): void {
  checkChart(chart, rules.size);
  const fault = engine.partialFleetFault(chart.sunk, rules);
  if (fault) throw new RangeError(`chart.sunk must be ships of a legal fleet, but has the fault "${fault}"`);
  const struck = new Set<number>();
  const twice =
    [...chart.hits, ...chart.sunk.flat()].find((square) => struck.size === struck.add(square).size) ??
    chart.misses.find((square) => struck.has(square));
  if (twice !== undefined) throw new RangeError(`chart must mark each square once, but marks ${twice} twice`);
}

/** A chart that `chartFault` refuses gets its code under any rules, so it is let through. */
export function checkOddsArguments(rules: FleetRules, chart: Chart): void {
  checkFleetRules(rules);
  checkChartLists(chart);
  checkPings(chart);
  const isBeyondAdmiral =
    rules.size > ADMIRAL_MAX_SIZE || Math.max(...rules.lengths) > engine.LIMITS.maxLength;
  if (isBeyondAdmiral && !engine.chartFault(rules, chart)) checkAdmiralRules(rules);
}

export function checkAnswer(answer: Answer, name: string): void {
  checkObject(answer, name);
  checkOneOf(answer.outcome, `${name}.outcome`, OUTCOMES);
  if (answer.outcome === 'sunk') checkSquares(answer.ship, `${name}.ship`);
}

/** The fleet may be illegal, since it is for `audit` to say so. */
export function checkSecret(secret: Secret, name: string): void {
  checkObject(secret, name);
  checkList(secret.fleet, `${name}.fleet`, checkList);
  checkText(secret.salt, `${name}.salt`);
}

export function checkMove(move: Move, name: string): void {
  checkObject(move, name);
  checkOneOf(move.weapon, `${name}.weapon`, engine.WEAPONS);
  checkSquare(move.at, `${name}.at`);
  if (move.weapon === 'torpedo') checkOneOf(move.heading, `${name}.heading`, engine.HEADINGS);
}

export function checkArmament(armament: Armament): void {
  checkObject(armament, 'armament');
  checkWhole(armament.charge, 'armament.charge', 0, engine.MAX_CHARGE);
  checkType(typeof armament.pinged === 'boolean', 'armament.pinged', 'true or false', armament.pinged);
}

export function checkEvent(event: GameEvent, name: string): void {
  checkObject(event, name);
  checkOneOf(event.type, `${name}.type`, EVENT_TYPES);
  checkSeat(event.seat, `${name}.seat`);
  if (event.type === 'commit') checkText(event.hash, `${name}.hash`);
  if (event.type === 'fire') checkSquares(event.squares, `${name}.squares`);
  if (event.type === 'fire' && event.weapon)
    checkOneOf(event.weapon, `${name}.weapon`, engine.WEAPONS.slice(1));
  if (event.type === 'fire' && event.heading) checkOneOf(event.heading, `${name}.heading`, engine.HEADINGS);
  if (event.type === 'report') checkList(event.answers, `${name}.answers`, checkAnswer);
  if (event.type === 'reveal') checkSecret(event, name);
}

/** Only the engine makes games, so it is enough to tell one from something else, such as a result. */
export function checkGame(game: Game): void {
  const isGame = [game?.log, game?.charts, game?.shots].every(Array.isArray);
  checkType(isGame, 'game', 'a game from newGame, or the value in a result of apply or replay', game);
}

export function checkMemory(memory: Memory): void {
  checkType(Array.isArray(memory?.fleets), 'memory', 'NO_MEMORY or a result of learn', memory);
  checkList(memory.fleets, 'memory.fleets', (fleet, name) => {
    checkType(Array.isArray(fleet?.ships), name, 'a fleet as learn stores it', fleet);
    checkSquares(fleet.islands ?? [], `${name}.islands`);
  });
}
