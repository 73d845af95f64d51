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
import { MatchStore } from '../../src/store/match-store.ts';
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
  LOW_FLEET,
  reloaded,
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
afterEach(() => vi.useRealTimers());

/** Makes the computer think until it is told to answer. */
function slowOpponent() {
  const pending = [];
  world.platform.opponent.aim = () => new Promise((resolve) => pending.push(resolve));
  return pending;
}

describe('against the computer', () => {
  it('plays to victory, with each sound and a verified fleet', async () => {
    const store = await startMatch();
    await fire(store, 'J1', ...LOW_FLEET.flat());
    expect(store.view.game.ending).toEqual({ winner: 0, cause: 'sunk' });
    expect(audit(store.view.game, 1).verdict).toBe('verified');
    expect(store.view.fleets[1]).toEqual(LOW_FLEET);
    expect(new Set(world.sounds)).toEqual(new Set(['miss', 'hit', 'sink', 'victory']));
  });

  it('counts one shot for three clicks on one square', async () => {
    const store = await startMatch();
    await fire(store, 'A10');
    expect([store.choose(at('A10')), store.choose(at('A10'))]).toEqual(['already-fired', 'already-fired']);
    expect(store.view.game.shots).toHaveLength(1);
  });

  it('takes one shot from five fast clicks', async () => {
    const store = await startMatch();
    for (const name of ['J1', 'J2', 'J3', 'J4', 'J5']) store.choose(at(name));
    await settle();
    expect(shotsBy(store.view.game, 0).map((shot) => shot.square)).toEqual([at('J1')]);
  });

  it.each(['resign', 'undo', 'discard'])('lets no late shot or sound follow %s', async (action) => {
    const pending = slowOpponent();
    const store = await startMatch();
    await fire(store, 'J1');
    store[action]();
    await settle();
    const [view, sounds] = [store.view, [...world.sounds]];
    pending[0]([at('A1')]);
    await settle();
    expect(store.view).toBe(view);
    expect(world.sounds).toEqual(sounds);
  });

  it('drops a stale reply although undo and another shot restored the length of the log', async () => {
    const pending = slowOpponent();
    const store = await startMatch();
    await fire(store, 'J1');
    store.undo();
    await settle();
    await fire(store, 'J2');
    pending[0]([at('J9')]);
    pending[1]([at('J10')]);
    await settle();
    expect(shotsBy(store.view.game, 1).map((shot) => shot.square)).toEqual([at('J10')]);
  });

  it('publishes and asks the same for two hidden fleets with one public record', async () => {
    const seen = [];
    for (const hidden of [TOP_FLEET, LOW_FLEET]) {
      world = fakePlatform();
      world.platform.opponent.aim = async (request) => {
        world.requests.push(request);
        return [at('J10') - 10 * request.chart.misses.length];
      };
      const store = await startMatch({ seats: [ANA, computer('admiral')], fleets: [hidden, hidden] });
      await fire(store, 'J1', 'J2');
      seen.push(
        JSON.stringify([world.requests, { ...store.view, fleets: store.view.fleets[1] }]).replace(
          /[0-9a-f]{64}/g,
          '',
        ),
      );
      store.close();
    }
    expect(world.requests).toHaveLength(2);
    expect(seen[0]).toBe(seen[1]);
  });

  it('says when the computer cannot think, and goes on after a retry', async () => {
    const { aim } = world.platform.opponent;
    world.platform.opponent.aim = () => Promise.reject(new Error('No worker'));
    const store = await startMatch();
    await fire(store, 'J1');
    expect(store.view.stalled).toBe(true);
    world.platform.opponent.aim = aim;
    store.retry();
    await settle();
    expect(store.view).toMatchObject({ stalled: false, armed: true });
  });

  it.each([
    ['a win', [1, 0], (store) => fire(store, ...LOW_FLEET.flat())],
    ['a resignation', [0, 1], (store) => store.resign()],
  ])('carries only the score into a rematch after %s', async (_, wins, end) => {
    const store = await startMatch();
    store.toggleHint();
    await end(store);
    await settle();
    const before = store.view.match;
    store.rematch();
    await settle();
    expect(store.view).toMatchObject({ placing: true, hinted: false, fleets: [null, null] });
    expect(store.view.match).toMatchObject({ wins, opener: 1, log: [], practice: false, elapsedMs: 0 });
    expect(store.view.match.id).not.toBe(before.id);
    store.place({ fleet: TOP_FLEET, placedForYou: 0 });
    await settle();
    expect(store.view.game.shots[0].seat).toBe(1);
    expect(store.view.game.commitments[0]).not.toBe(before.log[0].hash);
  });

  it('teaches the Admiral each fleet once, by name, until it is made to forget', async () => {
    const store = await startMatch({ seats: [ANA, computer('admiral')] });
    store.resign();
    await settle();
    await reloaded(store);
    expect([' ANA ', 'Ben'].map((name) => gamesRemembered(memoryOf(name)))).toEqual([1, 0]);
    const learnt = memoryOf('Ana');
    await fire(await startMatch({ seats: [ANA, computer('admiral')] }), 'J1');
    expect(world.requests[0].memory).toEqual(learnt);
    forgetPlayer('ana');
    expect(gamesRemembered(memoryOf('Ana'))).toBe(0);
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
          let store = await startMatch({ rules, seats: [ANA, computer('hard')], fleets: [fleet, null] });
          while (!store.view.game.ending) {
            const { game } = store.view;
            const heard = world.sounds.length;
            store = await reloaded(store);
            expect(store.view.game).toEqual(game);
            expect(world.sounds).toHaveLength(heard);
            store.fire(openSquares(rules, game.charts[1]).slice(0, game.due.count));
            await settle();
          }
          store.close();
        },
      ),
      { numRuns: 8 },
    );
  });

  it('continues during the computer’s turn', async () => {
    const { aim } = world.platform.opponent;
    slowOpponent();
    const store = await startMatch();
    await fire(store, 'J1');
    world.platform.opponent.aim = aim;
    const { view } = await reloaded(store);
    expect(shotsBy(view.game, 1)).not.toEqual([]);
    expect(view.armed).toBe(true);
  });

  it('stops writing once another tab has the match', async () => {
    const release = holdSlot('test');
    const store = await startMatch();
    world.writeFromAnotherTab('battleship.tab.test', 'another');
    const saved = world.texts.get('battleship.match.test');
    await fire(store, 'A10');
    store.discard();
    expect(useSlots.getState().test).toBe('elsewhere');
    expect(world.texts.get('battleship.match.test')).toBe(saved);
    release();
  });
});

