import { beforeEach, expect, test } from '@jest/globals';
import { LIMITS } from '#shared/protocol/limits';
import { finishedMatch, guests, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { Results } from '../results/results.ts';
import { StoredDocuments, THE_GAME } from './subject.ts';

describeOnEachDatabase('documents', (context) => {
  let database;
  beforeEach(async () => {
    database = await context.open(await context.fresh());
  });
  const use = (work, owner = 'ada', game = 'maze') =>
    database.transaction((queries) => work(new StoredDocuments(queries, { game, owner })));
  const put = (keys, value, ...scope) =>
    use((own) => own.put(keys.map((key) => ({ key, value }))), ...scope);

  test('are kept by game and owner, and listed by an exact prefix in order of key', async () => {
    const value = { text: 'a\0b\ud800' };
    await put(['a%/b', 'a%/B', 'A%/c', 'ax/d'], value);
    expect(await use((own) => own.list('a%/'))).toEqual([
      { key: 'a%/B', value },
      { key: 'a%/b', value },
    ]);
    expect(await use((own) => own.list(''), 'bo')).toEqual([]);
    expect(await use((own) => own.get('ax/d'), 'ada', 'pong')).toBeUndefined();
    await expect(put(['a\0'], 1)).rejects.toThrow('control character');
  });

  test("a player's are bounded in number and size, and the game's own are not", async () => {
    const keys = Array.from({ length: LIMITS.documents }, (_, index) => `k${index}`);
    const large = 'x'.repeat(LIMITS.documentBytes);
    await put(keys, 1);
    await put(['k0'], 2);
    const full = { refusal: { code: 'storage_full' } };
    await expect(put(['k0', 'more'], 3)).rejects.toMatchObject(full);
    await expect(put(['k0'], large)).rejects.toMatchObject(full);
    expect(await use((own) => own.get('k0'))).toBe(2);
    await put(['k0'], large, THE_GAME);
    expect(await use((own) => own.get('k0'), THE_GAME)).toBe(large);
  });

  test("a game's afterMatch runs once for a match, however often it is submitted", async () => {
    const [ada] = await guests(database, 'Ada');
    const afterMatch = async (_, own) =>
      own.put([{ key: 'played', value: ((await own.get('played')) ?? 0) + 1 }]);
    const results = new Results(database, { version: async () => ({ handler: { afterMatch } }) });
    const match = finishedMatch([seat(ada, 1), seat('bot', 2)], { game: 'maze' });
    await Promise.all([results.store(match), results.store(match)]);
    expect(await use((own) => own.get('played'), ada.id)).toBe(1);
  });
});
