import { expect, test } from '@jest/globals';
import { checkRecords } from '#shared/kit/conformance/records';
import { diceRace } from '#shared/kit/testing/dice-race';
import { scratchFolders } from '../testing/scratch-folder.ts';
import { readRecords, writeRecords } from './records.ts';

const scratch = scratchFolders();
const manifest = { id: 'dice-race', metadata: { minPlayers: 2, maxPlayers: 2 } };
const game = { manifest, handler: diceRace };

test('written records hold, and are rewritten only on request', () => {
  const root = scratch();
  const written = writeRecords(root, game);
  expect(written).toHaveLength(3);
  expect(checkRecords(diceRace.rules, readRecords(root, 'dice-race'))).toEqual([]);
  expect(writeRecords(root, game)).toEqual([]);
  expect(writeRecords(root, game, { replace: true })).toEqual(written);
});
