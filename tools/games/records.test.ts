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
  expect(checkRecords(diceRace.rules, readRecords(root))).toEqual([]);
  expect(writeRecords(root, game)).toEqual([]);
  expect(writeRecords(root, game, { replace: true })).toEqual(written);
});

test('replacing them leaves none of a trial that the game no longer has, and those of other versions alone', () => {
  const root = scratch({ 'rules/records/v1-9.json': '{}', 'rules/records/v11-1.json': '{}' });
  const written = writeRecords(root, game, { replace: true });
  expect(Object.keys(readRecords(root))).toEqual([...written, 'rules/records/v11-1.json']);
});
