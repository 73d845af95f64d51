import { describe, expect, it, vi } from 'vitest';
import { PRESETS } from '../../src/engine/internal.ts';
import { useAttention } from '../../src/store/attention.ts';
import { createMatchStore } from '../../src/store/match-store.ts';
import { FLIGHT_MS } from '../../src/store/playback.ts';
import { changeSettings } from '../../src/store/saved/settings.ts';
import { ANA, BEN, LOW_FLEET, TOP_FLEET, at, computer, fire, startMatch } from '../support/matches.ts';
import { fakePlatform, settle } from '../support/platform.ts';

/** A match whose shells stay in the air until `land` is called, and whose computer never gets to fire. */
async function animatedMatch(options = {}) {
  const flights = [];
  const played = [];
  const { platform } = fakePlatform({
    play: (sound, _volume, pan) => played.push({ sound, pan }),
    wait: (milliseconds) =>
      new Promise((resolve) => {
        if (milliseconds === FLIGHT_MS) flights.push(resolve);
        else if (milliseconds !== 800) resolve();
      }),
  });
  const store = createMatchStore('test');
  const runner = await startMatch({ store, ...options });
  const cues = [];
  const stop = store.playback.animate((cue) => cues.push(cue));
  const land = async () => {
    flights.splice(0).forEach((resolve) => resolve());
    await settle();
  };
  const sink = async (ships) => {
    await fire(runner, ...ships.flat());
    await land();
  };
  return {
    store,
    runner,
    cues,
    stop,
    land,
    sink,
    played,
    platform,
    types: () => cues.map(({ type }) => type),
    sounds: () => played.map(({ sound }) => sound),
    flight: store.playback.flight.getState,
  };
}

describe('a weapon', () => {
  const armed = async () => {
    const rules = { ...PRESETS.standard, weapons: true };
    const match = await animatedMatch({
      rules,
      seats: [ANA, { kind: 'remote', name: 'Ben' }],
      fleets: [TOP_FLEET, null],
    });
    const miss = (seat) => ({ type: 'report', seat, answers: [{ outcome: 'miss' }] });
    match.runner.append([{ type: 'commit', seat: 1, hash: '0'.repeat(64) }]);
    for (const name of ['J1', 'J2', 'J3']) {
      await fire(match.runner, name);
      match.runner.append([miss(1), { type: 'fire', seat: 1, squares: [at(name)] }]);
    }
    await match.land();
    match.cues.length = 0;
    return match;
  };

  it('sets out only with its report, and runs as far as that says', async () => {
    const { runner, cues, types } = await armed();
    runner.move({ weapon: 'torpedo', at: at('A5'), heading: 'east' });
    expect(types()).toEqual([]);
    runner.append([{ type: 'report', seat: 1, answers: [{ outcome: 'miss' }, { outcome: 'hit' }] }]);
    await settle();
    expect(types()).toEqual(['weapon', 'impact']);
    expect(cues[0].sortie.course).toEqual([at('A5'), at('B5')]);
  });

  it('lands no earlier shot again when it is sonar', async () => {
    const { runner, types, sounds } = await armed();
    runner.move({ weapon: 'sonar', at: at('E5') });
    runner.append([{ type: 'report', seat: 1, answers: [], count: 2 }]);
    await settle();
    expect([types(), sounds().at(-1)]).toEqual([['weapon'], 'ping']);
  });
});

