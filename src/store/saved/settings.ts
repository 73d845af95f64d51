import * as v from 'valibot';
import { create } from 'zustand';
import {
  LEVELS,
  presetOf,
  PRESETS,
  refined,
  rulesSchema,
  type BySeat,
  type Level,
  type Rules,
} from '../../engine/internal.ts';
import { LANGUAGES, type Language } from '../../i18n/languages.ts';
import { MAX_NAME_LENGTH } from '../../match/participants.ts';
import { platform, type Sound } from '../platform.ts';
import { load, save, watchName, type Stored } from '../storage.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const THEMES = ['system', 'day', 'night'] as const;
/** In seconds; 0 is off. */
export const SHOT_CLOCKS = [0, 10, 30, 60] as const;

export interface Settings {
  /** The second name is for two players on one device. */
  readonly names: BySeat<string>;
  readonly level: Level;
  readonly watchedLevels: BySeat<Level>;
  readonly watchedOdds: boolean;
  /** A watched match starts its next game by itself. */
  readonly watchedRepeat: boolean;
  readonly rules: Rules;
  readonly sideBySide: boolean;
  readonly muted: boolean;
  readonly volume: number;
  readonly speed: (typeof SPEEDS)[number];
  readonly theme: (typeof THEMES)[number];
  readonly shotClock: (typeof SHOT_CLOCKS)[number];
  /** Null follows the browser. */
  readonly language: Language | null;
}

export const DEFAULT_SETTINGS: Settings = {
  names: ['', ''],
  level: 'normal',
  watchedLevels: ['hard', 'admiral'],
  watchedOdds: false,
  watchedRepeat: false,
  rules: PRESETS.standard,
  sideBySide: false,
  muted: false,
  volume: 0.7,
  speed: 'normal',
  theme: 'system',
  shotClock: 0,
  language: null,
};

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const level = v.picklist(LEVELS);

export const storedSettings: Stored<Settings> = {
  name: 'settings',
  version: 1,
  schema: v.object({
    names: v.tuple([name, name]),
    level,
    watchedLevels: v.tuple([level, level]),
    watchedOdds: v.boolean(),
    watchedRepeat: v.boolean(),
    rules: refined(rulesSchema, (rules) => rules.turns !== 'solo', 'rules for two'),
    sideBySide: v.boolean(),
    muted: v.boolean(),
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    speed: v.picklist(SPEEDS),
    theme: v.picklist(THEMES),
    shotClock: v.picklist(SHOT_CLOCKS),
    language: v.nullable(v.picklist(LANGUAGES)),
  }),
};

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

export function reloadSettings(): void {
  useSettings.setState(load(storedSettings) ?? DEFAULT_SETTINGS);
}

/** Loads the settings and keeps them in step with other tabs. */
export function followSettings(): void {
  reloadSettings();
  watchName(storedSettings.name, reloadSettings);
}

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  save(storedSettings, useSettings.getState());
}

export function playSound(sound: Sound): void {
  const { muted, volume } = useSettings.getState();
  if (!muted && volume > 0) platform().play(sound, volume);
}

/** The custom rules last chosen, which outlast a spell with a preset. */
export const storedCustomRules: Stored<Rules> = { name: 'custom-rules', version: 1, schema: rulesSchema };

/** What the form for custom rules starts from, given the rules in force. */
export function rulesToEdit(current: Rules): Rules {
  const kept = presetOf(current) === 'custom' ? null : load(storedCustomRules);
  if (!kept) return current;
  // The way that turns pass is not carried between a solo hunt and a game for two.
  return [kept.turns, current.turns].includes('solo') ? { ...kept, turns: current.turns } : kept;
}
