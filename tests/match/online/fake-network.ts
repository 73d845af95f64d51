import { inviteRoom } from '../../../src/match/online/relay-protocol.ts';

/** A relay and a direct path in memory. Nothing arrives until `deliver`, and `weather` may spoil it. */
export class FakeNetwork {
  /** Chances that a message is lost, doubled or held back behind later ones. */
  weather = { drop: 0, double: 0, delay: 0 };
  /** Every payload sent, with the device and the path that it took. */
  sent = [];
  seals = new Set();
  /** Kept payloads by room and sender. `null`: a released relay, which keeps none. */
  kept = new Map();
  relayUp = true;
  /** `null`: the browsers have no WebRTC. `false`: the direct path silently carries nothing. */
  directUp = null;
  /** Devices whose network is down. */
  offline = new Set();
  members = new Set();
  #lines = new Set();
  #queue = [];
  #random;

  constructor(random) {
    this.#random = random;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  deliver() {
    for (const letter of this.#queue.splice(0)) {
      if (letter.sure) letter.arrive();
      else if (this.#random() < this.weather.delay) this.#queue.push(letter);
      else if (this.#random() >= this.weather.drop) {
        letter.arrive();
        if (this.#random() < this.weather.double) this.#queue.push(letter);
      }
    }
  }

  /** Stopping the relay forgets its rooms, seals and kept payloads. */
  setRelay(up) {
    this.relayUp = up;
    if (!up) for (const memory of [this.seals, this.kept]) memory?.clear();
    for (const member of this.members) this.#reconnect(member);
  }

  setOffline(device, offline) {
    this.offline[offline ? 'add' : 'delete'](device);
    for (const member of this.members) this.#reconnect(member);
  }

  /** The `Network` of one device. */
  of(device) {
    return {
      relay: (listener) => this.#relay(device, listener),
      direct: (_servers, listener) => (this.directUp === null ? null : this.#direct(device, listener)),
    };
  }

  #post(arrive, sure = false) {
    this.#queue.push({ arrive, sure });
  }

  #reconnect(member) {
    const up = this.relayUp && !this.offline.has(member.device);
    if (up === member.up || !this.members.has(member)) return;
    member.up = up;
    member.rooms.clear();
    member.listener.changed(up ? 'up' : 'unreachable');
  }

  #tell(sender, room, tell) {
    for (const other of this.members) {
      if (other !== sender && other.rooms.has(room))
        this.#post(() => other.rooms.has(room) && tell(other.listener));
    }
  }

  #relay(device, listener) {
    const member = { device, listener, rooms: new Set(), up: undefined };
    this.members.add(member);
    this.#post(() => {
      if (this.members.has(member)) listener.configured({ relay: '', iceServers: [], lan: [] });
      this.#reconnect(member);
    }, true);
    const leave = (room) =>
      member.rooms.delete(room) && this.#tell(member, room, (other) => other.left(room));
    return {
      leave,
      join: (room) => {
        if (!member.up) return;
        member.rooms.add(room);
        this.#post(() => member.up && listener.joined(room, this.seals.has(room)));
      },
      send: (room, payload) => {
        if (!member.up) return;
        if (!member.rooms.has(room)) return this.#post(() => member.up && listener.refused('not-in-room'));
        this.sent.push({ device, path: 'relay', room, payload });
        this.#tell(member, room, (other) => other.message(room, payload));
      },
      seal: (key) => member.up && this.seals.add(inviteRoom(key)),
      keep: (room, sender, payload, answered) => {
        if (
          !member.up ||
          !member.rooms.has(room) ||
          (this.weather.drop > 0 && this.#random() < this.weather.drop)
        )
          return;
        this.kept?.set(`${room}.${sender}`, payload);
        this.#post(answered);
      },
      kept: (room) => {
        if (!member.up || !member.rooms.has(room) || !this.kept) return;
        const payloads = [0, 1].flatMap((sender) => this.kept.get(`${room}.${sender}`) ?? []);
        this.#post(() => member.up && listener.kept(payloads));
      },
      close: () => {
        member.rooms.forEach(leave);
        member.up = false;
        this.members.delete(member);
      },
    };
  }

  #direct(device, listener) {
    const end = { device, listener, call: null, open: false };
    this.#lines.add(end);
    const other = () => [...this.#lines].find((each) => each !== end && each.call === end.call);
    return {
      call: () => {
        Object.assign(end, { call: Math.floor(this.#random() * 1e9), open: false });
        listener.signal({ kind: 'offer', call: end.call, sdp: '' });
      },
      hear: ({ kind, call }) => {
        if (kind === 'offer') {
          Object.assign(end, { call, open: false });
          listener.signal({ kind: 'answer', call, sdp: '' });
        } else if (call === end.call && this.directUp && other()) {
          for (const each of [end, other()]) {
            each.open = true;
            this.#post(() => this.#lines.has(each) && each.listener.opened());
          }
        }
      },
      send: (payload) => {
        const target = other();
        if (!end.open || !target?.open || !this.directUp || this.offline.size > 0) return;
        this.sent.push({ device, path: 'direct', payload });
        this.#post(() => this.#lines.has(target) && target.listener.message(payload));
      },
      close: () => this.#lines.delete(end),
    };
  }
}
