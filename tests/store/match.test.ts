import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  audit,
  gamesRemembered,
  openSquares,
  PRESETS,
  seededRandom,
  shotsBy,
  shuffleFleet,
} from '../../src/engine/internal.ts';
import { countDialog, useAttention } from '../../src/store/attention.ts';
import { createMatchStore } from '../../src/store/match-store.ts';
import { forgetPlayer, memoryOf } from '../../src/store/saved/memories.ts';
import { changeSettings } from '../../src/store/saved/settings.ts';
import { holdSlot, useSlots } from '../../src/store/slots.ts';
import { anySeed, legalRules } from '../support/arbitraries.ts';
import { ship } from '../support/boards.ts';
import {
  ANA,
  at,
  BEN,
  computer,
  fire,
  leave,
  LOW_FLEET,
  published,
  reloaded,
  show,
  startMatch,
  TOP_FLEET,
} from '../support/matches.ts';
import { fakePlatform, settle } from '../support/platform.ts';

vi.mock('../../src/store/records/filing.ts', () => ({ archiveMatch: async () => {} }));

let world;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  world = fakePlatform();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Makes the computer think until it is told to answer. */
function slowOpponent() {
  const pending = [];
  world.platform.opponent.aim = () => new Promise((resolve) => pending.push(resolve));
  return pending;
}

describe('against the computer', () => {
  it('plays to victory, with each sound and a verified fleet', async () => {
    const runner = await startMatch();
    await fire(runner, 'J1', ...LOW_FLEET.flat());
    expect(runner.view.game.ending).toEqual({ winner: 0, cause: 'sunk' });
    expect(audit(runner.view.game, 1).verdict).toBe('verified');
    expect(runner.view.fleets[1]).toEqual(LOW_FLEET);
    expect(new Set(world.sounds)).toEqual(new Set(['miss', 'hit', 'sink', 'victory']));
  });

  it('counts one shot for three clicks on one square', async () => {
    const runner = await startMatch();
    await fire(runner, 'A10');
    expect([runner.choose(at('A10')), runner.choose(at('A10'))]).toEqual(['already-fired', 'already-fired']);
    expect(runner.view.game.shots).toHaveLength(1);
  });

  it('takes one shot from five fast clicks', async () => {
    const runner = await startMatch();
    for (const name of ['J1', 'J2', 'J3', 'J4', 'J5']) runner.choose(at(name));
    await settle();
    expect(shotsBy(runner.view.game, 0).map((shot) => shot.square)).toEqual([at('J1')]);
  });

  it.each(['resign', 'undo', 'discard'])('lets no late shot or sound follow %s', async (action) => {
    const pending = slowOpponent();
    const runner = await startMatch();
    await fire(runner, 'J1');
    runner[action](0);
    await settle();
    const [view, sounds] = [runner.view, [...world.sounds]];
    pending[0]([at('A1')]);
    await settle();
    expect(runner.view).toBe(view);
    expect(world.sounds).toEqual(sounds);
  });

  it('drops a stale reply although undo and another shot restored the length of the log', async () => {
    const pending = slowOpponent();
    const runner = await startMatch();
    await fire(runner, 'J1');
    runner.undo();
    await settle();
    await fire(runner, 'J2');
    pending[0]([at('J9')]);
    pending[1]([at('J10')]);
    await settle();
    expect(shotsBy(runner.view.game, 1).map((shot) => shot.square)).toEqual([at('J10')]);
  });

  it('publishes and asks the same for two hidden fleets with one public record', async () => {
    const seen = [];
    for (const hidden of [TOP_FLEET, LOW_FLEET]) {
      world = fakePlatform();
      world.platform.opponent.aim = async (request) => {
        world.requests.push(request);
        return [at('J10') - 10 * request.chart.misses.length];
      };
      const runner = await startMatch({ seats: [ANA, computer('admiral')], fleets: [hidden, hidden] });
      await fire(runner, 'J1', 'J2');
      seen.push(
        JSON.stringify([world.requests, { ...runner.view, fleets: runner.view.fleets[1] }]).replace(
          /[0-9a-f]{64}/g,
          '',
        ),
      );
      leave();
    }
    expect(world.requests).toHaveLength(2);
    expect(seen[0]).toBe(seen[1]);
  });

  it('says why the computer cannot think, and goes on after a retry', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    const { aim } = world.platform.opponent;
    world.platform.opponent.aim = () => Promise.reject(new Error('No worker'));
    const runner = await startMatch();
    await fire(runner, 'J1');
    expect(runner.view.failure).toBe('No worker');
    expect(logged).toHaveBeenCalledExactlyOnceWith(new Error('No worker'));
    world.platform.opponent.aim = aim;
    runner.step();
    await settle();
    expect(runner.view).toMatchObject({ failure: null, armed: true });
  });

  it.each([
    ['a win', [1, 0], (runner) => fire(runner, ...LOW_FLEET.flat())],
    ['a resignation', [0, 1], (runner) => runner.resign(0)],
  ])('carries only the score into a rematch after %s', async (_, wins, end) => {
    const runner = await startMatch();
    runner.toggleHint();
    await end(runner);
    await settle();
    const before = runner.view.match;
    runner.rematch();
    await settle();
    expect(runner.view).toMatchObject({ placing: true, hinted: false, fleets: [null, null] });
    expect(runner.view.match).toMatchObject({ wins, opener: 1, log: [], practice: false, elapsedMs: 0 });
    expect(runner.view.match.id).not.toBe(before.id);
    runner.place(TOP_FLEET, 0);
    await settle();
    expect(runner.view.game.shots[0].seat).toBe(1);
    expect(runner.view.game.commitments[0]).not.toBe(before.log[0].hash);
  });

  it('teaches the Admiral each fleet once, by name, until it is made to forget', async () => {
    const runner = await startMatch({ seats: [ANA, computer('admiral')] });
    runner.resign(0);
    await settle();
    await reloaded();
    expect([' ANA ', 'Ben'].map((name) => gamesRemembered(memoryOf(name)))).toEqual([1, 0]);
    const learnt = memoryOf('Ana');
    await fire(await startMatch({ seats: [ANA, computer('admiral')] }), 'J1');
    expect(world.requests[0].memory).toEqual(learnt);
    forgetPlayer('ana');
    expect(gamesRemembered(memoryOf('Ana'))).toBe(0);
  });
});

