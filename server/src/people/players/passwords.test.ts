import { beforeEach, expect, test } from '@jest/globals';
import bcrypt from 'bcrypt';
import { playTwo } from '#server/testing/scenes';
import { AWKWARD_TEXTS } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { call, TestPlayer } from '#server/testing/test-player';
import { useStoredServer } from '#server/testing/use-stored-server';
import { Passwords } from './passwords.ts';
import { FailureEntity, hashName, SignInThrottle } from './sign-in-throttle.ts';

const SECRET = 'plum orchard';
const codeOf = ({ status, body }) => body.error?.code ?? status;

describeOnEachDatabase('passwords', (context) => {
  const running = useStoredServer(context);
  let server;
  beforeEach(() => {
    ({ server } = running());
  });
  const login = (username, password) =>
    call(server.url, 'POST', '/api/auth/login', { body: { username, password } });
  const put = (player, password, currentPassword) =>
    player.call('PUT', '/api/me/password', { password, currentPassword });
  const as = ({ body }) => new TestPlayer(server.url, body.player.username, body.token);
  const member = async (name, password = SECRET) =>
    as(await put(await server.signIn(name), password));

  test('a password opens the name elsewhere, and changing it ends other sign-ins', async () => {
    const guest = await server.signIn('Zoë');
    expect((await guest.call('GET', '/api/me')).body.hasPassword).toBe(false);
    expect(codeOf(await login('Zoë', ''))).toBe('wrong_login');
    const home = as(await put(guest, 'cafe\u0301 au lait'));
    expect((await guest.call('GET', '/api/me')).status).toBe(401);
    const signedIn = await login(' ZOË ', 'café au lait');
    expect(signedIn.body.player).toMatchObject({ username: 'Zoë', hasPassword: true });

    expect(codeOf(await put(home, SECRET))).toBe('wrong_password');
    expect(codeOf(await put(home, SECRET, 'not the one'))).toBe('wrong_password');
    const changed = as(await put(home, SECRET, 'café au lait'));
    expect((await as(signedIn).call('GET', '/api/me')).status).toBe(401);
    expect((await changed.call('GET', '/api/me')).status).toBe(200);
    expect(codeOf(await login('Zoë', 'café au lait'))).toBe('wrong_login');
    expect(codeOf(await login('Zoë', SECRET))).toBe(200);
  });

  test.each([
    ['x'.repeat(7), 'password_short'],
    ['🎲'.repeat(7), 'password_short'],
    ['x'.repeat(8), 200],
    ['x'.repeat(72), 200],
    ['x'.repeat(73), 'password_long'],
    ['é'.repeat(36), 200],
    [`${'é'.repeat(36)}x`, 'password_long'],
  ])('the password %s gives %s', async (password, code) => {
    expect(codeOf(await put(await server.signIn(), password))).toBe(code);
  });

  test('every byte of a password counts', async () => {
    const long = await member(undefined, 'x'.repeat(72));
    expect(codeOf(await login(long.username, 'x'.repeat(73)))).toBe('wrong_login');
    const odd = await member(undefined, 'before\0after');
    expect(codeOf(await login(odd.username, 'before\0other'))).toBe('wrong_login');
    expect(codeOf(await login(odd.username, 'before\0after'))).toBe(200);
    for (const text of AWKWARD_TEXTS) expect(codeOf(await login(text, text))).toBe('wrong_login');
  });

  test('of two first passwords at once, one holds', async () => {
    const guest = await server.signIn();
    const passwords = ['first choice', 'second choice'];
    const answers = await Promise.all(passwords.map((password) => put(guest, password)));
    const kept = passwords.filter((_, index) => answers[index].status === 200);
    expect(kept).toHaveLength(1);
    expect(codeOf(await login(guest.username, kept[0]))).toBe(200);
  });

  test('five failures bring a wait that doubles, however the guesses are sent', async () => {
    const player = await member('Straße');
    const spellings = ['Straße', 'STRASSE', ' straße', 'strasse '];
    const guesses = await Promise.all(
      [...spellings, ...spellings].map((name) => login(name, 'a guess')),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([
      401, 401, 401, 401, 401, 429, 429, 429,
    ]);
    expect(codeOf(await put(player, 'something new', SECRET))).toBe('too_many_attempts');
    for (const seconds of [5, 10, 20, 40, 80, 160, 300, 300]) {
      expect((await login('Straße', SECRET)).body.error).toMatchObject({
        details: { seconds },
        message: expect.stringContaining(`${seconds} s`),
      });
      server.clock.advance(seconds * 1000 - 1);
      expect((await login('Straße', SECRET)).body.error.details).toEqual({ seconds: 1 });
      server.clock.advance(1);
      expect(codeOf(await login('Straße', 'a guess'))).toBe('wrong_login');
    }
    server.clock.advance(300_000);
    const together = await Promise.all(Array.from({ length: 6 }, () => login('Straße', SECRET)));
    expect(together.map(codeOf)).toEqual(Array(6).fill(200));
  });

  test('servers share the count, for a name that nobody has too, and forget it after a day', async () => {
    const guess = () =>
      new SignInThrottle(running().database, server.clock).attempt('Nobody', () =>
        Promise.reject(new Error('wrong')),
      );
    const tries = await Promise.allSettled(Array.from({ length: 9 }, guess));
    expect(tries.filter(({ reason }) => reason.message === 'wrong')).toHaveLength(5);
    expect(codeOf(await login('Nobody', SECRET))).toBe('too_many_attempts');
    server.clock.stall(24 * 3600_000 + 1);
    expect([await login('Nobody', SECRET), await login('Nobody', SECRET)].map(codeOf)).toEqual([
      'wrong_login',
      'wrong_login',
    ]);
  });

  test('names that nobody has share a fixed number of rows', async () => {
    for (const name of ['Nemo 1', 'Nemo 2']) await login(name, SECRET);
    const rows = await running().database.read((queries) => queries.find(FailureEntity));
    const keys = rows.map(({ nameHash }) => nameHash);
    expect(keys).toContain(hashName('Nemo 1').slice(0, 4));
    expect(keys).not.toContain(hashName('Nemo 2'));
  });

  test('a first password leaves sockets alone; a change closes them and holds the seat', async () => {
    const { ada, adaSocket, boSocket } = await playTwo(server);
    const first = as(await put(ada, SECRET));
    await adaSocket.roundTrip();
    expect(adaSocket.closeCode).toBeUndefined();
    const second = as(await put(first, 'something new', SECRET));
    await adaSocket.closed();
    await second.enter('/api/me/rejoin');
    await boSocket.roundTrip();
    expect(boSocket.state).toMatchObject({ phase: 'countdown', seats: [{ connected: true }, {}] });
  });
});

test('past a thousand waiting passwords, the next is refused at once', async () => {
  const [passwords, quickHash] = [new Passwords(), await bcrypt.hash(SECRET, 4)];
  const checks = Array.from({ length: 1002 }, () => passwords.matches(SECRET, quickHash));
  const [first, last] = await Promise.allSettled(checks).then((all) => [all[0], all.at(-1)]);
  expect([first.value, last.reason.refusal.code]).toEqual([true, 'server_busy']);
});
