import * as z from 'zod';
import { conflictIn, PRESET_NAMES, PRESETS, rulesConfigShape } from './rules-config.ts';

const seconds = z.int().min(5).max(600);

const fullShape = rulesConfigShape
  .extend({
    timers: z.strictObject({ turn: seconds.default(90), choice: seconds.default(30) }).prefault({}),
    /** The campaign stage that this match is played for. The form does not show it. */
    campaign: z.string().max(40).optional().meta({ hidden: true }),
  })
  .superRefine((config, context) => {
    const conflict = conflictIn(config);
    if (!conflict) return;
    const { code, path, message } = conflict;
    context.addIssue({ code: 'custom', path, message, params: { code } });
  })
  .meta({ presets: PRESETS });

const groupShape = z.record(z.string(), z.unknown());
const withPresetShape = z.looseObject({ preset: z.enum(PRESET_NAMES) });

/** Lays the given values over those of the preset that they name. */
function expandPreset(given: unknown): unknown {
  const { data } = withPresetShape.safeParse(given);
  if (!data) return given;
  const { preset, ...overrides } = data;
  for (const [name, values] of Object.entries<object>(PRESETS[preset])) {
    const override = groupShape.safeParse(overrides[name] ?? {}).data;
    if (override) overrides[name] = { ...values, ...override };
  }
  return overrides;
}

/**
 * A room's settings: the rules and the timers. Any part can be given alone, over a preset too.
 *
 * @example settingsShape.parse({ preset: 'quick', bench: { size: 2 } })
 */
export const settingsShape = z.preprocess(expandPreset, fullShape);
export type MantimonSettings = z.output<typeof settingsShape>;
