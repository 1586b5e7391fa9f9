import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { TICK_MS } from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const BOT = fileURLToPath(new URL('bot.js', import.meta.url));
const server = useTestServer();
const runAt = (...args) => promisify(execFile)(process.execPath, [BOT, ...args]);
const runBot = (...args) => runAt(server().url, ...args);

test('the bot is under 60 lines', () => {
  expect(readFileSync(BOT, 'utf8').trimEnd().split('\n').length).toBeLessThan(60);
});

test('the bot joins a room, steers to food, and prints the result', async () => {
  const host = await server().signIn('Ada');
  // With no walls, the host lives on without steering.
  const settings = { variant: 'wrap' };
  const { code, socket } = await host.host({ game: 'snake', maxPlayers: 2, settings });
  const playing = runBot('Robo', code);
  // Another process cannot be kept in step, so the clock runs at its true pace.
  const ticking = setInterval(() => server().clock.advance(TICK_MS), TICK_MS);
  try {
    await until(() => socket.state.seats.length === 2, 'the bot');
    socket.send('ready', true);
    await socket.phase('playing');
    await until(() => socket.state.game.snakes[1].score > 0, 'the bot to eat');
    socket.send('resign');
    expect((await playing).stdout).toMatch(/^1\. Robo: [1-9]/m);
    const { id } = await socket.next('result');
    const { body } = await server().get(`/api/matches/${id}/replay`);
    expect(body.commands).toContainEqual(expect.objectContaining({ type: 'input', seat: 1 }));
  } finally {
    clearInterval(ticking);
    playing.child.kill();
  }
});

test("the README's commands play a built-in bot, and a tournament", async () => {
  const readme = readFileSync(new URL('README.md', import.meta.url), 'utf8');
  const host = await server().signIn();
  const { code } = (
    await host.post('/api/tournaments', { name: 'Cup', game: 'snake', timeLimit: 5 })
  ).body;
  const runs = [...readme.matchAll(/^node (.*?) +#/gm)].map(([, words]) =>
    promisify(execFile)(
      process.execPath,
      words
        .replace('http://localhost:5050', server().url)
        .replace('ABCDEF', code)
        .replace('Robo', 'Robin')
        .split(' '),
    ),
  );
  const printed = runs.map(() => '');
  runs.forEach((run, index) => {
    run.catch(() => undefined);
    run.child.stdout.on('data', (text) => (printed[index] += text));
  });
  const path = `/api/tournaments/${code}`;
  try {
    await until(async () => (await server().get(path)).body.entrants.length === 1, 'the entry');
    await host.post(`${path}/bots`, { count: 1 });
    await host.post(`${path}/start`);
    await until(() => printed.every((text) => text.includes('is in room')), 'both seats');
    await until(() => {
      server().clock.advance(TICK_MS);
      return printed.every((text) => /^1\. /m.test(text));
    }, 'both results');
    expect(printed).toEqual([
      expect.stringMatching(/^\d\. Robo \d+: /m),
      expect.stringMatching(/^\d\. Robin: /m),
    ]);
  } finally {
    for (const { child } of runs) child.kill();
  }
});

test('the bot says why it was refused', async () => {
  await server().signIn('Taken');
  await expect(runBot('Taken')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/taken|already/i),
  });
});

test('the bot says in one line that an address leads to no arcade', async () => {
  await expect(runAt(new URL(server().url).host)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^No arcade answers at .*\n$/),
  });
});
