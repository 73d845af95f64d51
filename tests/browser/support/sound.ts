import { FIRST_SOUND_FILES } from '../../../src/platform/sound-files.ts';

/** Notes each sound that really starts, by the file that it was decoded from. */
export const listen = (page) =>
  page.addInitScript(() => {
    const files = new WeakMap();
    window.started = new Set();
    window.decoded = 0;
    const wrap = ({ prototype }, name, wrapper) => {
      const original = prototype[name];
      prototype[name] = function wrapped(...args) {
        return wrapper(this, () => original.apply(this, args), ...args);
      };
    };
    wrap(XMLHttpRequest, 'open', (request, open) => {
      request.addEventListener('readystatechange', () => {
        if (request.response instanceof ArrayBuffer) files.set(request.response, request.responseURL);
      });
      open();
    });
    wrap(BaseAudioContext, 'decodeAudioData', async (_, decode, bytes) => {
      const buffer = await decode();
      files.set(buffer, files.get(bytes));
      setTimeout(() => window.decoded++);
      return buffer;
    });
    wrap(AudioNode, 'connect', (node, connect, next) => ((node.next = next), connect()));
    wrap(AudioBufferSourceNode, 'start', (source, start) => {
      source.file = files.get(source.buffer);
      if (source.file) window.started.add(source);
      start();
      source.isNew = true;
      queueMicrotask(() => (source.isNew = false));
    });
    // To pan a sound, howler stops it at once and starts it again.
    wrap(AudioScheduledSourceNode, 'stop', (source, stop) => {
      if (source.isNew) window.started.delete(source);
      stop();
    });
  });

export const soundsLoaded = (page) =>
  page.waitForFunction((count) => window.decoded === count, FIRST_SOUND_FILES.length);

/** Each sound so far, with its take, its rate, its pan and its present volume. */
export const played = (page) =>
  page.evaluate(() =>
    [...window.started].map(({ file, playbackRate, next }) => {
      const [, sound, take] = /(\w+)-(\d)\.mp3$/.exec(file);
      return { sound, take, rate: playbackRate.value, pan: next.pan.value, volume: next.next.gain.value };
    }),
  );

export const heard = async (page) => (await played(page)).map(({ sound }) => sound);
