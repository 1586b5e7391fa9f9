import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { expect, jest, test } from '@jest/globals';
import { hashSeed } from '#shared/kit/random';
import { replayChecksum } from '#shared/replay/replay-checksum';
import { AWKWARD_TEXTS, finishedMatch, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { identityOf, useStoredServer } from '#server/testing/use-stored-server';
import { Results } from '../results/results.ts';

const GZIP = { 'Accept-Encoding': 'gzip' };

describeOnEachDatabase('a replay', (context) => {
  const running = useStoredServer(context);

  async function played() {
    const { server, database } = running();
    const ada = await server.signIn();
    const match = finishedMatch([seat(await identityOf(ada), 1), seat('bot', 2)]);
    match.record.commands = AWKWARD_TEXTS.map((input) => ({
      tick: 0,
      type: 'input',
      seat: 0,
      input,
    }));
    const result = await new Results(database).store(match);
    async function ask(headers) {
      const [answer] = await once(
        get(`${server.url}/api/matches/${match.id}/replay`, { headers, agent: false }),
        'response',
      );
      return { status: answer.statusCode, ...answer.headers, bytes: await buffer(answer) };
    }
    return { ada, match, result, ask };
  }

  test('is the record with its seed hash and result, compressed for whoever takes that', async () => {
    const { match, result, ask } = await played();
    const replay = { ...match.record, id: match.id, seedHash: hashSeed(match.record.seed), result };
    const [packed, plain] = [await ask(GZIP), await ask({})];
    expect(JSON.parse(plain.bytes)).toEqual({ ...replay, checksum: replayChecksum(replay) });
    expect(gunzipSync(packed.bytes)).toEqual(plain.bytes);
    expect(packed).toMatchObject({
      'content-encoding': 'gzip',
      'content-type': expect.stringContaining('application/json'),
      'cache-control': 'private, no-cache',
      vary: expect.stringContaining('Accept-Encoding'),
    });
  });

  test('is put together once for twenty callers, in a worker', async () => {
    const { ask } = await played();
    const jobs = jest.spyOn(Worker.prototype, 'postMessage');
    const answers = await Promise.all(Array.from({ length: 20 }, () => ask(GZIP)));
    expect(jobs.mock.calls.filter(([job]) => job.seedHash)).toHaveLength(1);
    jobs.mockRestore();
    expect(answers.map(({ status }) => status)).toEqual(Array(20).fill(200));
  });

  test("a caller's copy holds until a player is renamed or deleted", async () => {
    const { ada, ask } = await played();
    const again = ({ etag }) => ask({ 'If-None-Match': etag });
    const nameIn = ({ bytes }) => JSON.parse(bytes).result.players[0].username;
    const first = await ask({});
    expect(await again(first)).toMatchObject({ status: 304, etag: first.etag });
    await running().server.admin('/admin/rename', { username: ada.username, newName: 'Renamed' });
    const renamed = await again(first);
    expect(nameIn(renamed)).toBe('Renamed');
    await ada.call('DELETE', '/api/me');
    expect(nameIn(await again(renamed))).toBe('?');
  });
});