describe('practice', () => {
  it('undoes shot by shot as far as the start', async () => {
    const store = await startMatch();
    await fire(store, 'A10', 'J1', 'J2');
    const left = [];
    while (store.undo()) left.push(shotsBy(store.view.game, 0).length);
    expect(left).toEqual([2, 1, 0]);
    expect((await reloaded(store)).view).toMatchObject({
      match: { practice: true },
      game: { shots: [] },
      armed: true,
    });
  });

  it('is not offered between two people', async () => {
    const store = await startMatch({ seats: [ANA, BEN], sideBySide: true });
    await fire(store, 'A10');
    store.toggleHint();
    expect(store.undo()).toBe(false);
    expect(store.view.match.practice).toBe(false);
  });
});

describe('salvo', () => {
  it('marks, unmarks, keeps the marks over a reload and fires only a whole volley', async () => {
    const fleets = [TOP_FLEET, LOW_FLEET].map((fleet) => [...fleet, ship('H5 J5')]);
    let store = await startMatch({ rules: PRESETS.salvo, fleets });
    await fire(store, 'J1', 'J2', 'J1', 'A7', 'B7');
    store = await reloaded(store);
    expect(store.view.marked).toEqual(['J2', 'A7', 'B7'].map(at));
    expect(store.fire(store.view.marked)).toBe('wrong-count');
    await fire(store, 'J3', 'J4');
    expect(store.choose(at('J6'))).toBe('wrong-count');
    expect(store.fire(store.view.marked)).toBeNull();
    await settle();
    expect(shotsBy(store.view.game, 1)).toHaveLength(4);
  });
});

