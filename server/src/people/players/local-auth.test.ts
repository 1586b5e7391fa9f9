import { beforeAll, expect, test } from '@jest/globals';
import { CallLimits } from '#server/platform/http/call-limits';
import { dayOf, systemClock } from '#server/platform/time/clock';
import { profilesSubject, readOwnProfile } from '#server/records/profiles/subject';
import { ANY_NAME, AWKWARD_TEXTS, callRoute } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { createAuthService } from './local-auth.ts';
import { PlayerEntity } from './player-entity.ts';
import { playersSubject } from './subject.ts';

describeOnEachDatabase('sign-in', (context) => {
  let database, auth;
  beforeAll(async () => {
    database = await context.open();
    auth = await createAuthService({ ...ANY_NAME, database, signUp: true });
  });
  const call = (path, request) =>
    callRoute(
      [
        ...playersSubject.routes({
          readOwnProfile,
          database,
          auth,
          limits: new CallLimits(systemClock, { PLAYERS_PER_ADDRESS: 100 }),
        }),
        ...profilesSubject.routes({ database, speech: { isShown: () => true } }),
      ],
      path,
      request,
    );
  const signUp = (username) => call('/api/auth/guest', { body: { username } });
  const lookUp = (param) => call('/api/players/:username', { param });
  const change = ({ id }, fields) =>
    database.transaction((q) => q.update(PlayerEntity, id, fields));

  test('a guest gets a token and a profile, found in any case but not by a look-alike', async () => {
    const { token, player } = await signUp(' Alice ');
    expect(player).toMatchObject({ username: 'Alice', elo: 1000, gamesPlayed: 0, games: {} });
    expect(await call('/api/me', { player: await auth.identify(token) })).toEqual(player);
    expect(await lookUp('aLICE')).toEqual({
      ...player,
      id: undefined,
      hasPassword: undefined,
      lastActive: dayOf(Date.parse(player.lastActive)),
    });
    await expect(lookUp('A1ice')).rejects.toMatchObject({ status: 404 });
  });

  test('of those who race for one name, one gets it', async () => {
    const tries = await Promise.allSettled(['Bob', 'Bob', 'bob', 'BOB', 'B\u043Eb'].map(signUp));
    expect(tries.map(({ reason }) => reason?.status ?? 201).sort()).toEqual([
      201, 409, 409, 409, 409,
    ]);
    await expect(signUp('B0B')).rejects.toMatchObject({ status: 409 });
  });

  test('a token outlives a restart, even with sign-up closed, but not a new secret', async () => {
    const { token, player } = await auth.signInGuest('Cat');
    const closed = await createAuthService({ ...ANY_NAME, database, signUp: false });
    expect(await closed.identify(token)).toMatchObject(player);
    await expect(closed.signInGuest('Dog')).rejects.toMatchObject({ status: 403 });
    const other = await createAuthService({
      ...ANY_NAME,
      database,
      signUp: true,
      jwtSecret: 'another secret',
    });
    expect(await other.identify(token)).toBeUndefined();
  });

  test("a token ends with its version or its player, and an unsigned one is nobody's", async () => {
    const { token, player } = await auth.signInGuest('Eve');
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${token.split('.')[1]}.`;
    expect(await auth.identify(unsigned)).toBeUndefined();
    await change(player, { tokenVersion: 2 });
    expect(await auth.identify(token)).toBeUndefined();
    await database.transaction((queries) => queries.delete(PlayerEntity, player.id));
    expect(await auth.identify(token)).toBeUndefined();
  });

  test('last active is written only once it is stale', async () => {
    const { token, player } = await auth.signInGuest('Fay');
    const afterCall = async (lastActive) => {
      await change(player, { lastActive });
      await auth.identify(token);
      return Date.parse((await call('/api/me', { player })).lastActive);
    };
    const now = Date.now();
    expect(await afterCall(now - 1000)).toBe(now - 1000);
    expect(await afterCall(now - 120_000)).toBeGreaterThanOrEqual(now);
  });

  test('awkward text is refused, or kept as it is', async () => {
    const kept = [];
    for (const text of AWKWARD_TEXTS) {
      expect(await auth.identify(text)).toBeUndefined();
      await expect(lookUp(text)).rejects.toMatchObject({ status: 404 });
      const refused = await signUp(text).then(
        () => undefined,
        (error) => error,
      );
      if (refused) expect(refused.status).toBe(400);
      else kept.push((await lookUp(text)).username);
    }
    expect(kept).toEqual(['$1 ? :id', '__proto__']);
    await signUp(`'); --"`);
    expect((await lookUp(`'); --"`)).username).toBe(`'); --"`);
  });
});
