import * as v from 'valibot';
import { useStore } from 'zustand';
import {
  isDuel,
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
import { MAX_NAME_LENGTH, TITLES, type Title } from '../../match/participants.ts';
import { defineFormat, withDefaults } from '../format.ts';
import { persisted } from '../persisted.ts';
import { platform, type Sound } from '../platform.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const THEMES = ['system', 'day', 'night'] as const;
/** In seconds; 0 is off. */
export const SHOT_CLOCKS = [0, 10, 30, 60] as const;

const OTHER_MODES = ['local', 'watch', 'online', 'challenge', 'table'] as const;

type OtherMode = (typeof OTHER_MODES)[number];

/** Each of these keeps rules of its own. */
export type Mode = 'computer' | OtherMode;

export interface Settings {
  /** The second name is for two players on one device. */
  readonly names: BySeat<string>;
  /** An ornament for each name. Null until the first battle draws them. */
  readonly titles: BySeat<Title> | null;
  /** The player's signal flag and hull paint. A name that this version does not know shows as the default. */
  readonly flag: string;
  readonly paint: string;
  readonly level: Level;
  readonly watchedLevels: BySeat<Level>;
  readonly watchedOdds: boolean;
  /** A watched match starts its next game by itself. */
  readonly watchedRepeat: boolean;
  /** The rules against the computer. The other modes start from these. */
  readonly rules: Rules;
  readonly modeRules: Readonly<Partial<Record<OtherMode, Rules>>>;
  readonly sideBySide: boolean;
  readonly muted: boolean;
  readonly volume: number;
  readonly vibration: boolean;
  readonly speed: (typeof SPEEDS)[number];
  readonly theme: (typeof THEMES)[number];
  readonly shotClock: (typeof SHOT_CLOCKS)[number];
  /** The player has agreed that Undo and Hint make a game practice, and is not asked again. */
  readonly knowsPractice: boolean;
  /** The player has been told once what the weapons do. */
  readonly knowsWeapons: boolean;
  /** Null follows the browser. */
  readonly language: Language | null;
}

export const DEFAULT_SETTINGS: Settings = {
  names: ['', ''],
  titles: null,
  flag: 'papa',
  paint: 'steel',
  level: 'normal',
  watchedLevels: ['hard', 'admiral'],
  watchedOdds: false,
  watchedRepeat: false,
  rules: PRESETS.standard,
  modeRules: {},
  sideBySide: false,
  muted: false,
  volume: 0.7,
  vibration: true,
  speed: 'normal',
  theme: 'system',
  shotClock: 0,
  knowsPractice: false,
  knowsWeapons: false,
  language: null,
};

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const title = v.picklist(TITLES);
const level = v.picklist(LEVELS);

const rules = refined(rulesSchema, isDuel, 'rules for two');

export const settingsFormat = defineFormat({
  name: 'settings',
  empty: DEFAULT_SETTINGS,
  schema: withDefaults<Settings>(
    v.object({
      names: v.tuple([name, name]),
      titles: v.nullable(v.tuple([title, title])),
      flag: name,
      paint: name,
      level,
      watchedLevels: v.tuple([level, level]),
      watchedOdds: v.boolean(),
      watchedRepeat: v.boolean(),
      rules,
      modeRules: v.record(v.picklist(OTHER_MODES), rules),
      sideBySide: v.boolean(),
      muted: v.boolean(),
      volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
      vibration: v.boolean(),
      speed: v.picklist(SPEEDS),
      theme: v.picklist(THEMES),
      shotClock: v.picklist(SHOT_CLOCKS),
      knowsPractice: v.boolean(),
      knowsWeapons: v.boolean(),
      language: v.nullable(v.picklist(LANGUAGES)),
    }),
    DEFAULT_SETTINGS,
  ),
  // A setting that was changed here stays. One still at its default takes the backup's value.
  merge(here, brought) {
    const defaults: Readonly<Record<string, unknown>> = { ...DEFAULT_SETTINGS };
    const chosen = Object.entries(here).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
    );
    return { ...brought, ...Object.fromEntries(chosen) };
  },
});

export const settingsStore = persisted(settingsFormat);

export const getSettings: () => Settings = settingsStore.getState;

export function useSettings(): Settings;
export function useSettings<Part>(select: (settings: Settings) => Part): Part;
export function useSettings(select = (settings: Settings): unknown => settings): unknown {
  return useStore(settingsStore, select);
}

export function changeSettings(change: Partial<Settings>): void {
  settingsStore.update((settings) => ({ ...settings, ...change }));
}

export function rulesFor(mode: Mode, settings: Settings = getSettings()): Rules {
  return (mode !== 'computer' && settings.modeRules[mode]) || settings.rules;
}

export function useModeRules(mode: Mode): Rules {
  return useSettings((settings) => rulesFor(mode, settings));
}

export function changeModeRules(mode: Mode, chosen: Rules): void {
  settingsStore.update((settings) => {
    if (mode !== 'computer') return { ...settings, modeRules: { ...settings.modeRules, [mode]: chosen } };
    // The modes that have only followed these rules so far now keep what they had.
    const modeRules = Object.fromEntries(OTHER_MODES.map((other) => [other, rulesFor(other, settings)]));
    return { ...settings, rules: chosen, modeRules };
  });
}

export function playSound(sound: Sound, pan: number = 0): void {
  const { muted, volume } = getSettings();
  if (!muted && volume > 0) platform().play(sound, volume, pan);
}

export const customRulesFormat = defineFormat({ name: 'custom-rules', empty: null, schema: rules });

/** The custom rules last chosen, which outlast a spell with a preset. */
export const customRules = persisted(customRulesFormat);

/** What the form for custom rules starts from, given the rules in force. */
export function rulesToEdit(current: Rules): Rules {
  return presetOf(current) === 'custom' ? current : (customRules.getState() ?? current);
}