describe('two players on one device', () => {
  it('hides both fleets at each hand-over, on reload and when the tab is hidden', async () => {
    const curtain = { viewer: null, fleets: [null, null], armed: false };
    let store = await startMatch({ seats: [ANA, BEN], fleets: [TOP_FLEET, null] });
    expect(store.view).toMatchObject(curtain);
    store.liftCurtain();
    expect(store.view).toMatchObject({ viewer: 1, placing: true, fleets: [null, null] });
    store.place({ fleet: LOW_FLEET, placedForYou: 0 });
    await settle();
    expect(store.view).toMatchObject(curtain);
    store.liftCurtain();
    expect(store.view.fleets).toEqual([TOP_FLEET, null]);
    await fire(store, 'J1');
    expect(store.view).toMatchObject(curtain);
    store.liftCurtain();
    expect(store.view.fleets).toEqual([null, LOW_FLEET]);
    useAttention.setState({ hidden: true });
    expect(store.view).toMatchObject(curtain);
    store.liftCurtain();
    store = await reloaded(store);
    expect(store.view).toMatchObject(curtain);
  });

  it('shows the result before the curtain, and takes no shot meanwhile', async () => {
    const store = await startMatch({ seats: [ANA, BEN] });
    store.liftCurtain();
    world.platform.wait = () => new Promise(() => {});
    await fire(store, 'J1');
    expect(store.view).toMatchObject({ viewer: 0, game: { shots: [{ outcome: 'miss' }] } });
    expect(store.choose(at('J2'))).toBe('out-of-turn');
  });

  it('needs no curtain side by side, and shows no fleet', async () => {
    const store = await startMatch({ seats: [ANA, BEN], sideBySide: true });
    await fire(store, 'J1');
    expect(store.view).toMatchObject({ viewer: 1, armed: true, fleets: [null, null] });
  });
});

describe('watching', () => {
  it('pauses, steps, plays on and keeps a tally over repeated games', async () => {
    const store = new MatchStore('test');
    world.platform.wait = async () =>
      store.view.game.shots.length === 0 && store.setPaused(store.view.match.opener === 0);
    await startMatch({ store, seats: [computer('hard'), computer('easy')] });
    expect(store.view).toMatchObject({ paused: true, game: { shots: [] }, fleets: [TOP_FLEET, LOW_FLEET] });
    store.step();
    await settle();
    expect(store.view.game.shots).toHaveLength(1);
    store.setPaused(false);
    await settle();
    expect(store.view.game.ending.winner).toBe(0);
    changeSettings({ watchedRepeat: true });
    vi.advanceTimersByTime(3000);
    expect(store.view.match.wins).toEqual([1, 0]);
  });
});

describe('the shot clock', () => {
  it('stops behind a dialog or a hidden tab, survives a reload, then fires at the likeliest square', async () => {
    let store = await startMatch();
    await fire(store, 'A10', 'B10');
    changeSettings({ shotClock: 10 });
    vi.advanceTimersByTime(4000);
    const close = countDialog();
    vi.advanceTimersByTime(60_000);
    close();
    useAttention.setState({ hidden: true });
    vi.advanceTimersByTime(60_000);
    useAttention.setState({ hidden: false });
    store = await reloaded(store);
    expect(store.state.getState()).toMatchObject({ secondsLeft: 6, elapsedSeconds: 4 });
    vi.advanceTimersByTime(6000);
    await settle();
    expect(store.view.game.shots.at(-1).square).toBe(at('C10'));
    expect(store.state.getState().secondsLeft).toBe(10);
  });

  it('stops behind the curtain', async () => {
    changeSettings({ shotClock: 10 });
    const store = await startMatch({ seats: [ANA, BEN] });
    vi.advanceTimersByTime(60_000);
    store.liftCurtain();
    expect(store.state.getState().secondsLeft).toBe(10);
  });
});