describe('the runner', () => {
  it('tells subscribers each appended event once, after it is saved, and none on loading', async () => {
    const runner = await startMatch({ seats: [ANA, BEN], sideBySide: true });
    const heard = [];
    runner.subscribe(({ appended, match }) => {
      expect(JSON.parse(world.texts.get('battleship.match.test')).data.match.log).toEqual(match.log);
      heard.push(appended);
    });
    await fire(runner, 'A7', 'B7');
    runner.resign(1);
    expect(heard.map((events) => events.map(({ type }) => type).join())).toEqual([
      'fire,report',
      'fire,report',
      'resign,reveal,reveal',
    ]);
    expect(heard.flat()).toEqual(runner.view.game.log.slice(2));

    const fresh = createMatchStore('test').runner;
    const loaded = vi.fn();
    fresh.subscribe(loaded);
    fresh.load();
    expect(loaded).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ appended: [] }));
  });

  it('reports a subscriber’s error with its cause, and plays on', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const runner = await startMatch();
    const error = new Error('Broken', { cause: 'by the test' });
    runner.subscribe(() => {
      throw error;
    });
    await fire(runner, 'J1');
    expect(logged).toHaveBeenCalledWith(error);
    expect(runner.view).toMatchObject({ armed: true, failure: null });
  });

  it('says that a computer’s illegal shot was refused, and not that it failed to load', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    world.platform.opponent.aim = async () => [100];
    const runner = await startMatch();
    await fire(runner, 'J1');
    expect(runner.view.failure).toMatch(/refused: off-board/);
  });

  it('outlives its screen, while the computer holds its fire and the clocks stand', async () => {
    const { aim } = world.platform.opponent;
    const pending = slowOpponent();
    const store = createMatchStore('test');
    const runner = await startMatch({ store });
    await fire(runner, 'J1');
    leave();
    pending[0]([at('A1')]);
    vi.advanceTimersByTime(5000);
    await settle();
    expect(store.getState()).toMatchObject({ elapsedSeconds: 0, view: { game: { shots: [{ seat: 0 }] } } });
    world.platform.opponent.aim = aim;
    await show(store);
    expect(runner.view.armed).toBe(true);
  });

  it('takes up what another tab played while it was off screen', async () => {
    const store = createMatchStore('test');
    await startMatch({ store });
    await fire(await reloaded(), 'A10');
    expect((await show(store)).view.game.shots).toHaveLength(1);
  });
});

