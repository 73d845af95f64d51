import { vi } from 'vitest';
import { aim, chooseMove, odds, seededRandom } from '../../src/engine/internal.ts';
import { useAttention } from '../../src/store/attention.ts';
import { useNotices } from '../../src/store/notices.ts';
import { connectPlatform } from '../../src/store/platform.ts';

/** Connects a platform that lives in memory and never waits, and returns what it saw. */
export function fakePlatform(overrides = {}) {
  const texts = new Map();
  const watchers = new Set();
  const sounds = [];
  const requests = [];
  const platform = {
    storage: {
      get: (key) => texts.get(key) ?? null,
      set: (key, text) => void texts.set(key, text),
      remove: (key) => void texts.delete(key),
      keys: () => [...texts.keys()],
      watch(listener) {
        watchers.add(listener);
        return () => watchers.delete(listener);
      },
    },
    play: (sound) => sounds.push(sound),
    vibrate: vi.fn(),
    random: seededRandom(1),
    protectStorage: vi.fn(async () => true),
    readFile: (file) => file.text(),
    wait: async () => {},
    opponent: {
      async aim(request) {
        requests.push(structuredClone(request));
        return aim(request);
      },
      async move(request) {
        requests.push(structuredClone(request));
        return chooseMove(request);
      },
      odds: async (rules, chart) => odds(rules, chart).value ?? null,
    },
    analyst: async () => ({ appraise: async () => null, trialHunt: async () => 40, stop() {} }),
    ...overrides,
  };
  connectPlatform(platform);
  useAttention.setState({ dialogs: 0, hidden: false });
  useNotices.setState({ showing: [], warnedUnsaved: false });
  const writeFromAnotherTab = (key, text) => {
    texts.set(key, text);
    for (const watcher of watchers) watcher(key);
  };
  return { platform, texts, sounds, requests, writeFromAnotherTab };
}

/** Lets a match run until it waits for a person. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));
