import { createHmac } from 'node:crypto';
import { connect, sample } from '../../release/support.ts';

const TAG_DIGITS = 32;
const SENT = sample('relay.jsonl').filter(({ emit }) => emit === 'send');
const INVITE = sample('links.json')['invite: guest'].split('/').at(-1);

const series = sample('profiles/host.json').localStorage.find(({ name }) =>
  name.endsWith(`series.online.${INVITE}.0`),
);
const KEY = Buffer.from(JSON.parse(series.value).data.pair.shared, 'hex');
const tag = (text) => createHmac('sha256', KEY).update(text).digest('hex').slice(0, TAG_DIGITS);
const ROOM = tag('room');

function unsigned(payload) {
  const text = payload.slice(TAG_DIGITS);
  const seat = [0, 1].find((signer) => payload.startsWith(tag(`${signer}:${text}`)));
  return { seat, frame: JSON.parse(text) };
}

/** The recorded frames, each with the seat that signed it and the connection that it came by. */
export const FRAMES = SENT.filter(({ data }) => data.room === ROOM).map(({ client, data }) => ({
  client,
  ...unsigned(data.payload),
}));

const greetingText = (type) =>
  SENT.find(({ data }) => data.room === INVITE && JSON.parse(data.payload).type === type).data.payload;
export const recordedGreeting = (type) => JSON.parse(greetingText(type));

/**
 * Takes a seat and says what the released page said in it. A recording alone is refused by design, so each
 * frame gets a new serial and echo and is signed again. Nothing else in it changes.
 */
export async function releasedPeer(server, seat) {
  const socket = await connect(server);
  const heard = { greetings: [], frames: [] };
  let recorded = null;
  let serial = 0;

  function speak() {
    const seen = heard.frames.at(-1)?.serial;
    if (!recorded || seen === undefined) return;
    const text = JSON.stringify({ ...recorded, serial: ++serial, seen, inTouch: true });
    socket.emit('send', { room: ROOM, payload: tag(`${seat}:${text}`) + text });
  }

  socket.on('message', ({ room, payload }) => {
    if (room === INVITE) {
      const greeting = JSON.parse(payload);
      heard.greetings.push(greeting);
      const answer = { waiting: 'knock', knock: 'welcome' }[greeting.type];
      if (answer) socket.emit('send', { room, payload: greetingText(answer) });
      return;
    }
    const { seat: signer, frame } = unsigned(payload);
    if (signer !== 1 - seat || frame.type !== 'status') return;
    heard.frames.push(frame);
    speak();
  });
  for (const room of [INVITE, ROOM]) await socket.emitWithAck('join', { room });

  return {
    heard,
    say(frame) {
      recorded = frame;
      speak();
    },
  };
}