describe('reloading', () => {
  it('continues every rule set from every turn, silently', async () => {
    await fc.assert(
      fc.asyncProperty(
        legalRules(7).filter((rules) => rules.turns !== 'solo'),
        anySeed,
        async (rules, seed) => {
          world = fakePlatform();
          const fleet = shuffleFleet(rules, seededRandom(seed));
          let runner = await startMatch({ rules, seats: [ANA, computer('hard')], fleets: [fleet, null] });
          while (!runner.view.game.ending) {
            const { game } = runner.view;
            const heard = world.sounds.length;
            runner = await reloaded();
            expect(runner.view.game).toEqual(game);
            expect(world.sounds).toHaveLength(heard);
            runner.fire(openSquares(rules, game.charts[1]).slice(0, game.due.count));
            await settle();
          }
          leave();
        },
      ),
      { numRuns: 8 },
    );
  });

  it('continues during the computer’s turn', async () => {
    const { aim } = world.platform.opponent;
    slowOpponent();
    const runner = await startMatch();
    await fire(runner, 'J1');
    world.platform.opponent.aim = aim;
    const { view } = await reloaded();
    expect(shotsBy(view.game, 1)).not.toEqual([]);
    expect(view.armed).toBe(true);
  });

  it('stops writing once another tab has the match', async () => {
    const release = holdSlot('test');
    const runner = await startMatch();
    world.writeFromAnotherTab('battleship.tab.test', 'another');
    const saved = world.texts.get('battleship.match.test');
    await fire(runner, 'A10');
    runner.discard();
    expect(useSlots.getState().test).toBe('elsewhere');
    expect(world.texts.get('battleship.match.test')).toBe(saved);
    release();
  });
});

describe('practice', () => {
  it('undoes shot by shot as far as the start', async () => {
    const runner = await startMatch();
    await fire(runner, 'A10', 'J1', 'J2');
    const left = [];
    while (runner.undo()) left.push(shotsBy(runner.view.game, 0).length);
    expect(left).toEqual([2, 1, 0]);
    expect((await reloaded()).view).toMatchObject({
      match: { practice: true },
      game: { shots: [] },
      armed: true,
    });
  });

  it('is not offered between two people', async () => {
    const runner = await startMatch({ seats: [ANA, BEN], sideBySide: true });
    await fire(runner, 'A10');
    runner.toggleHint();
    expect(runner.undo()).toBe(false);
    expect(runner.view.match.practice).toBe(false);
  });
});

describe('salvo', () => {
  it('marks, unmarks, keeps the marks over a reload and fires only a whole volley', async () => {
    const fleets = [TOP_FLEET, LOW_FLEET].map((fleet) => [...fleet, ship('H5 J5')]);
    let runner = await startMatch({ rules: PRESETS.salvo, fleets });
    await fire(runner, 'J1', 'J2', 'J1', 'A7', 'B7');
    runner = await reloaded();
    expect(runner.view.marked).toEqual(['J2', 'A7', 'B7'].map(at));
    expect(runner.fire(runner.view.marked)).toBe('wrong-count');
    await fire(runner, 'J3', 'J4');
    expect(runner.choose(at('J6'))).toBe('wrong-count');
    expect(runner.fire(runner.view.marked)).toBeNull();
    await settle();
    expect(shotsBy(runner.view.game, 1)).toHaveLength(4);
  });
});

