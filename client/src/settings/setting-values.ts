import type { Preference } from '#shared/bridge/preference';
import { DEFAULT_LANGUAGE, LANGUAGE_CODE } from '../locales/catalog.ts';

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

/** In pixels, on a window of up to 1600 × 900. */
export const FONT_SIZE = { min: 12, normal: 16, max: 36 } as const;

/** Game id, then action id, then `KeyboardEvent.code`s. An absent action has the game's own keys. */
export type KeyBindings = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

export interface SettingValues {
  /** Both volumes are from 0 to 1. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
  readonly quality: Quality;
  readonly keyBindings: KeyBindings;
  /** Game id, then preference id. Read them with `preferenceOf`, which knows their ranges. */
  readonly preferences: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** A language code. There may be no bundle for it. */
  readonly language: string;
  readonly highContrast: boolean;
  readonly fontSize: number;
  readonly reducedMotion: boolean;
  readonly telemetry: boolean;
}

/** What the browser or the operating system already knows of the player. */
export type SystemPreferences = Pick<SettingValues, 'language' | 'reducedMotion'>;

/** The first wish that is offered, exactly or without its region; failing that, English. */
export function nearestLanguage(
  wishes: readonly string[],
  offered: readonly { code: string }[],
): string {
  const codes = wishes.flatMap((wish) => [wish, wish.replace(/-.*/, '')]);
  return codes.find((wish) => offered.some(({ code }) => code === wish)) ?? DEFAULT_LANGUAGE;
}

export function defaultSettings(system: SystemPreferences): SettingValues {
  return {
    musicVolume: 0.4,
    effectsVolume: 1,
    quality: 'auto',
    keyBindings: {},
    preferences: {},
    highContrast: false,
    fontSize: FONT_SIZE.normal,
    telemetry: false,
    ...system,
  };
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : [];
}

/** The keys and values of saved text, or none when it is not a JSON object. */
export function parseSaved(text: string | undefined): Record<string, unknown> {
  try {
    return Object.fromEntries(entriesOf(JSON.parse(text ?? '{}')));
  } catch {
    return {};
  }
}

function between(value: unknown, min: number, max: number): number | undefined {
  return typeof value === 'number' && value >= min && value <= max ? value : undefined;
}

function flag(value: unknown): boolean | undefined {
  return typeof value === 'boolean' ? value : undefined;
}

function isCodes(entry: [string, unknown]): entry is [string, string[]] {
  return Array.isArray(entry[1]) && entry[1].every((code) => typeof code === 'string');
}

function readBindings(value: unknown): KeyBindings {
  return Object.fromEntries(
    entriesOf(value).map(([game, actions]) => [
      game,
      Object.fromEntries(entriesOf(actions).filter(isCodes)),
    ]),
  );
}

export function preferenceOf(
  { preferences }: SettingValues,
  gameId: string,
  { id, min, max, normal }: Preference,
): number {
  return between(preferences[gameId]?.[id], min, max) ?? normal;
}

/** Each value that is missing or damaged takes its default, and the rest stand. */
export function readSettings(
  saved: Record<string, unknown>,
  defaults: SettingValues,
): SettingValues {
  const { language } = saved;
  return {
    musicVolume: between(saved.musicVolume, 0, 1) ?? defaults.musicVolume,
    effectsVolume: between(saved.effectsVolume, 0, 1) ?? defaults.effectsVolume,
    quality: QUALITIES.find((known) => known === saved.quality) ?? defaults.quality,
    keyBindings: readBindings(saved.keyBindings),
    preferences: Object.fromEntries(
      entriesOf(saved.preferences).map(([game, own]) => [game, Object.fromEntries(entriesOf(own))]),
    ),
    language:
      typeof language === 'string' && LANGUAGE_CODE.test(language) ? language : defaults.language,
    highContrast: flag(saved.highContrast) ?? defaults.highContrast,
    fontSize: between(saved.fontSize, FONT_SIZE.min, FONT_SIZE.max) ?? defaults.fontSize,
    reducedMotion: flag(saved.reducedMotion) ?? defaults.reducedMotion,
    telemetry: flag(saved.telemetry) ?? defaults.telemetry,
  };
}
