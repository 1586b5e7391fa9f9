import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { settingFields } from './setting-fields.ts';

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
