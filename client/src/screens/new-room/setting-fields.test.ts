import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { settingFields, settingPresets, settingProblem } from './setting-fields.ts';

test('choices, integers, switches and groups get controls, and other kinds none', () => {
  const settings = z.strictObject({
    board: z.enum(['open', 'walled']).default('open'),
    size: z.literal([8, 16]).default(8),
    lives: z.int().positive().lt(10).default(3),
    motto: z.string().default(''),
    handling: z
      .strictObject({
        ghost: z.boolean().default(true),
        delay: z.int().min(0).max(20).default(5),
      })
      .prefault({}),
  });
  expect(settingFields(settings)).toEqual([
    { name: 'board', kind: 'choice', options: ['open', 'walled'] },
    { name: 'size', kind: 'choice', options: [8, 16] },
    { name: 'lives', kind: 'integer', min: 1, max: 9 },
    {
      name: 'handling',
      kind: 'group',
      fields: [
        { name: 'ghost', kind: 'switch' },
        { name: 'delay', kind: 'integer', min: 0, max: 20 },
      ],
    },
  ]);
});

const refined = z.preprocess(
  (given) => given,
  z
    .strictObject({
      size: z.int().min(1).max(9).default(5),
      limit: z.int().min(1).max(9).nullable().default(null),
      stage: z.int().optional().meta({ hidden: true }),
    })
    .refine(({ size, limit }) => limit === null || limit <= size, {
      error: 'too high',
      params: { code: 'over' },
    })
    .meta({ presets: { usual: {}, small: { size: 2 } } }),
);

test('a number may have no limit, and a hidden setting has no control', () => {
  expect(settingFields(refined)).toEqual([
    { name: 'size', kind: 'integer', min: 1, max: 9 },
    { name: 'limit', kind: 'integer', min: 1, max: 9, nullable: true },
  ]);
});

test('a preset has all of its values', () => {
  expect(settingPresets(refined)).toEqual([
    { name: 'usual', values: { size: 5, limit: null } },
    { name: 'small', values: { size: 2, limit: null } },
  ]);
});

test('a conflict is named by its code', () => {
  expect(settingProblem(refined, { limit: 5 })).toBeUndefined();
  expect(settingProblem(refined, { limit: 6 })).toEqual({ code: 'over', message: 'too high' });
});