describe('two players on one device', () => {
  it('hides both fleets at each hand-over, on reload and when the tab is hidden', async () => {
    const curtain = { viewer: null, fleets: [null, null], armed: false };
    let runner = await startMatch({ seats: [ANA, BEN], fleets: [TOP_FLEET, null] });
    expect(runner.view).toMatchObject(curtain);
    runner.liftCurtain();
    expect(runner.view).toMatchObject({ viewer: 1, placing: true, fleets: [null, null] });
    runner.place(LOW_FLEET, 0);
    await settle();
    expect(runner.view).toMatchObject(curtain);
    runner.liftCurtain();
    expect(runner.view.fleets).toEqual([TOP_FLEET, null]);
    await fire(runner, 'J1');
    expect(runner.view).toMatchObject(curtain);
    runner.liftCurtain();
    expect(runner.view.fleets).toEqual([null, LOW_FLEET]);
    useAttention.setState({ hidden: true });
    expect(runner.view).toMatchObject(curtain);
    runner.liftCurtain();
    runner = await reloaded();
    expect(runner.view).toMatchObject(curtain);
  });

  it('shows the result before the curtain, and takes no shot meanwhile', async () => {
    const runner = await startMatch({ seats: [ANA, BEN] });
    runner.liftCurtain();
    world.platform.wait = () => new Promise(() => {});
    await fire(runner, 'J1');
    expect(runner.view).toMatchObject({ viewer: 0, game: { shots: [{ outcome: 'miss' }] } });
    expect(runner.choose(at('J2'))).toBe('out-of-turn');
  });

  it('needs no curtain side by side, and shows no fleet', async () => {
    const runner = await startMatch({ seats: [ANA, BEN], sideBySide: true });
    await fire(runner, 'J1');
    expect(runner.view).toMatchObject({ viewer: 1, armed: true, fleets: [null, null] });
  });
});

describe('watching', () => {
  it('pauses, steps, plays on and keeps a tally over repeated games', async () => {
    const store = createMatchStore('test');
    const { runner } = store;
    world.platform.wait = async () =>
      runner.view.game.shots.length === 0 && runner.view.match.opener === 0 && runner.setPaused(true);
    await startMatch({ store, seats: [computer('hard'), computer('easy')] });
    expect(runner.view).toMatchObject({ paused: true, game: { shots: [] }, fleets: [TOP_FLEET, LOW_FLEET] });
    runner.step();
    await settle();
    expect(runner.view.game.shots).toHaveLength(1);
    runner.setPaused(false);
    await settle();
    expect(runner.view.game.ending.winner).toBe(0);
    changeSettings({ watchedRepeat: true });
    vi.advanceTimersByTime(3000);
    expect(runner.view.match.wins).toEqual([1, 0]);
  });
});

describe('the shot clock', () => {
  it('stops behind a dialog or a hidden tab, survives a reload, then fires at the likeliest square', async () => {
    let runner = await startMatch();
    await fire(runner, 'A10', 'B10');
    changeSettings({ shotClock: 10 });
    vi.advanceTimersByTime(4000);
    const close = countDialog();
    vi.advanceTimersByTime(60_000);
    close();
    useAttention.setState({ hidden: true });
    vi.advanceTimersByTime(60_000);
    useAttention.setState({ hidden: false });
    runner = await reloaded();
    expect(published()).toMatchObject({ secondsLeft: 6, elapsedSeconds: 4 });
    vi.advanceTimersByTime(6000);
    await settle();
    expect(runner.view.game.shots.at(-1).square).toBe(at('C10'));
    expect(published().secondsLeft).toBe(10);
  });

  it('is shortened only from the next turn, and gives no time back to a page that goes without warning', async () => {
    changeSettings({ shotClock: 30 });
    await startMatch();
    vi.advanceTimersByTime(15_000);
    changeSettings({ shotClock: 10 });
    vi.advanceTimersByTime(1000);
    const saved = world.texts.get('battleship.match.test');
    leave();
    world.texts.set('battleship.match.test', saved);
    const runner = await reloaded();
    expect(published().secondsLeft).toBe(14);
    await fire(runner, 'A10');
    expect(published().secondsLeft).toBe(10);
  });

  it('stops behind the curtain', async () => {
    changeSettings({ shotClock: 10 });
    const runner = await startMatch({ seats: [ANA, BEN] });
    vi.advanceTimersByTime(60_000);
    runner.liftCurtain();
    expect(published().secondsLeft).toBe(10);
  });
});

it('side by side, takes no shot soon after a miss, or just as the boards change hands', async () => {
  changeSettings({ speed: 'instant' });
  const runner = await startMatch({ seats: [ANA, BEN], sideBySide: true });
  const waits = [];
  world.platform.wait = (milliseconds) => new Promise((end) => waits.push({ milliseconds, end }));
  await fire(runner, 'J1');
  expect(waits[0].milliseconds).toBeGreaterThan(700);
  for (let pause = 0; pause < 2; pause++) {
    expect(runner.choose(at('J2'))).toBe('out-of-turn');
    for (const { end } of waits.splice(0)) end();
    await settle();
  }
  expect(runner.choose(at('J2'))).toBeNull();
});
