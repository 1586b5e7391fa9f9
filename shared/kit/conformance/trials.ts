import * as z from 'zod';
import { at } from '../at.ts';
import type { BotMatchOptions } from '../bot-seats.ts';
import { BOT_LEVELS } from '../bot.ts';
import type { Modes } from '../modes.ts';
import type { Rules } from '../rules.ts';

/** One seeded match among bots, on which the checks are run. */
export type Trial = BotMatchOptions & { party?: true };

/** Seconds of play: long enough for scores and losses, and short enough to check every tick. */
const DEFAULT_SETTINGS_SECONDS = 60;
const VARIED_SETTINGS_SECONDS = 15;
const PARTY_SECONDS = 6;

/** Each choice of a setting, or its least and greatest value. */
function valuesOf(field: z.core.JSONSchema._JSONSchema): unknown[] {
  if (typeof field === 'boolean') return [];
  const values =
    field.enum ?? (field.type === 'boolean' ? [false, true] : [field.minimum, field.maximum]);
  return values.filter((value) => value !== undefined && value !== field.default);
}

const presetsShape = z.record(z.string(), z.looseObject({})).default({});

/** Settings that each differ from the defaults in one field, then the presets. */
function variedSettings(rules: Rules): object[] {
  const { properties = {}, presets } = z.toJSONSchema(rules.settings, {
    io: 'input',
    unrepresentable: 'any',
  });
  const varied = Object.entries(properties).flatMap(([name, field]) =>
    valuesOf(field).map((value) => ({ [name]: value })),
  );
  return [...varied, ...Object.values(presetsShape.parse(presets))].filter(
    (settings) => Object.keys(settings).length > 0 && rules.settings.safeParse(settings).success,
  );
}

/** A trial for each number of seats, then one for each varied setting, with mixed bot levels. Then teams and a party. */
export function trialsFor(
  rules: Rules,
  { minPlayers, maxPlayers, solo, teams, party }: Modes,
): Trial[] {
  const seatCounts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, n) => maxPlayers - n);
  if (solo && minPlayers > 1) seatCounts.push(1);
  const trials: (Omit<Trial, 'seed' | 'levels'> & { seats?: number })[] = [
    ...seatCounts.map(() => ({ settings: {}, timeLimit: DEFAULT_SETTINGS_SECONDS })),
    ...variedSettings(rules).map((settings) => ({ settings, timeLimit: VARIED_SETTINGS_SECONDS })),
  ];
  // Full teams, and then one short.
  for (const seats of teams ? [teams.count * teams.size, teams.count * teams.size - 1] : []) {
    const sides = Array.from({ length: seats }, (_, seat) => seat % (teams?.count ?? 1));
    trials.push({ settings: {}, timeLimit: VARIED_SETTINGS_SECONDS, seats, teams: sides });
  }
  if (party)
    trials.push({
      settings: party.settings,
      timeLimit: PARTY_SECONDS,
      seats: party.maxPlayers - 1,
      party: true,
    });
  return trials.map(({ seats, ...trial }, index) => ({
    ...trial,
    // A turn-based match has few steps, so it is played whole.
    ...(rules.ticksPerSecond === 0 && { timeLimit: rules.defaultTimeLimit }),
    seed: `trial ${index}`,
    levels: Array.from({ length: seats ?? at(seatCounts, index % seatCounts.length) }, (_, seat) =>
      at(BOT_LEVELS, (index + seat) % BOT_LEVELS.length),
    ),
  }));
}
