import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { discoverGames } from '#server/records/games/catalog';
import { checkTrial } from '#shared/kit/conformance/check-trial';
import { checkRecords } from '#shared/kit/conformance/records';
import { trialsFor } from '#shared/kit/conformance/trials';
import { ROOT } from '../setup/files.js';
import { readRecords } from './records.ts';

describe.each(await discoverGames())('$manifest.id conforms', ({ manifest, handler }) => {
  test.each(trialsFor(handler.rules, manifest.metadata))('with $levels, $settings', (trial) => {
    expect(checkTrial(handler, trial)).toEqual([]);
  });

  test('in its committed records', () => {
    expect(checkRecords(handler.rules, readRecords(join(ROOT, 'games', manifest.id)))).toEqual([]);
  });
});