describe('the picture of a match', () => {
  it('trails a shot that is already decided, and lands it with its sound', async () => {
    const { store, runner, flight, types, sounds, land } = await animatedMatch();
    await fire(runner, 'A10');
    expect(store.getState().view.game.shots).toHaveLength(1);
    expect(flight().view.game.shots).toHaveLength(0);
    expect([types(), sounds()]).toEqual([['launch'], ['gun']]);

    await land();
    expect(flight()).toBeNull();
    expect([types(), sounds()]).toEqual([
      ['launch', 'impact'],
      ['gun', 'hit'],
    ]);
  });

  it('lands one shell as soon as the next is fired', async () => {
    const { runner, flight, types, land } = await animatedMatch();
    await fire(runner, 'A10', 'B10');
    expect(types()).toEqual(['launch', 'impact', 'launch']);
    expect(flight().squares).toEqual([at('B10')]);
    await land();
    expect(types()).toEqual(['launch', 'impact', 'launch', 'impact']);
  });

  it('does not keep an undone shot in the air', async () => {
    const { runner, flight } = await animatedMatch();
    await fire(runner, 'A10');
    runner.undo();
    expect(flight()).toBeNull();
  });

  it('shows the end and the revealed fleet only when the last shell has landed', async () => {
    const { runner, cues, flight, types, land } = await animatedMatch();
    await fire(runner, ...LOW_FLEET.flat());
    expect(types().at(-1)).toBe('launch');
    expect(flight().view.fleets[1]).toBeNull();
    await land();
    expect(types().slice(-3)).toEqual(['impact', 'end', 'reveal']);
    expect(cues.at(-1).seat).toBe(1);
  });

  it('lands at once, with its sound, where nobody draws it', async () => {
    const { runner, flight, stop, sounds, cues } = await animatedMatch();
    stop();
    await fire(runner, 'A10');
    expect([flight(), sounds(), cues]).toEqual([null, ['hit'], []]);
  });

  it('draws nothing in a hidden tab', async () => {
    const { runner, flight, cues } = await animatedMatch();
    useAttention.setState({ hidden: true });
    await fire(runner, 'A10');
    expect([flight(), cues]).toEqual([null, []]);
  });

  it('goes on, and says why, when an animation fails', async () => {
    const { store, runner, land, sounds } = await animatedMatch();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    store.playback.animate(() => {
      throw new Error('No canvas');
    });
    await fire(runner, 'A10');
    await land();
    expect(sounds()).toEqual(['gun', 'hit']);
    expect(logged).toHaveBeenCalledWith(new Error('No canvas'));
  });
});

describe('the sound and feel of a match', () => {
  it('pans the gun to the shooter and the blow to the board that is struck', async () => {
    const { runner, land, played } = await animatedMatch();
    await fire(runner, 'A1');
    await land();
    expect(played.map(({ sound, pan }) => [sound, Math.sign(pan)])).toEqual([
      ['gun', -1],
      ['miss', 1],
    ]);
  });

  it('makes one noise for a salvo: its biggest', async () => {
    const { runner, land, sounds } = await animatedMatch({ rules: { ...PRESETS.standard, turns: 'salvo' } });
    runner.fire(['J1', 'A7', 'B7', 'A10'].map(at));
    await land();
    expect(sounds()).toEqual(['gun', 'sink']);
  });

  it('rings a bell for the turn of a person against a person, but not against the computer', async () => {
    const between = await animatedMatch({ seats: [ANA, BEN], sideBySide: true });
    await between.sink([['J5']]);
    expect(between.sounds()).toContain('bell');
    const against = await animatedMatch();
    await against.sink([['J5']]);
    expect(against.sounds()).not.toContain('bell');
  });

  it('has a nearer blow for a hit on your fleet, an alarm for your last ship and a sting for defeat', async () => {
    const targets = TOP_FLEET.flat();
    const { platform, sounds } = fakePlatform();
    platform.opponent.aim = async () => (targets.length > 2 ? targets.splice(0, 1) : new Promise(() => {}));
    const runner = await startMatch({ seats: [ANA, computer()] });
    await fire(runner, 'J5');
    expect(new Set(sounds)).toEqual(new Set(['miss', 'struck', 'sink', 'alarm']));
    expect(sounds.filter((sound) => sound === 'alarm')).toHaveLength(1);
    runner.resign(0);
    await settle();
    expect(sounds.at(-1)).toBe('defeat');
  });

  it('vibrates for a hit and longer for a sinking, never for a miss, and not when switched off', async () => {
    const { sink, platform } = await animatedMatch();
    await sink([['A7', 'B7']]);
    const lengths = platform.vibrate.mock.calls.map(([pattern]) => pattern.length);
    expect(lengths).toEqual([1, 5]);
    changeSettings({ vibration: false });
    await sink([['A8']]);
    changeSettings({ vibration: true });
    await sink([['J5']]);
    expect(platform.vibrate).toHaveBeenCalledTimes(2);
  });
});
