import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { replayChecksum } from '#shared/replay/replay-checksum';
import { testReplay } from '#shared/replay/test-replay';
import { discoverGames } from '#server/records/games/catalog';
import { verify } from './verify.ts';

const folder = mkdtempSync(join(tmpdir(), 'arcadehub-verify-'));
const path = join(folder, 'replay.json');
const replays = (await discoverGames()).map(({ handler }) => testReplay(handler));
afterAll(() => rmSync(folder, { recursive: true }));

function verifySaved(replay) {
  writeFileSync(path, JSON.stringify(replay));
  return verify(path);
}

test.each(replays)('a replay of $game is verified and described', async (replay) => {
  const report = await verifySaved(replay);
  const [{ place, score }] = replay.result.players;
  expect(report).toContain(`${place}. Zoë: ${score}`);
  expect(report).toContain(`Seed hash  ${replay.seedHash}\nVerified`);
});

test.each(replays)('a replay of $game with a seat taken out is refused', async (replay) => {
  const edited = { ...replay, config: { ...replay.config, seats: 1 } };
  await expect(verifySaved(edited)).rejects.toThrow('edited or damaged');
});

test('a name cannot steer the terminal', async () => {
  const replay = structuredClone(replays[0]);
  replay.result.players[0].username = 'a\x1b[2J\nb';
  const report = await verifySaved({ ...replay, checksum: replayChecksum(replay) });
  expect(report).toContain('a\uFFFD[2J\uFFFDb');
});

test('an unknown game, a missing file, a folder and a huge file are each named', async () => {
  await expect(verifySaved({ ...replays[0], game: 'maze' })).rejects.toThrow('"maze", a game');
  await expect(verify(join(folder, 'none'))).rejects.toThrow('no such file');
  await expect(verify(folder)).rejects.toThrow('a folder');
  truncateSync(path, 2 ** 28);
  await expect(verify(path)).rejects.toThrow('too large');
});
