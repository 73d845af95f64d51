import { otherSeat, type Game, type GameEvent, type Secret } from '../../engine/internal.ts';
import type { Match } from '../match.ts';
import { logTailOf, isSettled, nextStep } from './log-tail.ts';
import type { Status } from './messages.ts';
import { HOST, matchOf, nextRound, type Series } from './series.ts';

/** The match's runner, as a session drives it. It saves each event before `game` shows it. */
export interface MatchControl {
  game(): Game | null;
  start(match: Match, secret: Secret, placedForYou: number): void;
  /** Adds these events, after cutting the log to `keep` events if that is given. */
  append(events: readonly GameEvent[], keep?: number): void;
  discard(): void;
}

/** One side, as the functions below see and change it. */
export interface Side {
  readonly series: Series;
  readonly control: MatchControl;
  readonly name: string;
  readonly now: number;
  readonly wasAway: boolean;
  readonly update: (change: Partial<Series>) => void;
}

function concedes({ series, wasAway }: Side, game: Game): boolean {
  return wasAway || game.ending?.winner === otherSeat(series.seat);
}

/** Null where the series is playing and its match is not open. */
export function stageOf(side: Side): Status['stage'] | null {
  const { seat, playing, terms, fleet, rematch, left } = side.series;
  if (!playing) {
    const ready = fleet && terms && !left ? terms.revision : null;
    return { type: 'placing', terms: seat === HOST ? terms : null, ready };
  }
  const game = side.control.game();
  const tail = game && logTailOf(game, seat, fleet?.secret ?? null, concedes(side, game));
  return tail && { type: 'playing', account: tail, rematch };
}

export function isFaulty(side: Side, { round, stage }: Status): boolean {
  const game = side.control.game();
  if (!game || round !== side.series.round || stage.type !== 'playing') return false;
  return nextStep(game, otherSeat(side.series.seat), stage.account, concedes(side, game))?.type === 'fault';
}

export function hasPlaced({ round, terms }: Series, theirs: Status): boolean {
  const { stage } = theirs;
  return theirs.round === round && (stage.type === 'playing' || stage.ready === terms?.revision);
}

/** The host starts once both have placed under the same terms, and the guest once the host has. */
function followPlacing({ series, control, name, now, update }: Side, theirs: Status): void {
  const { seat, round, terms, fleet } = series;
  const { stage } = theirs;
  if (theirs.round !== round || series.left || (theirs.leaving && stage.type === 'placing')) return;
  if (seat !== HOST && stage.type === 'placing') {
    if (stage.terms && stage.terms.revision > (terms?.revision ?? -1))
      update({ terms: stage.terms, fleet: null });
  } else if (terms && fleet && hasPlaced(series, theirs)) {
    control.start(matchOf(series, terms.rules, name, now), fleet.secret, fleet.placedForYou);
    update({ playing: true });
  }
}

function followPlay(side: Side, game: Game, { round, stage, leaving }: Status): void {
  const { series, control, update } = side;
  const hasBegun = game.ending !== null || game.commitments[otherSeat(series.seat)] !== null;
  if (leaving && round === series.round && stage.type === 'placing' && !hasBegun) {
    // The goodbye crossed the start, so the friend has no game and there is none to win.
    update({ playing: false });
    return control.discard();
  }
  const playing = round === series.round && stage.type === 'playing' ? stage : null;
  const step = playing && nextStep(game, otherSeat(series.seat), playing.account, concedes(side, game));
  if (step?.type === 'append') control.append([step.event]);
  if (step?.type === 'overrule') control.append(step.events, step.keep);
  const agreed = playing ? playing.rematch && isSettled(game, playing.account) : round === series.round + 1;
  if (!step && agreed && series.rematch && !series.left && !leaving && game.ending) {
    update(nextRound(series, game.ending.winner));
    control.discard();
  }
}

/** Takes one step towards what the friend's status says. It is called again after every change. */
export function follow(side: Side, theirs: Status): void {
  const game = side.control.game();
  if (!side.series.playing) followPlacing(side, theirs);
  else if (game) followPlay(side, game, theirs);
}

/** A kept status may finish the game in hand. It never sets the rules, and never agrees to a rematch. */
export function followKept(side: Side, theirs: Status): void {
  if (theirs.round === side.series.round && (side.series.playing || theirs.stage.type === 'playing'))
    follow(side, theirs);
}
