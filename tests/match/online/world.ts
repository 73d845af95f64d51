import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import {
  openSquares,
  otherSeat,
  saltFleet,
  seededRandom,
  shuffled,
  shuffleFleet,
} from '../../../src/engine/internal.ts';
import { agree, sign } from '../../../src/match/online/keys.ts';
import { guestSeries, hostSeries } from '../../../src/match/online/series.ts';
import { matchStore } from '../../../src/store/match-store.ts';
import { savedSeries, slotOf } from '../../../src/store/saved/series.ts';
import { openSeat } from '../../../src/store/online/seat.ts';
import { fakePlatform } from '../../support/platform.ts';
import { fakeDatabase } from '../../support/records.ts';
import { FakeNetwork } from './fake-network.ts';

export const SMALL = { size: 6, lengths: [3, 2], touching: true, turns: 'alternate' };
export const START = Date.UTC(2025, 0, 1);

const PAGE_LOAD_MS = 200;

// Agreeing on keys is slow, so every world shares these two.
const HOST = hostSeries(SMALL, seededRandom(1), START);
const GUEST = guestSeries(HOST.invite, seededRandom(2), START);
export const SHARED = agree(HOST.keys, GUEST.keys.public);
export const INVITE = HOST.invite;

/** One player's browser: the real session, runner and saves, on the fake network. */
export class Device {
  view = null;
  seat = null;

  constructor(world, name, series) {
    Object.assign(this, { world, name, slot: slotOf(series), saved: savedSeries(series) });
    this.saved.set(series);
    this.runner = matchStore(this.slot).runner;
  }

  get game() {
    return this.runner.view?.game;
  }

  get series() {
    return this.view.series;
  }

  open() {
    vi.setSystemTime(Date.now() + PAGE_LOAD_MS);
    const series = this.saved.getState();
    this.view = { series };
    this.seat = openSeat(series, this.world.network.of(this.name), (view) => (this.view = view ?? this.view));
    this.session = this.seat.session;
  }

  close() {
    this.seat?.close();
    this.seat = null;
  }

  reload() {
    this.close();
    this.open();
  }

  resign() {
    this.runner.resign(this.series.seat);
  }

  place(fleet = shuffleFleet(this.series.terms.rules, this.world.random)) {
    const secret = saltFleet(fleet, this.world.random);
    this.session.place({ secret, placedForYou: 0 }, this.series.terms.revision);
  }

  /** Fires at `favourites` first, and otherwise at random. */
  fire(favourites = []) {
    const { rules, charts, due } = this.game;
    const open = openSquares(rules, charts[otherSeat(due.seat)]);
    const chosen = new Set(favourites.filter((square) => open.includes(square)));
    if (chosen.size < due.count) for (const square of shuffled(open, this.world.random)) chosen.add(square);
    return this.runner.fire([...chosen].slice(0, due.count));
  }
}

export class World {
  constructor({ seed = 1, rules = SMALL, paired = false, direct = null } = {}) {
    this.random = seededRandom(seed);
    this.network = new FakeNetwork(this.random);
    this.network.directUp = direct;
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], now: START });
    const database = fakeDatabase();
    this.storage = fakePlatform({
      database: async () => database,
      random: this.random,
      network: async () => this.network.of('screen'),
    }).texts;
    const pairWith = ({ keys }) => (paired ? { key: keys.public, shared: SHARED } : null);
    this.host = new Device(this, 'host', { ...HOST, pair: pairWith(GUEST), terms: { revision: 0, rules } });
    this.guest = new Device(this, 'guest', { ...GUEST, pair: pairWith(HOST) });
    this.devices = [this.host, this.guest];
  }

  /** Delivers what is on the wire, and lets all that follows from it happen. */
  async step() {
    this.network.deliver();
    await setImmediate();
  }

  async settle() {
    await setImmediate();
    for (let steps = 0; this.network.busy; steps++) {
      if (steps > 200) throw new Error('The two sides never stop talking');
      await this.step();
    }
  }

  async pass(seconds) {
    await this.settle();
    for (let second = 0; second < seconds; second++) {
      vi.advanceTimersByTime(1000);
      await this.settle();
    }
  }

  /** Lets minutes go by in a few long ticks. */
  async idle(seconds) {
    await this.settle();
    for (let passed = 0; passed < seconds; passed += 10) {
      vi.setSystemTime(Date.now() + 10_000);
      for (const device of this.devices) if (device.seat) device.session.tick();
      await this.settle();
    }
  }

  async meet() {
    for (const device of this.devices) device.open();
    await this.settle();
    return this;
  }

  async battle() {
    await this.meet();
    for (const device of this.devices) device.place();
    await this.settle();
    return this;
  }

  async shots(count) {
    for (let shot = 0; shot < count; shot++) {
      this.devices.find(({ runner }) => runner.view.armed)?.fire();
      await this.settle();
    }
  }

  /** Has the guest's frames changed on their way out, as a doctored browser would. */
  doctorGuest(change) {
    const networkOf = this.network.of.bind(this.network);
    const doctored = (relay) => ({
      ...relay,
      send(room, payload) {
        if (room === INVITE) return relay.send(room, payload);
        const frame = JSON.parse(payload.slice(32));
        change(frame);
        relay.send(room, sign(SHARED, 1, JSON.stringify(frame)));
      },
    });
    this.network.of = (name) => {
      const network = networkOf(name);
      return name === 'guest'
        ? { ...network, relay: (listener) => doctored(network.relay(listener)) }
        : network;
    };
    return this;
  }

  end() {
    for (const device of this.devices) device.close();
    vi.useRealTimers();
  }
}

/** A world that ends with the test. */
export function worldFor(options = {}) {
  const world = new World(options);
  onTestFinished(() => world.end());
  return world;
}
